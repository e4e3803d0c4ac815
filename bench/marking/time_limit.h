/* Works out a package's time limit from the times of its accepted solutions. */
#pragma once

#include "bench/marking/marks.h"

/* The time that an accepted solution may take on one test, while no limit is known yet. */
#define GENEROUS_SECONDS 30.0

/* The package's solutions that are promised to be right, or the other solutions if `are_right` is
 * false. A solution whose language is not installed is left out, and is added to
 * `solvers.not_run`. */
Solver **package_solutions(Task *task, bool are_right, int *count);

/* The marks of the slowest solution that passed every test and counts towards the time limit. NULL
 * if there is none. */
const Marks *slowest_accepted(const Marks *accepted, int count);

/* The slowest accepted solution's time, multiplied by the package's multiplier and rounded up to
 * its resolution. */
double advised_time_limit(const Task *task, double slowest_seconds);

/* For a package that states no time limit: sets the request's limit to the one that a judge would
 * work out. It does so only if one of these solvers exceeds the lowest possible limit, since
 * otherwise the limit cannot matter. */
void settle_time_limit(CheckRequest *request, Solver *const *solvers, int count);
