/* Runs other programs within limits, and leaves none of their processes behind.
 *
 * A small helper process does the forking. The reason is that a child's peak memory includes the
 * memory of the process that it was forked from, and joust itself may be holding a large input. */
#pragma once

#include "bench/system/launch.h"

/* Starts a helper for this process and one for each worker. Call this early, while the process
 * still uses little memory. Each worker then selects its helper with launcher_use_as_worker. */
void launcher_start(int workers);
void launcher_use_as_worker(int worker);

/* Starts a helper and selects it. This is for a process in the background (workers.h). */
void launcher_use_new_helper(void);

/* Starts only the workers' helpers. This is for a caller that will then confine itself, and so its
 * own helper, to one core. */
void launcher_start_for_workers(int workers);

/* Runs a program, and waits for it to end. */
Exit launch(const Launch *request);

/* The functions below do the work of `launch` in steps, so that two programs can run at once, each
 * with its own helper. The partner helper is forked when it is first asked for, so ask for it
 * before opening any descriptor that it must not inherit. */
typedef struct Helper Helper;
Helper *launcher_own_helper(void);
Helper *launcher_partner_helper(void);
void launch_begin(Helper *helper, const Launch *request);
int launch_channel(const Helper *helper);   /* becomes readable when the program ends */
pid_t launch_process(const Helper *helper); /* 0 until the program has been started */
void launch_abort(Helper *helper);
Exit launch_finish(Helper *helper);

/* Runs a short command, and returns its standard output and standard error as one text. Returns
 * NULL if the command fails. */
char *output_of(const Words *command);

/* `wanted` bytes of stack, or the most that the system allows if that is less. */
int64_t stack_granted(int64_t wanted);
