/* What the CPU has to do for a variant's solve, as valgrind's cachegrind simulates it. The
 * simulated cache and branch predictor are simpler than real ones, and the same on every machine.
 */
#pragma once

#include "bench/problems/task.h"

/* Each is for one case. */
typedef struct {
    double instructions;
    double cache_misses; /* reads and writes that miss the first-level data cache */
    double mispredictions;
} Work;

/* Averages over the inputs, each of which has one case. Returns false if valgrind fails. */
bool count_work(const Task *task, const Variant *variant, const Words *inputs, Work *work);
