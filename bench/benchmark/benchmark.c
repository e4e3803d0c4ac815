#include "bench/benchmark/benchmark.h"

#include "bench/output/terminal.h"

#include <inttypes.h>
#include <string.h>

bool solver_is_chosen(const BenchRequest *request, const Solver *solver) {
    if (request->baseline && strcmp(request->baseline, solver->name) == 0)
        return true;
    if (solver->program && solver->program->options.is_named)
        return true;
    if (request->variants)
        return list_has(request->variants, solver->name);
    return solver->variant ? solver->variant->kind == VARIANT_EXACT
                           : solver->role != ROLE_WRONG || is_promised_too_slow(solver);
}

/* The budget is larger for inputs that the user named. */
double benchmark_budget(const BenchRequest *request) {
    if (request->limits.seconds > 0)
        return request->limits.seconds;
    if (request->inputs.is_for_processes || request->inputs.sizes)
        return (request->inputs.quick ? 0.6 : 1.5) * (are_inputs_named(&request->inputs) ? 8 : 1);
    return request->inputs.quick ? 0.3 : 0.5;
}

void stop_over_budget(const Benchmark *benchmark, Entry *entry, double seconds) {
    entry->at_least = benchmark_budget(&benchmark->request);
    entry->stopped = formatted("over the budget of %s a case: %s measured",
                               duration(entry->at_least).text, duration(seconds).text);
    subject_release(&entry->subject);
}

bool benchmark_has_work(const Benchmark *benchmark) {
    EACH_POINT (point, benchmark)
        EACH_ENTRY (entry, point)
            if (!entry->stopped && !point->is_startup)
                return true;
    return false;
}

const Solver *benchmark_baseline(const Benchmark *benchmark, const Task *task) {
    const Solver *named =
        benchmark->request.baseline ? task_solver(task, benchmark->request.baseline) : NULL;
    if (named)
        return named;
    const Solver *first = NULL;
    for (int i = 0; i < task->solvers.count && !task->in_process; i++)
        first = task->solvers.each[i] == task->solvers.reference ? task->solvers.reference : first;
    for (int i = 0;
         i < task->solvers.count && !(first && solver_is_chosen(&benchmark->request, first)); i++)
        first = task->solvers.each[i];
    return first;
}

const char *part_name(const Entry *entry) {
    if (entry->part == PART_STAGE)
        return entry->solver->variant->step_name;
    if (entry->part == PART_MARKED)
        return "marked";
    return entry->part == PART_PROCESS ? "process" : "solve";
}

bool is_featured(const Point *point) {
    const TaskInProcess *in_process = point->kind.task->in_process;
    const char *family = in_process ? in_process->plan->headline.family : NULL;
    return family && point->caption && strcmp(family_of(&point->kind), family) == 0;
}

bool is_headline(const Point *point) {
    return is_featured(point) &&
           point->kind.size == point->kind.task->in_process->plan->headline.size;
}

const Point *smaller_point(const Benchmark *benchmark, const Point *point) {
    if (point == benchmark->points || point[-1].is_startup)
        return NULL;
    const InputKind *own = &point->kind, *before = &point[-1].kind;
    bool same = before->task == own->task && before->family == own->family &&
                (own->swept ? before->swept && !strcmp(before->swept, own->swept) &&
                                  before->size == own->size &&
                                  !strcmp(before->other_settings, own->other_settings)
                            : !before->swept && !strcmp(before->settings, own->settings));
    return same ? point - 1 : NULL;
}

Entry *entry_at(const Point *point, const Solver *solver, bool is_stage) {
    for (int i = point ? point->entry_count : 0; i-- > 0;)
        if (point->entries[i].solver == solver && is_partial(&point->entries[i]) == is_stage)
            return &point->entries[i];
    return NULL;
}
