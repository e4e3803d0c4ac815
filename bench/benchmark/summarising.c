#include "bench/benchmark/summarising.h"

#include <string.h>

static int index_of_solver(const Task *task, const Solver *solver) {
    for (int i = 0; i < task->solvers.count; i++)
        if (strcmp(task->solvers.each[i]->name, solver->name) == 0)
            return i;
    return NONE;
}

static SummaryInput input_of(const Point *point) {
    const InputKind *kind = &point->kind;
    const TaskInProcess *in_process = kind->task->in_process;
    const char *usual_family = in_process ? in_process->plan->headline.family : NULL;
    SummaryInput input = {.family = family_of(kind),
                          .settings = settings_label(kind),
                          .format = kind->task->formats ? task_format_name(kind->task) : "",
                          .size = kind->size,
                          .extent = in_process ? point->counts.each[0].value : 0,
                          .has_caption = point->caption,
                          .is_usual_family =
                              usual_family && strcmp(usual_family, family_of(kind)) == 0,
                          .is_setting_swept = kind->swept};
    for (int i = 0; i < MOST_COUNTS && point->counts.each[i].symbol; i++)
        input.sum_of_counts += MIN(point->counts.each[i].value, INT64_MAX / MOST_COUNTS);
    return input;
}

static RowKind kind_of(const Point *point, const Entry *entry) {
    if (is_partial(entry))
        return ROW_STAGE;
    return entry == entry_at(point, entry->solver, false) ? ROW_WHOLE : ROW_LOWER_ISA;
}

static void add_entry(ProblemSummary *problem, const Point *point, const Entry *entry) {
    Timings *timings = &problem->timings;
    int input = timings->input_count - 1, solver = index_of_solver(problem->task, entry->solver);
    int rows = timings->row_count, stops = timings->stop_count;
    RowKind kind = kind_of(point, entry);
    if (entry->subject.count > 0) {
        APPEND(problem->rows, rows, entry);
        APPEND(timings->rows, timings->row_count,
               (SummaryRow){.input = input,
                            .solver = solver,
                            .kind = kind,
                            .samples = entry->subject,
                            .peak_bytes = entry_peak_bytes(entry)});
    } else if (entry->stopped && !entry->stopped_earlier && kind == ROW_WHOLE) {
        APPEND(problem->stops, stops, entry);
        APPEND(timings->stops, timings->stop_count,
               (SummaryStop){.input = input, .solver = solver, .at_least = entry->at_least});
    }
}

ProblemSummary summarise_problem(const Benchmark *benchmark, const Task *task) {
    ProblemSummary problem = {
        .task = task,
        .timings = {.solver_count = task->solvers.count,
                    .baseline = index_of_solver(task, benchmark_baseline(benchmark, task)),
                    .are_processes = benchmark->request.inputs.is_for_processes}};
    EACH_POINT (point, benchmark) {
        if (!is_of_problem(&point->kind, task) || point->is_startup)
            continue;
        int points = problem.timings.input_count;
        APPEND(problem.points, points, point);
        APPEND(problem.timings.inputs, problem.timings.input_count, input_of(point));
        EACH_ENTRY (entry, point)
            add_entry(&problem, point, entry);
    }
    problem.summary = summarise(&problem.timings);
    return problem;
}

void problem_summary_release(ProblemSummary *problem) {
    summary_release(&problem->summary);
    free(problem->timings.inputs);
    free(problem->timings.rows);
    free(problem->timings.stops);
    free(problem->points);
    free(problem->rows);
    free(problem->stops);
}
