/* Runs other programs within limits, and leaves none of their processes behind.
 *
 * A small helper process does the forking. A child's peak memory includes that of the process it
 * was forked from, which for joust itself could be a large input. */
#pragma once

#include "bench/system/launch.h"

/* Call this early, while the process is small. A worker then chooses its own helper. */
void launcher_start(int workers);
void launcher_use_as_worker(int worker);

/* Only the workers' helpers, for a caller that will keep its own to one core. */
void launcher_start_for_workers(int workers);

Exit launch(const Launch *request);

/* The same in steps, for two programs that run at once. The partner's helper is forked when it is
 * first asked for, so ask before opening anything that it must not hold open. */
typedef struct Helper Helper;
Helper *launcher_own_helper(void);
Helper *launcher_partner_helper(void);
void launch_begin(Helper *helper, const Launch *request);
int launch_channel(const Helper *helper);   /* it can be read once the program has ended */
pid_t launch_process(const Helper *helper); /* 0 until it has been started */
void launch_abort(Helper *helper);
Exit launch_finish(Helper *helper);

/* The output and the errors of a short command that succeeds, or NULL. */
char *output_of(const Words *command);

/* As much of this stack as the system allows. */
int64_t stack_granted(int64_t wanted);
