/* The inputs on which a solver's steps are counted. Each number that its cost may depend on is a
 * dimension, and goes through a sweep of its own while the others stand still. */
#pragma once

#include "bench/benchmark/benchmark.h"

typedef struct {
    int swept; /* which dimension; or ALL_DIMENSIONS, where they grow together */
    int64_t values[MOST_DIMENSIONS];
    Recipe recipe; /* set once its input has been made */
} Position;

enum { ALL_DIMENSIONS = -1 };

typedef struct {
    Dimensions dimensions;
    Position *positions; /* with the values of the symbols: a board's squares, and not its side */
    Words inputs;        /* one for each position; none if no dimension can be swept */
} CountedSweeps;

/* Its characters, with each number as one: what there is to read, however long the numbers are. */
int64_t count_symbols(const char *text);

CountedSweeps plan_counted_sweeps(const Benchmark *benchmark, Task *task, Solver *solver,
                                  int family);
