/* From the problems' plans and the command line to the list of what will be timed. */
#include "bench/benchmark/sweeps.h"
#include "bench/problems/builtin/builtin.h"
#include "bench/system/messages.h"

#include <inttypes.h>
#include <string.h>

static const char *settings_for(const BenchRequest *request, const Task *task) {
    const char *settings = without_lists(request->settings), *value;
    for (ListItem name; setting_next(&settings, name, &value);)
        if (words_has(&task->inputs.settings, name))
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

/* A plan's own sizes may be too small for settings that the user gave, and are then passed over. */
static void add_in_process_points(Benchmark *benchmark, InputKind listed, const Sweep *sweep,
                                  bool is_asked_for) {
    int count;
    const InputKind *kinds = with_each_value(listed, &count);
    for (const InputKind *kind = kinds; kind < kinds + count; kind++) {
        if (refusal_of(kind) && is_asked_for)
            die("no %s input of size %" PRId64 " has those settings: %s", kind->task->name,
                kind->size, refusal_of(kind));
        Point *point = refusal_of(kind) ? NULL : add_point(benchmark, *kind);
        if (point) {
            point->steps |= sweep->steps;
            point->every_isa |= sweep->every_isa;
            point->caption = point->caption ? point->caption : sweep->caption;
        }
    }
}

static void plan_family(Benchmark *benchmark, Task *task, int family) {
    const BenchRequest *request = &benchmark->request;
    const Plan *plan = task->generator->plan;
    const Sweep *sweeps = request->quick && plan->quick_sweeps ? plan->quick_sweeps : plan->sweeps;
    const char *settings = settings_for(request, task), *sizes = request->sizes,
               *name = task->inputs.families[family].name;
    for (ListItem size; list_next(&sizes, size);) {
        InputKind kind = {task, family,
                          parse_number(size, "--size", 1, task->generator->largest_size),
                          .settings = settings};
        add_in_process_points(benchmark, kind, &(Sweep){.steps = true}, true);
    }
    if (!request->sizes && has_list(settings)) {
        if (request->families || !sweeps->families || list_has(sweeps->families, name))
            add_in_process_points(benchmark,
                                  (InputKind){task, family, USUAL_SIZE, .settings = settings},
                                  sweeps, true);
        return;
    }
    for (const Sweep *sweep = sweeps; !request->sizes && sweep->sizes[0]; sweep++) {
        bool named_alone = request->families && sweep == sweeps;
        bool listed =
            (!sweep->families || list_has(sweep->families, name)) && !list_has(sweep->except, name);
        for (const int64_t *size = sweep->sizes; (listed || named_alone) && *size; size++)
            add_in_process_points(
                benchmark,
                (InputKind){task, family, *size, .settings = settings ? settings : sweep->settings},
                &(Sweep){.steps = sweep->steps,
                         .every_isa = sweep->every_isa,
                         .caption = settings ? NULL : sweep->caption},
                false);
    }
}

static void add_in_process_entries(const BenchRequest *request, Point *point) {
    const Task *task = point->kind.task;
    for (int step = 0; step <= point->steps; step++) {
        for (int i = 0; i < task->solvers.count; i++) {
            Entry entry = {.in_process = in_process(task->solvers.each[i]->variant, NULL, 0),
                           .solver = task->solvers.each[i]};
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

/* A run that is narrowed to some inputs times whole processes only at the judges' sizes. */
static void plan_files(Benchmark *benchmark, Task *task) {
    const BenchRequest *request = &benchmark->request;
    bool narrowed = request->families || request->sizes || request->settings;
    const Plan *plan = task->generator->plan;
    const Workload *workload =
        request->quick && plan->quick_workloads ? plan->quick_workloads : plan->workloads;
    for (; workload && workload->sizes[0]; workload++) {
        for (int family = 0; family < task->inputs.family_count; family++) {
            if ((narrowed && workload->purpose != PURPOSE_JUDGE) ||
                (workload->families &&
                 !list_has(workload->families, task->inputs.families[family].name)))
                continue;
            for (const int64_t *size = workload->sizes; *size; size++)
                add_file(benchmark,
                         (InputKind){task, family, *size,
                                     .settings = workload->settings ? workload->settings : ""},
                         workload);
        }
    }
}

/* ---- Programs */

/* Those that a built-in plan sweeps, or a folder's first and those of its generators. */
static bool is_swept(const BenchRequest *request, const Task *task, int family) {
    if (request->families || !task->generator)
        return request->families || family == 0 ||
               strncmp(task->inputs.families[family].name, "gen", 3) == 0;
    const Plan *plan = task->generator->plan;
    const Sweep *sweep = request->quick && plan->quick_sweeps ? plan->quick_sweeps : plan->sweeps;
    for (; sweep->sizes[0]; sweep++)
        if (sweep->sizes[1] &&
            (!sweep->families || list_has(sweep->families, task->inputs.families[family].name)))
            return true;
    return family == 0 && !plan->sweeps->sizes[0];
}

static void add_program_points(Benchmark *benchmark, InputKind listed, bool is_optional) {
    int count;
    const InputKind *kinds = with_each_value(listed, &count);
    for (int i = 0; i < count; i++)
        add_point(benchmark, kinds[i])->is_optional = is_optional;
}

static void sweep_sizes(Benchmark *benchmark, InputKind largest) {
    Sizes sizes = round_sizes(largest.task->inputs.least_size, largest.size,
                              benchmark->request.quick && !largest.task->generator);
    for (int i = 0; i < sizes.count; i++) {
        largest.size = sizes.each[i];
        add_program_points(benchmark, largest, false);
    }
}

/* Each count goes down by itself, while the others stay as they are in the largest input. */
static void sweep_counts(Benchmark *benchmark, InputKind largest) {
    enum { WIDEST_SWEEP = 3000 };
    Task *task = largest.task;
    Recipe recipe = {largest.family, largest.size, .seed = benchmark->request.seed};
    char *input = task->inputs.make(task, recipe);
    Counts counts = task_counts(task, recipe, input);
    free(input);
    for (int i = 0; counts.each[1].symbol && i < MOST_COUNTS && counts.each[i].symbol; i++) {
        int64_t most = counts.each[i].value;
        Sizes values = round_sizes(most / WIDEST_SWEEP, most, true);
        if (!counts.each[i].setting || values.count < 3)
            continue;
        Buffer list;
        FILE *out = buffer_open(&list);
        fputs(counts.each[i].setting, out);
        for (int at = 0; at < values.count; at++)
            fprintf(out, "%c%" PRId64, at ? ',' : '=', values.each[at]);
        largest.settings = lasting(buffer_close(&list));
        add_program_points(benchmark, largest, true);
    }
}

/* The largest, and then each that is clearly shorter than the last. */
static void sweep_tests(Benchmark *benchmark, Task *task) {
    const double step = benchmark->request.quick ? 4 : 1.5;
    for (int64_t size = task->inputs.largest_size, next; size > 0; size = next) {
        add_point(benchmark, (InputKind){task, 0, .size = size});
        next = 0;
        for (int i = 0; i < task->inputs.example_count; i++) {
            int64_t own = (int64_t)strlen(task->inputs.examples[i].input);
            next = (double)own * step <= (double)size ? MAX(next, own) : next;
        }
    }
}

static void plan_program_family(Benchmark *benchmark, Task *task, int family) {
    const BenchRequest *request = &benchmark->request;
    const char *settings = settings_for(request, task), *sizes = request->sizes;
    InputKind largest = {task, family, largest_size_to_time(task), .settings = settings};
    if (task->inputs.has_only_tests && !sizes) {
        if (family == 0)
            sweep_tests(benchmark, task);
        return;
    }
    for (ListItem item; list_next(&sizes, item);) {
        int64_t size = parse_number(item, "--size", 1, INT64_MAX);
        if (task->inputs.is_described && (size > largest.size || size < task->inputs.least_size))
            note("size %s is left out for %s: its inputs have sizes from %" PRId64 " to %" PRId64,
                 item, task->format ? task->format->name : task->name, task->inputs.least_size,
                 largest.size);
        else
            add_program_points(benchmark, (InputKind){task, family, size, .settings = settings},
                               false);
    }
    bool sweeps = is_swept(request, task, family);
    if (request->sizes || (!sweeps && (has_list(settings) || (request->quick && task->generator))))
        return;
    add_program_points(benchmark, largest, false);
    if (sweeps && !has_list(settings))
        sweep_sizes(benchmark, largest);
    if (sweeps && !settings && !request->quick)
        sweep_counts(benchmark, largest);
}

static bool speaks(const BenchRequest *request, const Solver *solver, const Task *task) {
    for (int i = 0; i < request->program_count; i++)
        if (request->programs[i]->solver == solver)
            return request->programs[i]->task->format == task->format;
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
                   (Entry){.process = whole_process(task, solver, NULL, NULL, limits),
                           .solver = solver});
    }
}

/* ---- Both */

static int compare_numbers(int64_t a, int64_t b) {
    return (a > b) - (a < b);
}

/* The points of one sweep stand together, the smallest first. */
static int by_series(const void *a, const void *b) {
    const InputKind *first = &((const Point *)a)->kind, *second = &((const Point *)b)->kind;
    int order = compare_numbers(first->family, second->family);
    order = order ? order
                  : strcmp(first->swept ? first->swept : "", second->swept ? second->swept : "");
    /* Those with the family's own settings come last: they reach the largest sizes. */
    order = order ? order : !*first->settings - !*second->settings;
    order = order          ? order
            : first->swept ? strcmp(first->other_settings, second->other_settings)
                           : strcmp(first->settings, second->settings);
    order = order ? order : compare_numbers(first->size, second->size);
    return order ? order : compare_numbers(first->swept_value, second->swept_value);
}

void benchmark_sweep_family(Benchmark *benchmark, Task *task, int family, const Solver *worst_of) {
    int before = benchmark->point_count, first = 0, end = 0;
    InputKind largest = {task, family, largest_size_to_time(task),
                         .settings = settings_for(&benchmark->request, task)};
    sweep_sizes(benchmark, largest);
    if (!largest.settings && !benchmark->request.quick)
        sweep_counts(benchmark, largest);
    for (int i = before; i < benchmark->point_count; i++)
        add_process_entries(&benchmark->request, &benchmark->points[i]);
    EACH_POINT (point, benchmark)
        if (point->kind.task == task && point->kind.family == family)
            APPEND(point->worst_of, point->worst_of_count, worst_of);
    /* Other formats' points may have come in between. */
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
    if (request->has_programs && any_solver)
        APPEND(benchmark->points, benchmark->point_count,
               (Point){{task, 0, task->inputs.least_size, .settings = ""}, .is_startup = true});
    int before = benchmark->point_count;
    for (int family = 0; any_solver && family < task->inputs.family_count; family++) {
        int first = benchmark->point_count;
        if (!request->families || list_has(request->families, task->inputs.families[family].name))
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
