/* Searches for an input that makes a solver slow. This is the search of search.h, with slowness
 * as its aim. */
#pragma once

#include "bench/problems/task.h"

typedef struct {
    Task *task;
    Solver *solver;
    /* The recipe for the input that the hunt starts from. */
    Recipe first;
    bool keeps_family; /* the family of `first` is the only one that is used */
    Limits limits;
    double seconds;
} HuntRequest;

typedef struct {
    /* The slowest input that was found. */
    char *input;
    uint64_t tried;     /* how many inputs were timed after the first */
    const char *origin; /* the name of the strategy that made the slowest input */
    Recipe recipe;      /* its size is 0 if no recipe made the input */
    /* The solver's CPU time on the first input and on the slowest. A time is 0 if the hunt ended
     * before it could be measured. */
    double first_seconds, seconds;
    /* The slowest input's time divided by the first's, measured side by side. It is 0 if the two
     * are the same input, or if a run failed. */
    double ratio;
    Evidence evidence; /* of the last run, if that failed */
    /* The hunt's time ran out while the solver was still working on an input. */
    bool ran_out_in_a_solve;
    char *place; /* where most of the steps go, as in "94% of the steps are at a.cpp:14"; or NULL */
} HuntFindings;

HuntFindings hunt(const HuntRequest *request);
