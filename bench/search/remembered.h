/* Inputs on which a program has failed or been slow before, for this problem. They are kept in
 * the user's cache folder, and `check`, `hunt` and `export` all begin with them. */
#pragma once

#include "bench/problems/task.h"

/* Keeps an input. `failed` is the solver that failed on it, or NULL. An error in writing is
 * ignored, since it only costs a later run some time. */
void remember_input(const Task *task, const Solver *failed, const char *input);

/* The last small input that was kept as a failure of this solver. NULL if there is none, or it
 * is no longer valid. */
char *last_counterexample(Task *task, const Solver *solver);

/* The kept inputs that are still valid, the shortest first. */
Words remembered_inputs(Task *task);
