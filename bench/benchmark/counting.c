/* Counts the steps of each solver along sweeps of small inputs, so that the report can fit a law to
 * them. Also counts each variant's work (instructions, cache misses and mispredictions) on the
 * headline's input. Workers make the counts in parallel, and each count writes its own entry of
 * run.json. */
#include "bench/benchmark/dimensions.h"
#include "bench/benchmark/queue.h"
#include "bench/output/json.h"
#include "bench/system/files.h"
#include "bench/system/messages.h"
#include "bench/system/scratch.h"
#include "bench/timing/steps.h"
#include "bench/timing/work.h"

#include <math.h>
#include <string.h>

/* The time limit for counting one solver's steps on one family, with and without --quick. */
#define QUICK_SECONDS 20.0
#define FULL_SECONDS 60.0

/* A line of source code is recorded only if it has more than this fraction of the cost on some
 * input. */
#define LEAST_LINE_SHARE 0.01

/* Work is counted on as many of the timed cases as take this long together, and on at least one. */
#define WORK_SECONDS 0.01

typedef struct {
    Task *task;
    Solver *solver;
    int family;
    const Point *point; /* for a count of work, where it was timed; NULL for a count of steps */
} Count;

typedef struct {
    const Benchmark *benchmark;
    Count *counts;
    int count;
} CountList;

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
        json_integer(json, "size", position->recipe.size);
        json_text(json, "settings", position->recipe.settings);
        json_object(json, "counts");
        for (int at = 0; at < sweeps->dimensions.count; at++)
            json_integer(json, dimensions[at].symbol, position->values[at]);
        json_close(json);
        json_text(json, "hash", hash_of_input(sweeps->inputs.words[i]));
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
        for (int line = 0; line < profile->lines.count; line++)
            wholes[i] = profile->lines_are_timed ? wholes[i] + profile->lines.each[line].cost[i]
                                                 : (double)profile->steps[i];
    json_bool(json, "lines_are_timed", profile->lines_are_timed);
    json_array(json, "lines");
    for (int at = 0; at < profile->lines.count; at++) {
        const CountedLine *line = &profile->lines.each[at];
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

static void begin_count(Json *json, const Count *count) {
    json_object(json, NULL);
    json_text(json, "problem", count->task->name);
    json_text(json, "variant", count->solver->name);
    json_text(json, "family", count->task->inputs.families[count->family].name);
}

static void write_work(FILE *out, const Count *count) {
    const Entry *entry = entry_at(count->point, count->solver, false);
    const InProcess *timed = &entry->in_process;
    Words inputs = {0};
    for (int i = 0; i < timed->instance_count && i * entry->once < WORK_SECONDS; i++) {
        Batch one = {.problem = count->task->in_process->problem,
                     .instances = (void **)&timed->instances[i],
                     .count = 1};
        words_take(&inputs, batch_text(&one, one.problem->formats));
    }
    Work work;
    bool is_counted = count_work(count->task, timed->variant, &inputs, &work);
    Json *json = &(Json){.out = out};
    begin_count(json, count);
    json_integer(json, "size", count->point->kind.size);
    json_text(json, "settings", settings_label(&count->point->kind));
    json_text(json, "isa", isa_names[counted_isa(timed->variant)]);
    json_text(json, "not_counted", is_counted ? NULL : "it does not run under valgrind");
    if (is_counted) {
        json_integer(json, "cases", inputs.count);
        json_integer(json, "instructions", llround(work.counts[EVENT_INSTRUCTIONS]));
        json_integer(json, "cache_misses", llround(work.counts[EVENT_CACHE_MISSES]));
        json_integer(json, "mispredictions", llround(work.counts[EVENT_MISPREDICTIONS]));
    }
    json_close(json);
    words_clear(&inputs);
}

/* Whether the family's inputs have more cases than they must. Steps are counted on files with as
 * few cases as the description allows, and those counts would say nothing about such a family. */
static bool has_many_cases(const Benchmark *benchmark, const Count *count) {
    Task *task = count->task;
    const Point *largest = NULL;
    EACH_POINT (point, benchmark)
        if (point->kind.task == task && point->kind.family == count->family && point->input)
            largest = point;
    if (!largest || task->inputs.origin != FROM_DESCRIPTION)
        return false;
    Recipe recipe = recipe_of(&largest->kind, benchmark->request.inputs.seed);
    recipe.cases = 1;
    recipe.may_be_impossible = true;
    char *fewest = task->inputs.make(task, recipe);
    bool has_more = fewest && task->measures.measure(task, largest->input, 0).cases >
                                  task->measures.measure(task, fewest, 0).cases;
    free(fewest);
    return has_more;
}

static void write_count(FILE *out, const Benchmark *benchmark, const Count *count) {
    Task *task = count->task;
    Solver *solver = count->solver;
    Json *json = &(Json){.out = out};
    begin_count(json, count);
    const char *obstacle = counting_obstacle(solver);
    if (!obstacle && has_many_cases(benchmark, count))
        obstacle = "this family has many cases in a file, and steps are counted on single cases";
    CountedSweeps sweeps =
        obstacle ? (CountedSweeps){0} : plan_counted_sweeps(benchmark, task, solver, count->family);
    int swept = sweeps.inputs.count;
    Profile profile = {0};
    Words outputs = {0};
    if (!obstacle && !swept)
        obstacle = "joust could not make a series of growing inputs";
    else if (!obstacle)
        obstacle = count_steps(task, solver, &sweeps.inputs,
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
        json_object(json, "greatest");
        for (int i = 0; i < sweeps.dimensions.count; i++)
            if (sweeps.dimensions.each[i].kind == DIMENSION_NUMBER)
                json_integer(json, sweeps.dimensions.each[i].symbol,
                             sweeps.dimensions.each[i].most);
        json_close(json);
        write_inputs(json, &sweeps, swept, &profile, &outputs);
        write_blocks(json, &profile, swept);
        write_lines(json, &profile, swept);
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

static void count_one(void *context, int number) {
    const CountList *list = context;
    FILE *out = file_create(path_of(number));
    if (list->counts[number].point)
        write_work(out, &list->counts[number]);
    else
        write_count(out, list->benchmark, &list->counts[number]);
    file_close(out, path_of(number));
}

/* Whether the solver's steps are counted on this point's family. All families that the user named
 * are counted. Otherwise only the headline's family is (or the first, if there is no headline), and
 * the family on which a program is slowest. */
static bool is_counted(const Benchmark *benchmark, const Point *point, const Solver *solver) {
    const Task *task = point->kind.task;
    const char *usual = task->in_process ? task->in_process->plan->headline.family : NULL;
    if (benchmark->request.inputs.families || is_worst_family(point, solver))
        return true;
    return usual ? strcmp(family_of(&point->kind), usual) == 0 : point->kind.family == 0;
}

/* The counts of work are listed first, because that of a slow variant takes longest of all. */
static void list_counts_of_work(const Benchmark *benchmark, CountList *list) {
    EACH_POINT (point, benchmark)
        EACH_ENTRY (entry, point)
            if (is_headline(point) && entry->part == PART_SOLVE &&
                entry == timed_entry(point, entry->solver, false) &&
                !counting_obstacle(entry->solver))
                APPEND(list->counts, list->count,
                       (Count){.task = point->kind.task,
                               .solver = entry->solver,
                               .family = point->kind.family,
                               .point = point});
}

static void list_counts(const Benchmark *benchmark, CountList *list) {
    EACH_POINT (point, benchmark) {
        Task *task = point->kind.task;
        EACH_ENTRY (entry, point) {
            Count count = {.task = task, .solver = entry->solver, .family = point->kind.family};
            bool is_new = entry->subject.count > 0 && !point->is_startup &&
                          !(entry->solver->variant && entry->part == PART_PROCESS) &&
                          is_counted(benchmark, point, entry->solver);
            for (int i = 0; i < list->count; i++)
                is_new &= list->counts[i].point || list->counts[i].solver != count.solver ||
                          list->counts[i].family != count.family;
            if (is_new && count.solver->variant)
                count.task = task_without_limits(task);
            if (is_new)
                APPEND(list->counts, list->count, count);
        }
    }
}

void count_all_steps(Benchmark *benchmark) {
    const BenchRequest *request = &benchmark->request;
    const Task *task = request->tasks[0];
    if (are_inputs_named(&request->inputs) || task->inputs.origin == FROM_TESTS ||
        task->inputs.origin == FROM_SCRIPT || task->grading.interactor)
        return;
    CountList *list = &(CountList){.benchmark = benchmark};
    list_counts_of_work(benchmark, list);
    list_counts(benchmark, list);
    if (list->count == 0)
        return;
    note("counting steps");
    work_through(list->count, request->jobs, count_one, list, "counting steps");
    for (int i = 0; i < list->count; i++) {
        char *line = file_read_given(path_of(i), &(size_t){0});
        line[strcspn(line, "\n")] = '\0';
        words_take(list->counts[i].point ? &benchmark->work : &benchmark->counted, line);
    }
    free(list->counts);
}
