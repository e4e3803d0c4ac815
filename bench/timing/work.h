/* What the CPU has to do for a solver on one input, as valgrind simulates it. The simulated cache
 * and branch predictor are simpler than real ones, and the same on every machine. */
#pragma once

#include "bench/problems/task.h"
#include "bench/timing/events.h"
#include "bench/timing/places.h"

typedef struct {
    double counts[EVENT_COUNT];
    double slow_instructions; /* such as divisions; counted only for a compiled program */
} Work;

/* Counts only the variant's solving, averaged over the inputs, each of which has one case. Returns
 * false if valgrind fails. */
bool count_work(const Task *task, const Variant *variant, const Words *inputs, Work *work);

/* Runs a program under callgrind, which writes the file at `path`. A marked copy is counted only
 * between its marks. Returns false if that fails. */
bool simulate_program(Task *task, const Solver *solver, const char *input, bool only_instructions,
                      const char *path);

/* Reads the file that simulate_program wrote. Each line's costs are indexed by Event. Returns false
 * if the file is missing or cut short. */
bool read_simulation(const Program *program, const char *path, Work *work, CountedLines *lines);
