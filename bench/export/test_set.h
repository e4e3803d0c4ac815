/* A small, strong set of tests with answers, and which solutions each one fails. */
#pragma once

#include "bench/marking/marks.h"

typedef struct {
    char *name; /* its reason */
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
    Marks *marks; /* of those, and then of a reference that is a program */
    int marked_count;
    Words left_out; /* a line for each kind of test that could not be made */
} TestSet;

/* Checks each solver for so many seconds in all, to find inputs that it fails on. */
TestSet *test_set_make(CheckRequest request, Solver *const *solvers, int count, int most_tests);
