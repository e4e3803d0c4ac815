/* From the problems' plans and the command line to the list of what will be timed. */
#include "bench/benchmark/benchmark.h"
#include "bench/system/messages.h"

#include <inttypes.h>
#include <string.h>

/* For a folder with only a generator. Its sweep ends sooner if the inputs get too long. */
enum { GENERATOR_SWEEP = 1 << 17 };

static const char *settings_for(const BenchRequest *request, const Task *task) {
    const char *settings = request->settings, *value;
    for (ListItem name; setting_next(&settings, name, &value);)
        if (words_has(&task->settings, name))
            return request->settings;
    return NULL;
}

/* Why the family has no input of this kind, or NULL. */
static const char *refusal_of(const InputKind *kind) {
    const Generator *generator = kind->task->generator;
    Shape shape = shape_complete(&generator->families[kind->family],
                                 shape_with_settings(generator, kind->size, kind->settings));
    return generator->refuse ? generator->refuse(&shape) : NULL;
}

static Point *add_point(Benchmark *benchmark, InputKind kind) {
    kind.settings = kind.settings ? kind.settings : "";
    EACH_POINT (point, benchmark)
        if (point->kind.task == kind.task && point->kind.family == kind.family &&
            !point->is_startup && point->kind.size == kind.size &&
            strcmp(point->kind.settings, kind.settings) == 0)
            return point;
    APPEND(benchmark->points, benchmark->point_count, (Point){.kind = kind});
    return &benchmark->points[benchmark->point_count - 1];
}

/* ---- In process */

static void plan_family(Benchmark *benchmark, Task *task, int family) {
    const BenchRequest *request = &benchmark->request;
    const Plan *plan = task->generator->plan;
    const Sweep *sweeps = request->quick && plan->quick_sweeps ? plan->quick_sweeps : plan->sweeps;
    const char *settings = settings_for(request, task), *sizes = request->sizes,
               *name = task->families[family].name;
    for (ListItem size; list_next(&sizes, size);) {
        InputKind kind = {task, family,
                          parse_number(size, "--size", 1, task->generator->largest_size), settings};
        if (refusal_of(&kind))
            die("no %s input of size %s has those settings: %s", task->name, size,
                refusal_of(&kind));
        add_point(benchmark, kind)->steps = true;
    }
    for (const Sweep *sweep = sweeps; !request->sizes && sweep->sizes[0]; sweep++) {
        bool named_alone = request->families && sweep == sweeps;
        bool listed =
            (!sweep->families || list_has(sweep->families, name)) && !list_has(sweep->except, name);
        for (const int64_t *size = sweep->sizes; (listed || named_alone) && *size; size++) {
            InputKind kind = {task, family, *size, settings ? settings : sweep->settings};
            /* A plan's sizes may be too small for settings that the user gave. */
            Point *point = refusal_of(&kind) ? NULL : add_point(benchmark, kind);
            if (point) {
                point->steps |= sweep->steps;
                point->every_isa |= sweep->every_isa;
            }
        }
    }
}

static void add_in_process_entries(const BenchRequest *request, Point *point) {
    const Task *task = point->kind.task;
    for (int step = 0; step <= point->steps; step++) {
        for (int i = 0; i < task->solver_count; i++) {
            Entry entry = {.in_process = in_process(task->solvers[i]->variant, NULL, 0),
                           .solver = task->solvers[i]};
            if (!solver_is_chosen(request, entry.solver) || (step && !entry.solver->variant->step))
                continue;
            entry.in_process.step = step;
            for (Isa best = entry.in_process.isa, isa = point->every_isa ? 0 : best; isa <= best;
                 isa++) {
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
                                    ? problem_format(task->generator->problem, workload->format)
                                    : task->format,
                      .cases = MAX(workload->cases, 1)};
    APPEND(file.commands, file.command_count, (TimedCommand){.name = "wc -l"});
    if (workload->counts_words)
        APPEND(file.commands, file.command_count, (TimedCommand){.name = "wc -w"});
    for (int i = 0; i < task->solver_count; i++) {
        const char *name = task->solvers[i]->name;
        if (solver_is_chosen(&benchmark->request, task->solvers[i]) &&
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

/* A run that is narrowed to some inputs times whole processes only at the judges' sizes. */
static void plan_files(Benchmark *benchmark, Task *task) {
    const BenchRequest *request = &benchmark->request;
    bool narrowed = request->families || request->sizes || request->settings;
    const Plan *plan = task->generator->plan;
    const Workload *workload =
        request->quick && plan->quick_workloads ? plan->quick_workloads : plan->workloads;
    for (; workload && workload->sizes[0]; workload++) {
        for (int family = 0; family < task->family_count; family++) {
            if ((narrowed && workload->purpose != PURPOSE_JUDGE) ||
                (workload->families && !list_has(workload->families, task->families[family].name)))
                continue;
            for (const int64_t *size = workload->sizes; *size; size++)
                add_file(
                    benchmark,
                    (InputKind){task, family, *size, workload->settings ? workload->settings : ""},
                    workload);
        }
    }
}

/* ---- Programs */

/* Those that a built-in plan sweeps, or a folder's first and those of its generators. */
static bool is_swept(const BenchRequest *request, const Task *task, int family) {
    if (request->families || !task->generator)
        return request->families || family == 0 ||
               strncmp(task->families[family].name, "gen", 3) == 0;
    const Plan *plan = task->generator->plan;
    const Sweep *sweep = request->quick && plan->quick_sweeps ? plan->quick_sweeps : plan->sweeps;
    for (; sweep->sizes[0]; sweep++)
        if (sweep->sizes[1] &&
            (!sweep->families || list_has(sweep->families, task->families[family].name)))
            return true;
    return family == 0 && !plan->sweeps->sizes[0];
}

/* Halves of the largest size, or smaller steps where that is small. */
static void plan_program_family(Benchmark *benchmark, Task *task, int family) {
    const BenchRequest *request = &benchmark->request;
    const char *settings = settings_for(request, task), *sizes = request->sizes;
    int64_t largest = task->is_described ? task->largest_size : GENERATOR_SWEEP;
    for (ListItem item; list_next(&sizes, item);) {
        int64_t size = parse_number(item, "--size", 1, INT64_MAX);
        if (task->is_described && (size > largest || size < task->least_size))
            note("size %s is left out for %s: its inputs have sizes from %" PRId64 " to %" PRId64,
                 item, task->format ? task->format->name : task->name, task->least_size, largest);
        else
            add_point(benchmark, (InputKind){task, family, size, settings});
    }
    if (request->sizes || (request->quick && task->generator && !is_swept(request, task, family)))
        return;
    double step = largest <= 128 ? sqrt(2) : largest > INT32_MAX ? 16 : 2, size = (double)largest;
    add_point(benchmark, (InputKind){task, family, largest, settings});
    while (is_swept(request, task, family) &&
           (size /= step) >= (double)MAX(task->least_size, MIN(largest / 4, 4)))
        add_point(benchmark, (InputKind){task, family, MAX(llround(size), 1), settings});
}

static bool speaks(const BenchRequest *request, const Solver *solver, const Task *task) {
    for (int i = 0; i < request->program_count; i++)
        if (request->programs[i]->solver == solver)
            return request->programs[i]->task->format == task->format;
    return solver->variant || solver == task->reference;
}

static void add_process_entries(const BenchRequest *request, Point *point) {
    Task *task = point->kind.task;
    Limits limits = request->limits;
    limits.seconds = benchmark_budget(request);
    for (int i = 0; i < task->solver_count; i++) {
        Solver *solver = task->solvers[i];
        if (solver_is_chosen(request, solver) && speaks(request, solver, task))
            APPEND(point->entries, point->entry_count,
                   (Entry){.process = whole_process(task, solver, NULL, NULL, limits),
                           .solver = solver});
    }
}

/* ---- Both */

/* The points of one family with the same settings stand together, the smallest first. */
static int by_series(const void *a, const void *b) {
    const InputKind *first = &((const Point *)a)->kind, *second = &((const Point *)b)->kind;
    int settings = strcmp(first->settings, second->settings);
    return settings ? settings : (first->size > second->size) - (first->size < second->size);
}

static void plan_task(Benchmark *benchmark, Task *task) {
    const BenchRequest *request = &benchmark->request;
    bool any_solver = false;
    for (int i = 0; i < task->solver_count; i++)
        any_solver |= solver_is_chosen(request, task->solvers[i]);
    if (request->has_programs && any_solver)
        APPEND(benchmark->points, benchmark->point_count,
               (Point){{task, 0, task->least_size, ""}, .is_startup = true});
    int before = benchmark->point_count;
    for (int family = 0; any_solver && family < task->family_count; family++) {
        int first = benchmark->point_count;
        if (!request->families || list_has(request->families, task->families[family].name))
            (request->has_programs ? plan_program_family : plan_family)(benchmark, task, family);
        if (benchmark->point_count > first)
            qsort(benchmark->points + first, (size_t)(benchmark->point_count - first),
                  sizeof(Point), by_series);
    }
    if (benchmark->point_count > before && !request->has_programs)
        plan_files(benchmark, task);
}

/* Each format that a program speaks gets its own inputs, with the variants beside it. */
static void plan_formats(Benchmark *benchmark) {
    const BenchRequest *request = &benchmark->request;
    int planned = 0;
    for (int i = 0; i < request->program_count; i++) {
        const Findings *program = request->programs[i];
        bool is_new = program->format_state == FORMAT_KNOWN;
        for (int earlier = 0; earlier < i; earlier++)
            is_new &= request->programs[earlier]->format_state != FORMAT_KNOWN ||
                      request->programs[earlier]->task->format != program->task->format;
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
    for (int i = 0; !request.has_programs && i < request.task_count; i++)
        plan_task(benchmark, request.tasks[i]);
    if (request.has_programs)
        plan_formats(benchmark);
    EACH_POINT (point, benchmark)
        (request.has_programs ? add_process_entries : add_in_process_entries)(&request, point);
    if (!benchmark_has_work(benchmark))
        die("nothing to time: no problem has those variants, families and settings together");
    return benchmark;
}
