/* From a failing input to the smallest that can be found. */
#include "bench/check/steps.h"
#include "bench/system/clock.h"
#include "bench/system/messages.h"

#include <string.h>

#define ANSWER_SECONDS 1.0

typedef struct {
    const CheckRequest *request;
    Findings *findings;
    double started, budget;
    Attempt attempt;
    Words stages; /* some of the failing inputs so far, each a good deal smaller than the last */
    Outcome outcome;
} Shrinking;

static bool has_time(const Shrinking *shrinking) {
    double spent = now() - shrinking->started;
    progress(spent / shrinking->budget, "%s: shrinking", shrinking->findings->solver->name);
    return spent < shrinking->budget;
}

static Trial try_input(const char *input, void *context) {
    Shrinking *shrinking = context;
    if (!has_time(shrinking))
        return TRIAL_OUT_OF_TIME;
    if (!input)
        return TRIAL_PASSES;
    Outcome outcome;
    Expected expected =
        attempt_input(shrinking->request, shrinking->findings, input, shrinking->attempt, &outcome);
    if (expected.ran_out && expected.failure) /* the rest may be as far out of its reach */
        shrinking->attempt.answer_seconds = MAX(shrinking->attempt.answer_seconds * 0.8, 0.2);
    free(expected.failure);
    if (outcome.verdict != shrinking->findings->outcome.verdict)
        return TRIAL_PASSES;
    shrinking->outcome = outcome;
    Words *stages = &shrinking->stages;
    if (10 * strlen(input) < 7 * strlen(stages->words[stages->count - 1]))
        words_add(stages, input);
    return TRIAL_FAILS;
}

/* No edit may lead from one failing input to a smaller one, and a generator's cannot be edited at
 * all. So new inputs are made, and those that have fewer values are tried. */
static bool find_smaller_by_making(Shrinking *shrinking, char **input) {
    enum { DESCRIBED_TRIES = 400, GENERATED_TRIES = 1200 };
    Task *task = shrinking->findings->task;
    int64_t size = MAX(shrinking->findings->size, task->least_size);
    size_t values = count_tokens(*input);
    bool found = false;
    Random random = {shrinking->request->seed};
    for (int try = 0;
         task->folder && task->family_count && values > 1 &&
         try < (task->is_described ? DESCRIBED_TRIES : GENERATED_TRIES) && has_time(shrinking);
         try++) {
        if (task->is_described)
            size = MAX(task->least_size, MIN(size, (int64_t)strlen(*input) / 2));
        Recipe recipe = {
            ANY_FAMILY,
            (try % 2 ? random_magnitude : random_between)(&random, task->least_size, size),
            .seed = shrinking->request->seed, .number = (uint64_t)try + 1000000};
        char *other = task->methods.make(task, recipe);
        size_t other_values = other ? count_tokens(other) : SIZE_MAX;
        bool smaller =
            other_values < values || (other && other_values == values && !task->is_described &&
                                      strlen(other) < strlen(*input));
        if (other && smaller && try_input(other, shrinking) == TRIAL_FAILS) {
            free(*input);
            *input = other;
            values = other_values;
            size = MIN(size, recipe.size + recipe.size / 2 + 1);
            found = true;
        } else {
            free(other);
        }
    }
    return found;
}

/* Waiting out the whole limit would leave time for a trial or two. So a time-out is shrunk under a
 * short limit, and then the stages are tried under the real one, from the smallest up. */
static void confirm_time_out(Shrinking *shrinking, char **input) {
    Attempt real = {.seconds = shrinking->request->limits.seconds};
    Words *stages = &shrinking->stages;
    if (strcmp(stages->words[stages->count - 1], *input) != 0)
        words_add(stages, *input);
    int stage = stages->count - 1;
    for (; stage > 0; stage--) {
        progress(1, "%s: confirming the time-out", shrinking->findings->solver->name);
        attempt_input(shrinking->request, shrinking->findings, stages->words[stage], real,
                      &shrinking->outcome);
        if (shrinking->outcome.verdict == VERDICT_TLE)
            break;
    }
    if (stage == 0)
        shrinking->outcome = shrinking->findings->outcome;
    shrinking->findings->is_shrunk_fully &= stage == stages->count - 1;
    free(*input);
    *input = copy_text(stages->words[stage]);
}

void shrink_failure(const CheckRequest *request, Findings *findings, double seconds) {
    Task *task = findings->task;
    Verdict verdict = findings->outcome.verdict;
    double limit = request->limits.seconds;
    double each = verdict == VERDICT_TLE ? MAX(limit / 40, 0.1)
                                         : 1 + 3 * findings->outcome.ending.cpu_seconds;
    Shrinking shrinking = {request, findings, now(), seconds, .outcome = findings->outcome};
    shrinking.attempt = (Attempt){.seconds = MIN(each, limit),
                                  .answer_seconds = verdict == VERDICT_WA ? ANSWER_SECONDS : 0,
                                  .start = verdict == VERDICT_WA ? RUN_QUICK : RUN_JUDGED,
                                  .needs_answer = verdict == VERDICT_WA};
    words_add(&shrinking.stages, findings->input);
    findings->is_shrunk_fully = task->methods.shrink(task, &findings->input, try_input, &shrinking);
    if (find_smaller_by_making(&shrinking, &findings->input))
        findings->is_shrunk_fully =
            task->methods.shrink(task, &findings->input, try_input, &shrinking);
    if (verdict == VERDICT_TLE && each < limit)
        confirm_time_out(&shrinking, &findings->input);
    findings->outcome = shrinking.outcome;
    words_clear(&shrinking.stages);
}

static Trial try_sanitized(const char *input, void *context) {
    Shrinking *shrinking = context;
    Findings *findings = shrinking->findings;
    if (!has_time(shrinking))
        return TRIAL_OUT_OF_TIME;
    char *finding = input ? sanitize_input(shrinking->request, findings, input) : NULL;
    if (!finding)
        return TRIAL_PASSES;
    free(findings->warning);
    findings->warning = finding;
    return TRIAL_FAILS;
}

void shrink_warning(const CheckRequest *request, Findings *findings) {
    Shrinking shrinking = {request, findings, now(), .budget = MIN(request->seconds, 10) / 4};
    findings->task->methods.shrink(findings->task, &findings->warned_input, try_sanitized,
                                   &shrinking);
}

bool find_failing_excerpt(const CheckRequest *request, Findings *findings, const char *input,
                          double seconds) {
    Task *task = findings->task;
    Shrinking timing = {request, findings, now(), .budget = seconds};
    Random random = {request->seed};
    Attempt attempt = {request->limits.seconds, ANSWER_SECONDS, NULL, RUN_QUICK, true};
    int64_t reach = INT64_MAX, top = 4;
    for (int try = 0; task->methods.excerpt && task->is_described && has_time(&timing); try++) {
        top = MIN(top + top / 3, MIN(reach, task->largest_size));
        int64_t size = try % 2 ? top : random_magnitude(&random, 2, top);
        char *part = task->methods.excerpt(task, input, MAX(size, 1), &random);
        Outcome outcome = {.verdict = VERDICT_AC};
        Expected expected =
            part ? attempt_input(request, findings, part, attempt, &outcome) : (Expected){0};
        if (expected.failure || expected.seconds > ANSWER_SECONDS / 4)
            top = reach = MAX(size * 3 / 4, 3);
        free(expected.failure);
        if (outcome.verdict != VERDICT_AC) {
            free(findings->input);
            findings->input = part;
            findings->outcome = outcome;
            findings->size = size;
            return findings->is_excerpt = true;
        }
        free(part);
    }
    return false;
}
