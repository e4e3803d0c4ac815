/* Searching for an input that makes a solver slow: over shapes first, then by small changes. */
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
    long shapes, mutations, kept;
    int family;                    /* that the slowest came from */
    double first_seconds, seconds; /* 0 if there was no time to measure it */
    Verdict verdict;               /* not AC if the solver failed on it, which ends the search */
    bool ran_out_in_a_solve;
} HuntFindings;

HuntFindings hunt(const HuntRequest *request);
