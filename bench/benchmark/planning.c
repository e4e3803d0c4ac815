/* Makes the list of what will be timed: each chosen solver, on each input that inputs.h plans. */
#include "bench/benchmark/benchmark.h"
#include "bench/system/messages.h"

#include <inttypes.h>
#include <string.h>

/* ---- In process */

static void add_in_process_entries(const BenchRequest *request, const PlannedInput *input,
                                   Point *point) {
    const Task *task = point->kind.task;
    for (Part part = PART_SOLVE; part <= (input->times_stages ? PART_STAGE : PART_SOLVE); part++) {
        for (int i = 0; i < task->solvers.count; i++) {
            Solver *solver = task->solvers.each[i];
            if (!solver_is_chosen(request, solver) ||
                (part == PART_STAGE && !solver->variant->step))
                continue;
            Entry entry = {
                .part = part, .in_process = in_process(solver->variant, NULL, 0), .solver = solver};
            entry.in_process.is_stage = part == PART_STAGE;
            Isa best = entry.in_process.isa;
            for (Isa isa = input->times_every_isa ? ISA_PORTABLE : best; isa <= best; isa++) {
                entry.in_process.isa = isa;
                if (isa_available(isa))
                    APPEND(point->entries, point->entry_count, entry);
            }
        }
    }
}

static void add_file(Benchmark *benchmark, InputKind kind, const Workload *workload) {
    const Task *task = kind.task;
    TimedFile file = {.kind = kind,
                      .workload = workload,
                      .format = workload->format
                                    ? problem_format(task->in_process->problem, workload->format)
                                    : task_format(task),
                      .cases = MAX(workload->cases, 1)};
    APPEND(file.commands, file.command_count, (TimedCommand){.name = "wc -l"});
    if (workload->counts_words)
        APPEND(file.commands, file.command_count, (TimedCommand){.name = "wc -w"});
    for (int i = 0; i < task->solvers.count; i++) {
        const char *name = task->solvers.each[i]->name;
        if (solver_is_chosen(&benchmark->request, task->solvers.each[i]) &&
            (!workload->variants || list_has(workload->variants, name)))
            APPEND(file.commands, file.command_count, (TimedCommand){.name = name});
    }
    if (file.command_count == 1 + workload->counts_words) {
        free(file.commands);
        return;
    }
    file.export = formatted("process/%s-%02d-%s-%" PRId64 ".json", task->name,
                            benchmark->file_count + 1, family_of(&kind), kind.size);
    APPEND(benchmark->files, benchmark->file_count, file);
}

/* Plans the files that hyperfine times. If the user named families, sizes or settings, only the
 * files that are like a judge's are timed. */
static void plan_files(Benchmark *benchmark, Task *task) {
    const BenchRequest *request = &benchmark->request;
    bool narrowed = request->inputs.families || request->inputs.sizes || request->inputs.settings;
    const Plan *plan = task->in_process->plan;
    const Workload *workload =
        request->inputs.quick && plan->quick_workloads ? plan->quick_workloads : plan->workloads;
    for (; workload && workload->sizes[0]; workload++) {
        for (int family = 0; family < task->inputs.family_count; family++) {
            if ((narrowed && workload->purpose != PURPOSE_JUDGE) ||
                (workload->families &&
                 !list_has(workload->families, task->inputs.families[family].name)))
                continue;
            for (const int64_t *size = workload->sizes; *size; size++)
                add_file(benchmark,
                         (InputKind){.task = task,
                                     .family = family,
                                     .size = *size,
                                     .settings = workload->settings ? workload->settings : ""},
                         workload);
        }
    }
}

/* ---- Programs */

/* Whether the solver reads and writes the task's format. */
static bool speaks(const BenchRequest *request, const Solver *solver, const Task *task) {
    for (int i = 0; i < request->program_count; i++)
        if (request->programs[i]->solver == solver)
            return task_format(request->programs[i]->task) == task_format(task);
    return solver->variant || solver == task->solvers.reference;
}

static void add_process_entries(const BenchRequest *request, Point *point) {
    Task *task = point->kind.task;
    Limits limits = request->limits;
    limits.seconds = benchmark_budget(request);
    for (int i = 0; i < task->solvers.count; i++) {
        Solver *solver = task->solvers.each[i];
        if (solver_is_chosen(request, solver) && speaks(request, solver, task))
            APPEND(point->entries, point->entry_count,
                   (Entry){.part = PART_PROCESS,
                           .process = whole_process(task, solver, NULL, NULL, limits),
                           .solver = solver});
    }
}

/* ---- In process and programs alike */

static void add_point(Benchmark *benchmark, const PlannedInput *input) {
    EACH_POINT (point, benchmark)
        if (!point->is_startup && is_same_input(&point->kind, &input->kind))
            return;
    Point point = {
        .kind = input->kind, .caption = input->caption, .is_optional = input->is_optional};
    if (benchmark->request.inputs.is_for_processes)
        add_process_entries(&benchmark->request, &point);
    else
        add_in_process_entries(&benchmark->request, input, &point);
    APPEND(benchmark->points, benchmark->point_count, point);
}

void benchmark_sweep_family(Benchmark *benchmark, Task *task, int family, const Solver *worst_of) {
    int first = 0, end = 0;
    InputList inputs = plan_sweeps(&benchmark->request.inputs, task, family);
    for (int i = 0; i < inputs.count; i++)
        add_point(benchmark, &inputs.each[i]);
    EACH_POINT (point, benchmark)
        if (point->kind.task == task && point->kind.family == family)
            APPEND(point->worst_of, point->worst_of_count, worst_of);
    /* Points of other formats may lie between this task's old and new points. Move this task's
     * points together, so that they can be sorted. */
    for (int i = 0; i < benchmark->point_count; i++) {
        Point point = benchmark->points[i];
        if (point.kind.task != task || point.is_startup)
            continue;
        first = end ? first : i;
        end = end ? end : i;
        memmove(benchmark->points + end + 1, benchmark->points + end,
                (size_t)(i - end) * sizeof point);
        benchmark->points[end++] = point;
    }
    qsort(benchmark->points + first, (size_t)(end - first), sizeof(Point), by_series);
}

static void plan_task(Benchmark *benchmark, Task *task) {
    const BenchRequest *request = &benchmark->request;
    bool any_solver = false;
    for (int i = 0; i < task->solvers.count; i++)
        any_solver |= solver_is_chosen(request, task->solvers.each[i]);
    InputList inputs = any_solver ? plan_inputs(&request->inputs, task) : (InputList){0};
    if (inputs.count > 0 && request->inputs.is_for_processes && !request->inputs.file) {
        Point startup = {.kind = {.task = task, .size = task->inputs.least_size, .settings = ""},
                         .is_startup = true};
        add_process_entries(request, &startup);
        APPEND(benchmark->points, benchmark->point_count, startup);
    }
    for (int i = 0; i < inputs.count; i++)
        add_point(benchmark, &inputs.each[i]);
    if (inputs.count > 0 && !request->inputs.is_for_processes)
        plan_files(benchmark, task);
}

/* Each format that one of the programs uses gets its own inputs, on which the variants are timed
 * too. */
static void plan_formats(Benchmark *benchmark) {
    const BenchRequest *request = &benchmark->request;
    int planned = 0;
    for (int i = 0; i < request->program_count; i++) {
        const Findings *program = request->programs[i];
        bool is_new = program->format_state == FORMAT_KNOWN;
        for (int earlier = 0; earlier < i; earlier++)
            is_new &= request->programs[earlier]->format_state != FORMAT_KNOWN ||
                      task_format(request->programs[earlier]->task) != task_format(program->task);
        if (is_new)
            plan_task(benchmark, program->task);
        planned += is_new;
    }
    if (!planned)
        plan_task(benchmark, request->tasks[0]);
}

Benchmark *benchmark_plan(BenchRequest request) {
    Benchmark *benchmark =
        lasting(duplicate(&(Benchmark){.request = request}, 1, sizeof *benchmark));
    if (request.program_count > 0)
        plan_formats(benchmark);
    for (int i = 0; request.program_count == 0 && i < request.task_count; i++)
        plan_task(benchmark, request.tasks[i]);
    if (!benchmark_has_work(benchmark))
        die("nothing to time: no problem has those variants, families and settings together");
    return benchmark;
}
