/* A visit starts a fresh process of each build on one core, and has them take turns. Where a
 * process's memory happens to lie biases all its samples alike, so the visits are what is counted.
 */
#include "bench/benchmark/pairs.h"

#include "bench/problems/builtin/builtin.h"
#include "bench/system/clock.h"
#include "bench/system/coprocess.h"
#include "bench/system/files.h"
#include "bench/system/messages.h"
#include "bench/system/scratch.h"

#include <string.h>

enum { INSTANCES = 3, SMALL_INSTANCES = 32 };

#define USUAL_EFFORT 2e7 /* of the largest input that a variant is given by default */

/* A shared core changes speed within a millisecond, so short turns are more alike than long ones.
 */
#define SHORTEST_TURN 1e-4

typedef struct {
    Subject subject;
    Coprocess server;
} Build;

static double run_build(Subject *subject, int batch, int round) {
    const char *reply =
        coprocess_ask(&((Build *)subject)->server, INFINITY, "time %d %d\n", batch, round);
    return reply ? strtod(reply, NULL) : -1;
}

static void start_build(Build *build, const char *path) {
    *build = (Build){{.run = run_build, .shortest_sample = SHORTEST_TURN}, {0}};
    coprocess_start(
        &build->server,
        (Launch){&(Words){(char *[]){(char *)path, TIMING_SERVER, NULL}, 2}, .seconds = 0});
}

static void require_able(const char *path) {
    char *version = output_of(&(Words){(char *[]){(char *)path, "--version", NULL}, 2});
    if (!version || strncmp(version, "joust ", 6) != 0)
        die("%s is neither a results folder nor a build of joust", path);
    free(version);
    Build build;
    start_build(&build, path);
    const char *reply = coprocess_ask(&build.server, INFINITY, "hello\n");
    if (!reply || strcmp(reply, TIMING_GREETING) != 0)
        die("%s is too old to take part in a paired comparison; run `joust bench` with each build, "
            "and compare the two folders",
            path);
    coprocess_end(&build.server);
}

/* ---- The rows */

static void write_instances(const PairRequest *request, PairRow *row, int family) {
    static int written;
    const Generator *generator = row->task->generator;
    Shape shape = shape_with_settings(generator, row->size, row->settings);
    row->input_path = lasting(formatted("%s/input-%d", scratch_folder(), ++written));
    for (int i = 0; i < (row->size <= 64 ? SMALL_INSTANCES : INSTANCES); i++) {
        Batch batch = {.problem = generator->problem};
        batch_add(&batch, family_make_case(&generator->families[family], shape, request->seed,
                                           (uint64_t)i));
        char *path = formatted("%s-%d", row->input_path, i),
             *text = batch_text(&batch, row->task->format);
        file_write(path, text);
        free(text);
        free(path);
        batch_clear(&batch);
    }
}

static bool is_possible(const PairRow *row, int family, double *effort) {
    const Generator *generator = row->task->generator;
    Shape shape = shape_complete(&generator->families[family],
                                 shape_with_settings(generator, row->size, row->settings));
    if (generator->refuse && generator->refuse(&shape))
        return false;
    void *instance = family_make_case(&generator->families[family], shape, 1, 0);
    *effort = task_solver(row->task, row->variant)->variant->effort(instance);
    generator->problem->destroy(instance);
    return true;
}

/* By default, at the largest size of the quick sweep at which a solve is short. */
static void add_rows(const PairRequest *request, PairComparison *all, PairRow row, int family,
                     const Sweep *sweep) {
    double effort;
    const char *sizes = request->sizes;
    for (ListItem size; list_next(&sizes, size);) {
        row.size = parse_number(size, "--size", 1, row.task->generator->largest_size);
        if (!is_possible(&row, family, &effort))
            die("no %s input of size %s has those settings", row.task->name, size);
        write_instances(request, &row, family);
        APPEND(all->rows, all->count, row);
    }
    int64_t chosen = 0;
    for (const int64_t *size = sweep->sizes; !request->sizes && *size; size++) {
        row.size = *size;
        chosen = is_possible(&row, family, &effort) && (!chosen || effort <= USUAL_EFFORT) ? *size
                                                                                           : chosen;
    }
    if ((row.size = chosen)) {
        write_instances(request, &row, family);
        APPEND(all->rows, all->count, row);
    }
}

static void plan_rows(const PairRequest *request, PairComparison *all, Task *task) {
    const Plan *plan = task->generator->plan;
    const Sweep *sweep = plan->quick_sweeps ? plan->quick_sweeps : plan->sweeps;
    const char *families = request->families ? request->families : sweep->families;
    for (int i = 0; i < task->solvers.count; i++) {
        const Variant *variant = task->solvers.each[i]->variant;
        if (request->variants ? !list_has(request->variants, variant->name)
                              : variant->kind != VARIANT_EXACT)
            continue;
        for (int family = 0; family < task->inputs.family_count; family++) {
            PairRow row = {task, variant->name, task->inputs.families[family].name,
                           request->settings, .batch = 1};
            if (!families || list_has(families, row.family))
                add_rows(request, all, row, family, sweep);
        }
    }
}

/* ---- Timing them */

static RowState load(const PairRequest *request, const PairRow *row, Build *builds, int first) {
    const char *replies[2];
    for (int turn = 0, i = first; turn < 2; turn++, i = 1 - i) {
        start_build(&builds[i], request->paths[i]);
        replies[i] = coprocess_ask(&builds[i].server, INFINITY, "load %s %s %s\n", row->task->name,
                                   row->variant, row->input_path);
        replies[i] = replies[i] ? replies[i] : i ? "a crash" : "another crash";
    }
    if (!strcmp(replies[0], "absent") || !strcmp(replies[1], "absent"))
        return strcmp(replies[0], "absent") ? ROW_ONLY_OLD : ROW_ONLY_NEW;
    if (!strcmp(replies[0], "too large") || !strcmp(replies[1], "too large"))
        return ROW_TOO_LARGE;
    return strcmp(replies[0], replies[1]) == 0 ? ROW_TIMED : ROW_ANSWERS_DIFFER;
}

/* Enough to be worth starting two processes for, and few enough to leave time for many visits. */
static int pairs_for(double solve_seconds) {
    return solve_seconds > 20e-3 ? 2 : solve_seconds > 1e-3 ? 7 : 21;
}

static void visit(const PairRequest *request, PairRow *row, Random *random) {
    Build builds[2];
    Subject *both[] = {&builds[0].subject, &builds[1].subject};
    row->state = load(request, row, builds, random_below(random, 2));
    both[0]->batch = both[1]->batch = row->batch;
    for (int pair = 0; row->state == ROW_TIMED && pair < pairs_for(row->old_seconds); pair++) {
        timer_round(both, 2, pair, pair + 1, random);
        if (both[0]->failed || both[1]->failed) {
            row->state = ROW_ANSWERS_DIFFER;
            break;
        }
        row->batch = both[0]->batch = both[1]->batch = MAX(both[0]->batch, both[1]->batch);
        row->old_seconds = both[0]->samples[pair].seconds;
    }
    if (row->state == ROW_TIMED)
        APPEND(row->ratios, row->visits, estimate_ratio(both[1], both[0]).value);
    for (int i = 0; i < 2; i++) {
        coprocess_end(&builds[i].server);
        subject_release(both[i]);
    }
}

PairComparison compare_builds(const PairRequest *request) {
    double started = now();
    require_able(request->paths[0]);
    require_able(request->paths[1]);
    PairComparison all = {0};
    for (int i = 0; i < request->task_count; i++)
        plan_rows(request, &all, request->tasks[i]);
    if (all.count == 0)
        die("nothing to time: no problem has those variants and families together");
    stay_on_one_core();
    decide_rows(request, &all, visit, started);
    return all;
}
