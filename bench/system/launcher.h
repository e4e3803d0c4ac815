/* Runs other programs within limits, and leaves none of their processes behind.
 *
 * A small helper process does the forking. A child's peak memory includes that of the process it
 * was forked from, which for joust itself could be a large input. */
#pragma once

#include "bench/system/launch.h"

/* Call this early, while the process is small. A worker then chooses its own helper. */
void launcher_start(int workers);
void launcher_use_as_worker(int worker);

Exit launch(const Launch *request);

/* The output and the errors of a short command that succeeds, or NULL. */
char *output_of(const Words *command);

/* As much of this stack as the system allows. */
int64_t stack_granted(int64_t wanted);
