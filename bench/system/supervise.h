/* Runs a program once and enforces its limits. The launcher's helper processes and the supervisors
 * of coprocesses call this. */
#pragma once

#include "bench/system/launch.h"

/* The program is stopped early if the descriptor `lifeline` closes or has data to read. `ending`
 * must be in shared memory, since the child writes to it if the program cannot be started. `errors`
 * must have room for 2 * ERRORS_KEPT bytes. */
void supervise(const Launch *request, int lifeline, Exit *ending, char *errors);
