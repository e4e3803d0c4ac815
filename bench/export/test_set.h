/* A small, strong set of tests with answers, and which solutions each one fails. */
#pragma once

#include "bench/marking/marks.h"

typedef struct {
    char *name; /* says why the test was chosen */
    bool is_sample;
    char *input, *answer;
    const Words *judge_flags;  /* of a package's test, if it has its own */
    const Solver *answered_by; /* NULL for the reference */
} Test;

/* It lasts until joust ends. */
typedef struct {
    Task *task;
    Test *tests;
    int test_count;
    Findings **checked; /* the solvers that it is to tell apart */
    int checked_count;
    Marks *marks; /* for each checked solver, then for the reference if it is a program */
    int marked_count;
    Words left_out; /* a line for each kind of test that could not be made */
} TestSet;

/* Builds the set. The solvers are first checked to find inputs that they fail on, and share
 * request.seconds equally. */
TestSet *test_set_make(CheckRequest request, Solver *const *solvers, int count, int most_tests);
