/* Counts the steps of each solver along sweeps of small inputs, for the report to fit a law to.
 * The solvers are counted side by side in workers, and each writes its entry of run.json's
 * `counted`. */
#include "bench/benchmark/dimensions.h"
#include "bench/output/json.h"
#include "bench/problems/builtin/builtin.h"
#include "bench/system/files.h"
#include "bench/system/messages.h"
#include "bench/system/scratch.h"
#include "bench/system/workers.h"
#include "bench/timing/steps.h"
#include "solvers/common/text.h"

#include <string.h>

/* For one solver on one family. */
#define QUICK_SECONDS 20.0
#define FULL_SECONDS 60.0

#define LEAST_LINE_SHARE 0.01

typedef struct {
    Task *task;
    Solver *solver;
    int family;
} Count;

typedef struct {
    const Benchmark *benchmark;
    Count *counts;
    int count;
    atomic_int next, done;
} Shared;

/* Its characters, with each number as one: what there is to read, however long the numbers are. */
static int64_t count_symbols(const char *text) {
    int64_t symbols = 0;
    for (const char *at = text; *at; at++)
        symbols += !is_digit(at[0]) || !is_digit(at[1]);
    return symbols;
}

static void write_lengths(Json *json, const char *key, const char *text) {
    json_array(json, key);
    json_integer(json, NULL, text ? (int64_t)strlen(text) : 0);
    json_integer(json, NULL, text ? count_symbols(text) : 0);
    json_close(json);
}

static void write_inputs(Json *json, const CountedSweeps *sweeps, int count, const Profile *profile,
                         const Words *outputs) {
    const Dimension *dimensions = sweeps->dimensions.each;
    json_array(json, "inputs");
    for (int i = 0; i < count; i++) {
        const Position *position = &sweeps->positions[i];
        json_object(json, NULL);
        json_text(json, "swept", position->swept < 0 ? "" : dimensions[position->swept].symbol);
        json_object(json, "counts");
        for (int at = 0; at < sweeps->dimensions.count; at++)
            json_integer(json, dimensions[at].symbol, position->values[at]);
        json_close(json);
        json_integer(json, "steps", profile->steps[i]);
        write_lengths(json, "read", outputs->count ? sweeps->inputs.words[i] : NULL);
        write_lengths(json, "written", outputs->count ? outputs->words[i] : NULL);
        json_close(json);
    }
    json_close(json);
}

static void write_blocks(Json *json, const Profile *profile, int count) {
    json_array(json, "blocks");
    for (int block = 0; block < profile->block_count; block++) {
        json_array(json, NULL);
        json_integer(json, NULL, profile->blocks[block].instructions);
        for (int i = 0; i < count; i++)
            json_integer(json, NULL, profile->blocks[block].visits[i]);
        json_close(json);
    }
    json_close(json);
}

static void write_lines(Json *json, const Profile *profile, int count) {
    double wholes[MOST_COUNTED_INPUTS] = {0};
    for (int i = 0; i < count; i++)
        for (int line = 0; line < profile->line_count; line++)
            wholes[i] = profile->lines_are_timed ? wholes[i] + profile->lines[line].cost[i]
                                                 : (double)profile->steps[i];
    json_bool(json, "lines_are_timed", profile->lines_are_timed);
    json_array(json, "lines");
    for (int at = 0; at < profile->line_count; at++) {
        const CountedLine *line = &profile->lines[at];
        bool matters = false;
        for (int i = 0; i < count; i++)
            matters |= line->cost[i] > LEAST_LINE_SHARE * wholes[i];
        if (!matters)
            continue;
        json_object(json, NULL);
        json_text(json, "place", line->place);
        json_text(json, "function", line->function);
        json_array(json, "costs");
        for (int i = 0; i < count; i++)
            json_number(json, NULL, line->cost[i]);
        json_close(json);
        json_close(json);
    }
    json_close(json);
}

/* The family's point that opens the report, if the variant was timed there. */
static const Point *shown_point(const Benchmark *benchmark, const Count *count) {
    const Point *shown = NULL;
    EACH_POINT (point, benchmark)
        if (point->caption && is_of_problem(&point->kind, count->task) &&
            point->kind.family == count->family &&
            (!shown || point->kind.size == count->task->generator->plan->headline.size))
            shown = point;
    return timed_entry(shown, count->solver, false) ? shown : NULL;
}

/* Adds the instances that it was timed on there, so that its time can be divided by its steps. */
static void add_timed_instances(const Point *point, const Count *count, Words *inputs) {
    const InProcess *timed = &entry_at(point, count->solver, false)->in_process;
    for (int i = 0; i < timed->instance_count && inputs->count < MOST_COUNTED_INPUTS; i++) {
        Batch one = {.problem = count->task->generator->problem,
                     .instances = (void **)&timed->instances[i],
                     .count = 1};
        words_take(inputs, batch_text(&one, count->task->format));
    }
}

static void write_timed(Json *json, const Point *point, const Profile *profile, int first) {
    double steps = 0;
    for (int i = first; i < profile->input_count; i++)
        steps += (double)profile->steps[i] / (profile->input_count - first);
    json_object(json, "timed");
    json_integer(json, "size", point->kind.size);
    json_text(json, "settings", settings_label(&point->kind));
    json_integer(json, "steps", (int64_t)steps);
    json_close(json);
}

static void write_count(FILE *out, const Benchmark *benchmark, const Count *count) {
    Task *task = count->task;
    Solver *solver = count->solver;
    Json *json = &(Json){.out = out};
    json_object(json, NULL);
    json_text(json, "problem", task->name);
    json_text(json, "variant", solver->name);
    json_text(json, "family", task->inputs.families[count->family].name);
    const char *obstacle = counting_obstacle(solver);
    CountedSweeps sweeps =
        obstacle ? (CountedSweeps){0} : plan_counted_sweeps(benchmark, task, solver, count->family);
    int swept = sweeps.inputs.count;
    const Point *shown = swept ? shown_point(benchmark, count) : NULL;
    if (shown)
        add_timed_instances(shown, count, &sweeps.inputs);
    Profile profile = {0};
    Words outputs = {0};
    if (!obstacle)
        obstacle = !swept
                       ? "no number of its input could be swept"
                       : count_steps(task, solver, &sweeps.inputs,
                                     benchmark->request.inputs.quick ? QUICK_SECONDS : FULL_SECONDS,
                                     &profile, &outputs);
    json_text(json, "not_counted", obstacle);
    if (!obstacle) {
        json_text(json, "isa", solver->variant ? isa_names[counted_isa(solver->variant)] : "");
        json_array(json, "bounds");
        for (int i = 0; i < sweeps.dimensions.count; i++)
            if (sweeps.dimensions.each[i].kind == DIMENSION_VALUES)
                json_text(json, NULL, sweeps.dimensions.each[i].symbol);
        json_close(json);
        write_inputs(json, &sweeps, swept, &profile, &outputs);
        write_blocks(json, &profile, swept);
        write_lines(json, &profile, swept);
        if (shown)
            write_timed(json, shown, &profile, swept);
    }
    json_close(json);
    profile_release(&profile);
    words_clear(&outputs);
    words_clear(&sweeps.inputs);
    free(sweeps.positions);
}

static const char *path_of(int number) {
    return lasting(formatted("%s/count-%d", scratch_folder(), number));
}

static void work(void *context, int worker) {
    Shared *shared = context;
    launcher_use_as_worker(worker);
    for (int number; (number = shared->next++) < shared->count; shared->done++) {
        FILE *out = file_create(path_of(number));
        write_count(out, shared->benchmark, &shared->counts[number]);
        file_close(out, path_of(number));
    }
}

static void died(void *context, int worker, int status) {
    (void)context, (void)worker;
    give_up_after_worker(status, "counting the steps");
}

static void tick(void *context) {
    const Shared *shared = context;
    progress((double)shared->done / shared->count, "counting steps");
}

/* The families that the user named; or else that of the headline, and a program's own worst. */
static bool is_counted(const Benchmark *benchmark, const Point *point, const Solver *solver) {
    const Task *task = point->kind.task;
    const char *usual = task->generator ? task->generator->plan->headline.family : NULL;
    if (benchmark->request.inputs.families || is_worst_family(point, solver))
        return true;
    return usual ? strcmp(family_of(&point->kind), usual) == 0 : point->kind.family == 0;
}

static void list_counts(const Benchmark *benchmark, Shared *shared) {
    EACH_POINT (point, benchmark) {
        Task *task = point->kind.task;
        EACH_ENTRY (entry, point) {
            Count count = {task, entry->solver, point->kind.family};
            bool is_new = entry->subject.count > 0 && !point->is_startup &&
                          !(entry->solver->variant && entry->part == PART_PROCESS) &&
                          is_counted(benchmark, point, entry->solver);
            for (int i = 0; i < shared->count; i++)
                is_new &= shared->counts[i].solver != count.solver ||
                          shared->counts[i].family != count.family;
            if (is_new && count.solver->variant)
                count.task = task_without_judge(task);
            if (is_new)
                APPEND(shared->counts, shared->count, count);
        }
    }
}

void count_all_steps(Benchmark *benchmark) {
    const BenchRequest *request = &benchmark->request;
    const Task *task = request->tasks[0];
    if (request->inputs.sizes || task->inputs.has_only_tests || task->inputs.has_no_sizes ||
        task->judge.interactor)
        return;
    Shared *shared = allocate_shared(sizeof *shared);
    shared->benchmark = benchmark;
    list_counts(benchmark, shared);
    if (shared->count == 0)
        return;
    note("counting steps");
    workers_run(&(Job){work, died, tick, .context = shared}, MIN(request->jobs, shared->count));
    for (int i = 0; i < shared->count; i++) {
        char *line = file_read_given(path_of(i), &(size_t){0});
        line[strcspn(line, "\n")] = '\0';
        words_take(&benchmark->counted, line);
    }
    free(shared->counts);
}
