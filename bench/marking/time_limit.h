/* A package's time limit, from the times of its accepted solutions. */
#pragma once

#include "bench/marking/marks.h"

/* What an accepted solution may take on one test, where no limit is known yet. */
#define GENEROUS_SECONDS 30.0

/* Its solutions that are promised right, or the others, of those that can be run here. */
Solver **package_solutions(Task *task, bool are_right, int *count);

/* The slowest of those that passed every test, or NULL. */
const Marks *slowest_accepted(const Marks *accepted, int count);

/* That one's time by the package's multiplier, rounded up. */
double advised_time_limit(const Task *task, double slowest_seconds);

/* For a package that states none: sets the limit that a judge would, if it can matter to these. */
void settle_time_limit(CheckRequest *request, Solver *const *solvers, int count);
