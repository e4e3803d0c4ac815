/* Running a solver under callgrind. */
#pragma once

#include "bench/timing/profile.h"
#include "solvers/common/isa.h"

/* NULL if its steps can be counted here; otherwise why not. */
const char *counting_obstacle(const Solver *solver);

/* valgrind has no AVX-512, so a variant may be counted at a lower level than it is timed at. */
Isa counted_isa(const Variant *variant);

/* Fills the profile, and `outputs` with what a program printed. Gives up after so many seconds.
 * Returns NULL, or why the steps were not counted. */
const char *count_steps(Task *task, Solver *solver, const Words *inputs, double seconds,
                        Profile *profile, Words *outputs);

/* `joust step-runner PROBLEM VARIANT ISA FOLDER COUNT` is what runs a variant there. */
#define STEP_RUNNER "step-runner"
void run_steps(char *const *arguments);
