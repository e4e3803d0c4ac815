/* Two versions of a user's program, as whole processes. A visit runs each once, and the new one's
 * output is judged by the old one's. */
#include "bench/benchmark/pairs.h"
#include "bench/benchmark/sweeps.h"
#include "bench/system/clock.h"

/* By default a row has the largest size at which a run is this short, so that there can be many. */
#define USUAL_RUN_SECONDS 0.1

static void visit(const PairRequest *request, PairRow *row, Random *random) {
    WholeProcess runs[2];
    Subject *both[2];
    for (int i = 0; i < 2; i++) {
        runs[i] = whole_process(row->task, request->programs[i], row->input, NULL, request->limits);
        both[i] = &runs[i].subject;
    }
    timer_round(both, 2, 0, 1, random);
    const Execution *old = &runs[0].last, *new = &runs[1].last;
    if (old->verdict == VERDICT_TLE || (old->verdict == VERDICT_MLE && both[1]->failed))
        row->state = ROW_TOO_LARGE;
    else if (old->verdict == VERDICT_AC && new->verdict == VERDICT_TLE)
        row->state = ROW_NEW_IS_TOO_SLOW;
    else if (both[0]->failed || both[1]->failed ||
             (row->visits == 0 && !oracle_agrees(row->task, row->input, old->output, new->output)))
        row->state = ROW_ANSWERS_DIFFER;
    else
        APPEND(row->ratios, row->visits, new->ending.seconds / old->ending.seconds);
    for (int i = 0; i < 2; i++)
        whole_process_release(&runs[i]);
}

static char *make_input(const PairRequest *request, int family, int64_t size) {
    Task *task = request->tasks[0];
    return task->inputs.make(task,
                             (Recipe){family, size, request->settings, .seed = request->seed});
}

static bool is_short_run(const PairRequest *request, const char *input, double seconds) {
    Limits limits = request->limits;
    limits.seconds = seconds;
    bool is_short = true;
    for (int i = 0; is_short && i < 2; i++) {
        Execution run = request->tasks[0]->judge.run(request->tasks[0], request->programs[i], input,
                                                     limits, RUN_JUDGED);
        is_short = run.verdict != VERDICT_TLE;
        free(run.output);
    }
    return is_short;
}

static void add_row(const PairRequest *request, PairComparison *all, int family, int64_t size,
                    char *input) {
    Task *task = request->tasks[0];
    PairRow row = {task, request->programs[1]->name, task->inputs.families[family].name,
                   .size = size, .input = lasting(input)};
    APPEND(all->rows, all->count, row);
}

/* From the size of the first family down, since most families are alike. */
static void add_usual_row(const PairRequest *request, PairComparison *all, int family,
                          const Sizes *sizes, int *first_to_try) {
    for (int at = *first_to_try; at >= 0; at--) {
        char *input = make_input(request, family, sizes->each[at]);
        if (input && (at == 0 || is_short_run(request, input, USUAL_RUN_SECONDS))) {
            *first_to_try = all->count ? *first_to_try : at;
            add_row(request, all, family, sizes->each[at], input);
            return;
        }
        free(input);
    }
}

PairComparison compare_programs(const PairRequest *request) {
    Task *task = request->tasks[0];
    PairComparison all = {0};
    Sizes usual = round_sizes(task->inputs.least_size, largest_size_to_time(task), false);
    int first_to_try = usual.count - 1;
    for (int family = 0; family < task->inputs.family_count; family++) {
        if (request->families && !list_has(request->families, task->inputs.families[family].name))
            continue;
        const char *sizes = request->sizes;
        for (ListItem item; list_next(&sizes, item);) {
            int64_t size =
                parse_number(item, "--size", task->inputs.least_size,
                             task->inputs.is_described ? task->inputs.largest_size : INT64_MAX);
            char *input = make_input(request, family, size);
            if (input)
                add_row(request, &all, family, size, input);
        }
        if (!request->sizes)
            add_usual_row(request, &all, family, &usual, &first_to_try);
    }
    decide_rows(request, &all, visit, now());
    return all;
}
