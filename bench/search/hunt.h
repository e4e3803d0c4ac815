/* Searching for an input that makes a solver slow: the search, with slowness as its aim. */
#pragma once

#include "bench/problems/task.h"

typedef struct {
    Task *task;
    Solver *solver;
    Recipe first;
    bool keeps_family; /* only the seed of the shape is searched over */
    Limits limits;
    double seconds;
} HuntRequest;

typedef struct {
    char *input;
    uint64_t tried;
    const char *origin;            /* the source of the slowest */
    Recipe recipe;                 /* its size is 0 if none made it */
    double first_seconds, seconds; /* 0 if there was no time to measure it */
    Evidence evidence;             /* of the last run, if that failed */
    bool ran_out_in_a_solve;
    char *place; /* where most of the steps go, as in "94% of the steps are at a.cpp:14"; or NULL */
} HuntFindings;

HuntFindings hunt(const HuntRequest *request);
