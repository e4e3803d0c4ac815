/* Chooses the inputs on which a solver's steps are counted. Each number that the solver's cost may
 * depend on is called a dimension. Each dimension has a sweep of its own, in which the others stay
 * fixed. */
#pragma once

#include "bench/benchmark/benchmark.h"

/* A position is one input of a sweep, given as a value for each dimension. */
typedef struct {
    int swept; /* the dimension being swept, or ALL_DIMENSIONS if they grow together */
    int64_t values[MOST_DIMENSIONS];
    Recipe recipe; /* set once its input has been made */
} Position;

enum { ALL_DIMENSIONS = -1 };

typedef struct {
    Dimensions dimensions;
    /* Their values are those of the law's symbols, such as the number of a board's squares, and not
     * the length of its side. */
    Position *positions;
    Words inputs; /* one for each position; none if no dimension can be swept */
} CountedSweeps;

/* The length of the text, with each run of digits counted as one character. This measures how much
 * there is to read, however long the numbers are. */
int64_t count_symbols(const char *text);

CountedSweeps plan_counted_sweeps(const Benchmark *benchmark, Task *task, Solver *solver,
                                  int family);
