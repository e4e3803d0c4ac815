/* One run of a program, as the launcher's helper process sees it through. */
#pragma once

#include "bench/system/launch.h"

/* Stops early if `lifeline` closes. `ending` must be in shared memory, and `errors` have room for
 * twice ERRORS_KEPT. */
void supervise(const Launch *request, int lifeline, Exit *ending, char *errors);
