/* Compares two builds of joust. A visit starts a fresh process of each build on one core, and the
 * two take turns. The addresses that a process happens to get bias all its samples alike, so each
 * visit counts as only one measurement. */
#include "bench/benchmark/pairs.h"

#include "bench/system/clock.h"
#include "bench/system/coprocess.h"
#include "bench/system/files.h"
#include "bench/system/messages.h"
#include "bench/system/scratch.h"

#include <string.h>

enum { INSTANCES = 3, SMALL_INSTANCES = 32 };

/* By default a variant gets the largest input on which its effort is at most this. */
#define USUAL_EFFORT 2e7

/* The least seconds of one build's turn. A shared core changes speed within a millisecond, so two
 * short turns meet more similar conditions than two long ones. */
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
    coprocess_start(&build->server,
                    (Launch){.command = &(Words){(char *[]){(char *)path, TIMING_SERVER, NULL}, 2},
                             .seconds = 0});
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

static void add_row(const PairRequest *request, PairComparison *all, const InputKind *kind,
                    const Variant *variant) {
    PairRow row = {.kind = *kind,
                   .variant = variant->name,
                   .batch = 1,
                   .input_path = lasting(formatted("%s/input-%d", scratch_folder(), all->count))};
    for (int i = 0; i < (kind->size <= 64 ? SMALL_INSTANCES : INSTANCES); i++) {
        Batch batch = {.problem = kind->task->in_process->problem};
        batch_add(&batch, make_instance(kind, request->inputs.seed, i));
        char *path = formatted("%s-%d", row.input_path, i),
             *text = batch_text(&batch, task_format(kind->task));
        file_write(path, text);
        free(text);
        free(path);
        batch_clear(&batch);
    }
    APPEND(all->rows, all->count, row);
}

static bool is_short_solve(const PairRequest *request, const InputKind *kind,
                           const Variant *variant) {
    void *instance = make_instance(kind, request->inputs.seed, 0);
    bool is_short = variant->effort(instance) <= USUAL_EFFORT;
    kind->task->in_process->problem->destroy(instance);
    return is_short;
}

/* Unless the user named sizes, each family gets the largest at which a solve is short. */
static void plan_rows(const PairRequest *request, PairComparison *all, Task *task) {
    InputList inputs = plan_sizes_to_compare(&request->inputs, task);
    for (int i = 0; i < task->solvers.count; i++) {
        const Variant *variant = task->solvers.each[i]->variant;
        if (request->variants ? !list_has(request->variants, variant->name)
                              : variant->kind != VARIANT_EXACT)
            continue;
        for (int at = 0; at < inputs.count;) {
            const InputKind *kind = &inputs.each[at++].kind;
            for (; !request->inputs.sizes && at < inputs.count &&
                   inputs.each[at].kind.family == kind->family;
                 at++)
                if (is_short_solve(request, &inputs.each[at].kind, variant))
                    kind = &inputs.each[at].kind;
            add_row(request, all, kind, variant);
        }
    }
}

/* ---- Timing the rows */

static RowState load(const PairRequest *request, const PairRow *row, Build *builds, int first) {
    const char *replies[2];
    for (int turn = 0, i = first; turn < 2; turn++, i = 1 - i) {
        start_build(&builds[i], request->paths[i]);
        replies[i] = coprocess_ask(&builds[i].server, INFINITY, "load %s %s %s\n",
                                   row->kind.task->name, row->variant, row->input_path);
        /* The two texts differ, so that two crashes do not count as equal answers. */
        if (!replies[i])
            replies[i] = i ? "a crash" : "another crash";
    }
    if (!strcmp(replies[0], "absent") || !strcmp(replies[1], "absent"))
        return strcmp(replies[0], "absent") ? ROW_ONLY_OLD : ROW_ONLY_NEW;
    if (!strcmp(replies[0], "too large") || !strcmp(replies[1], "too large"))
        return ROW_TOO_LARGE;
    return strcmp(replies[0], replies[1]) == 0 ? ROW_TIMED : ROW_ANSWERS_DIFFER;
}

/* How many pairs of samples a visit takes: enough to be worth starting two processes, and few
 * enough to leave time for many visits. */
static int pairs_for(double solve_seconds) {
    if (solve_seconds > 20e-3)
        return 2;
    return solve_seconds > 1e-3 ? 7 : 21;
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
