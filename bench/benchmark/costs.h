/* Counts the work of several programs side by side, each on an input of its own. */
#pragma once

#include "bench/summary/explanation.h"

typedef struct {
    Task *task;
    Solver *solver;
    const char *input;
    bool only_instructions; /* which is three times as quick to count */

    /* The results. The caller fills in the cost's seconds. */
    const char *obstacle; /* why it was not counted, or NULL */
    ProgramCost cost;
} CostCount;

/* The results last until joust ends. */
void count_costs(CostCount *counts, int count, int jobs);

/* A busy machine stretches the time by the clock, so the system's time is taken as a part of it. */
static inline double system_part(double system_seconds, double cpu_seconds) {
    return cpu_seconds > 0 ? system_seconds / cpu_seconds : 0;
}

/* The part of the time by the clock in which no CPU was used. */
static inline double waiting_share(double cpu_seconds, double wall_seconds) {
    return cpu_seconds > 0 && cpu_seconds < wall_seconds ? 1 - cpu_seconds / wall_seconds : 0;
}
