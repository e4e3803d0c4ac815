/* Hands what a run measured on one problem to the summary. */
#pragma once

#include "bench/benchmark/benchmark.h"
#include "bench/summary/summary.h"

typedef struct {
    const Task *task;
    Timings timings;
    Summary summary;
    /* The points and entries that the summary's indexes of inputs, rows and stops refer to. An
     * index of a solver refers to the task's own list of solvers. */
    const Point **points;
    const Entry **rows, **stops;
} ProblemSummary;

ProblemSummary summarise_problem(const Benchmark *benchmark, const Task *task);
void problem_summary_release(ProblemSummary *problem);
