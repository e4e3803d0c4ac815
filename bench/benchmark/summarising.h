/* Hands what a run measured on one problem to the summary. */
#pragma once

#include "bench/benchmark/benchmark.h"
#include "bench/summary/summary.h"

typedef struct {
    const Task *task;
    Timings timings;
    Summary summary;
    /* What the summary's indexes stand for. Those of the solvers are the task's own. */
    const Point **points;
    const Entry **rows, **stops;
} ProblemSummary;

ProblemSummary summarise_problem(const Benchmark *benchmark, const Task *task);
void problem_summary_release(ProblemSummary *problem);
