/* A package's solutions against their promises: on its tests, and then on inputs that it lacks. */
#pragma once

#include "bench/marking/time_limit.h"

typedef struct {
    Marks marks;
    Findings *searched; /* NULL unless it passed every test, and new inputs could be made */
} SolutionReport;

/* It lasts until joust ends. */
typedef struct {
    SolutionReport *solutions;
    int count;
    double time_limit, advised_limit; /* the second is 0 if no accepted solution passed */
    double stopped_at;                /* the seconds that a solution promised too slow was given */
    const Marks *slowest_accepted, *fastest_too_slow; /* or NULL */
} PackageReport;

/* Only the solutions in the list, if that is not NULL. The request's limit holds if it is stated.
 */
PackageReport *stress_package(CheckRequest *request, const char *named, bool limit_is_stated,
                              bool seconds_are_shared);

static inline bool solution_is_sound(const SolutionReport *report) {
    return keeps_promise(&report->marks) && (!report->searched || was_accepted(report->searched));
}
