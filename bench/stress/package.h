/* Checks that each solution in a package gets the verdict that the package promises for it. The
 * solutions run on the package's tests, and those that pass then run on new inputs. */
#pragma once

#include "bench/marking/time_limit.h"

typedef struct {
    Marks marks;
    /* The result on new inputs. NULL if the solution failed a test, or none could be made. */
    Findings *searched;
} SolutionReport;

/* The report on a whole package. It lasts until joust ends. */
typedef struct {
    SolutionReport *solutions;
    int count;
    double time_limit, advised_limit; /* the second is 0 if no accepted solution passed */
    /* How many seconds each run was given, for the solutions that are not promised to be right. */
    double stopped_at;
    const Marks *slowest_accepted, *fastest_too_slow; /* or NULL */
} PackageReport;

/* Reports on the solutions in the list `named`, or on all if that is NULL. The request's time
 * limit is used if `limit_is_stated`. Otherwise a limit is worked out from the accepted
 * solutions' times, and put in the request. If `seconds_are_shared`, the request's seconds are
 * divided among the solutions that are searched. */
PackageReport *stress_package(CheckRequest *request, const char *named, bool limit_is_stated,
                              bool seconds_are_shared);

static inline bool solution_is_sound(const SolutionReport *report) {
    return keeps_promise(&report->marks) && (!report->searched || was_accepted(report->searched));
}
