/* Two versions of a user's program, as whole processes. A visit runs each once, and the new one's
 * output is judged by the old one's. */
#include "bench/benchmark/pairs.h"
#include "bench/system/clock.h"
#include "bench/timing/subjects.h"

/* By default a row has the largest size at which a run is this short, so that there can be many. */
#define USUAL_RUN_SECONDS 0.1

static void visit(const PairRequest *request, PairRow *row, Random *random) {
    WholeProcess runs[2];
    Subject *both[2];
    for (int i = 0; i < 2; i++) {
        runs[i] =
            whole_process(row->kind.task, request->programs[i], row->input, NULL, request->limits);
        both[i] = &runs[i].subject;
    }
    timer_round(both, 2, 0, 1, random);
    const Execution *old = &runs[0].last, *new = &runs[1].last;
    if (old->verdict == VERDICT_TLE || (old->verdict == VERDICT_MLE && both[1]->failed))
        row->state = ROW_TOO_LARGE;
    else if (old->verdict == VERDICT_AC && new->verdict == VERDICT_TLE)
        row->state = ROW_NEW_IS_TOO_SLOW;
    else if (both[0]->failed || both[1]->failed ||
             (row->visits == 0 &&
              !oracle_agrees(row->kind.task, row->input, old->output, new->output)))
        row->state = ROW_ANSWERS_DIFFER;
    else
        APPEND(row->ratios, row->visits, new->ending.seconds / old->ending.seconds);
    for (int i = 0; i < 2; i++)
        whole_process_release(&runs[i]);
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

/* Adds a row for the largest of these inputs on which a run is short, or else for the smallest.
 * Most families are alike, so none is tried above the size of the first row. */
static void add_row(const PairRequest *request, PairComparison *all, const PlannedInput *inputs,
                    int count) {
    Task *task = request->tasks[0];
    for (int at = count - 1; at >= 0; at--) {
        const InputKind *kind = &inputs[at].kind;
        if (at > 0 && all->count > 0 && kind->size > all->rows[0].kind.size)
            continue;
        char *input = task->inputs.make(task, recipe_of(kind, request->inputs.seed));
        if (input && (at == 0 || is_short_run(request, input, USUAL_RUN_SECONDS))) {
            APPEND(all->rows, all->count,
                   (PairRow){.kind = *kind,
                             .variant = request->programs[1]->name,
                             .input = lasting(input)});
            return;
        }
        free(input);
    }
}

PairComparison compare_programs(const PairRequest *request) {
    PairComparison all = {0};
    InputList inputs = plan_sizes_to_compare(&request->inputs, request->tasks[0]);
    for (int first = 0, end = 1; first < inputs.count; first = end++) {
        while (!request->inputs.sizes && end < inputs.count &&
               inputs.each[end].kind.family == inputs.each[first].kind.family)
            end++;
        add_row(request, &all, inputs.each + first, end - first);
    }
    decide_rows(request, &all, visit, now());
    return all;
}
