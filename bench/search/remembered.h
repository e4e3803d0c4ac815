/* Inputs that have failed or slowed a program on this problem before. They are kept in the user's
 * cache folder, and `check`, `hunt` and `export` all begin with them. */
#pragma once

#include "bench/problems/task.h"

/* A failure to write is passed over: it only costs a later run some time. */
/* `failed` is the solver that it is a counterexample for, or NULL. */
void remember_input(const Task *task, const Solver *failed, const char *input);

/* The latest of those, or NULL. */
char *last_counterexample(Task *task, const Solver *solver);

/* Those that are still valid, the shortest first. */
Words remembered_inputs(Task *task);
