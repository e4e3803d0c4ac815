/* Counts the instructions, cache misses and other events of several programs in parallel, each on
 * an input of its own. */
#pragma once

#include "bench/summary/explanation.h"

typedef struct {
    Task *task;
    Solver *solver;
    const char *input;
    bool only_instructions; /* count nothing else, which is three times as quick */

    /* The results. The caller fills in the cost's seconds. */
    const char *obstacle; /* why the program's work was not counted, or NULL */
    ProgramCost cost;
} CostCount;

/* Fills in the results of each count, with at most `jobs` workers. They last until joust ends. */
void count_costs(CostCount *counts, int count, int jobs);

/* The fraction of the CPU time that was spent in the operating system. A busy machine stretches the
 * wall-clock time, so callers multiply that time by this fraction. */
static inline double system_part(double system_seconds, double cpu_seconds) {
    return cpu_seconds > 0 ? system_seconds / cpu_seconds : 0;
}

/* The fraction of the wall-clock time in which the process used no CPU. */
static inline double waiting_share(double cpu_seconds, double wall_seconds) {
    return cpu_seconds > 0 && cpu_seconds < wall_seconds ? 1 - cpu_seconds / wall_seconds : 0;
}
