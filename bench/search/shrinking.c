#include "bench/search/shrinking.h"

#include "bench/output/terminal.h"
#include "bench/search/attempt.h"
#include "bench/search/flaws.h"
#include "bench/system/clock.h"
#include "bench/system/messages.h"

#include "bench/system/search_times.h"
#include "solvers/common/hash.h"

#include <math.h>
#include <string.h>

typedef struct {
    const CheckRequest *request;
    Findings *findings;
    double started, budget;
    Attempt attempt;
    /* The original input, followed by some of the failing inputs found since. Each is a good
     * deal smaller than the one before. */
    Words stages;
    Outcome outcome;
    bool is_finished;
    /* Inputs that are unlike all of a package's tests are not tried, since a failure on one
     * could be blamed on a lax validator. */
    bool stays_like_tests;
    /* The hashes of the inputs that were tried and did not show the failure. */
    KeySet passed;
} Shrinking;

bool is_worth_shrinking(const Task *task, const char *input) {
    return !task_doubts_its_inputs(task) || !task_example(task, input);
}

static bool has_time(const Shrinking *shrinking) {
    double spent = now() - shrinking->started;
    progress(spent / shrinking->budget, "%s: shrinking", shrinking->findings->solver->name);
    return spent < shrinking->budget;
}

static bool is_odd(Task *task, const char *input) {
    char *oddity = task->rules.oddity(task, input);
    free(oddity);
    return oddity;
}

static bool fails_alike(const Outcome *a, const Outcome *b) {
    Decision first = decision_on(a), second = decision_on(b);
    return first.reason == second.reason && first.if_legal == second.if_legal;
}

static Trial try_input(const char *input, void *context) {
    Shrinking *shrinking = context;
    if (!has_time(shrinking))
        return TRIAL_OUT_OF_TIME;
    uint64_t hash = hash_text(0, input);
    Task *task = shrinking->findings->task;
    if (!input || key_has(&shrinking->passed, hash) ||
        (shrinking->stays_like_tests && is_odd(task, input)))
        return TRIAL_PASSES;
    Measure measure = task->measures.measure(task, input, 0);
    Attempt attempt = shrinking->attempt;
    attempt.measure = &measure;
    Outcome outcome;
    attempt_input(shrinking->request, shrinking->findings, input, attempt, &outcome);
    if (!fails_alike(&outcome, &shrinking->findings->outcome)) {
        key_add(&shrinking->passed, hash);
        return TRIAL_PASSES;
    }
    shrinking->outcome = outcome;
    Words *stages = &shrinking->stages;
    if (10 * strlen(input) < 7 * strlen(stages->words[stages->count - 1]))
        words_add(stages, input);
    return TRIAL_FAILS;
}

int64_t remake_smaller(Task *task, Recipe recipe, int64_t passing, char **input, TryText *try_text,
                       void *context) {
    int64_t failing = recipe.size;
    while (failing - passing > MAX(failing / SIZE_PRECISION, 1)) {
        /* The size grows from the small end at first, since small tries are cheap. Then the gap
         * between the passing size and the failing size is halved. */
        recipe.size = passing + MIN((failing - passing) / 2, 7 * MAX(MIN(passing, INT32_MAX), 1));
        char *other = task->inputs.make(task, recipe);
        Trial trial =
            other && strlen(other) < strlen(*input) ? try_text(other, context) : TRIAL_PASSES;
        free(trial == TRIAL_FAILS ? *input : other);
        if (trial == TRIAL_OUT_OF_TIME)
            break;
        if (trial == TRIAL_FAILS)
            *input = other;
        *(trial == TRIAL_FAILS ? &failing : &passing) = recipe.size;
    }
    return failing;
}

/* Editing a huge input is slow. The same recipe at a smaller size often fails too, and costs
 * little to try. */
static void remake_if_large(Shrinking *shrinking, char **input, TryText *try_text) {
    enum { WORTH_REMAKING = 200 };
    Task *task = shrinking->findings->task;
    Recipe recipe = shrinking->findings->recipe;
    if (recipe.size > WORTH_REMAKING)
        remake_smaller(task, recipe, task->inputs.least_size, input, try_text, shrinking);
}

/* Sometimes no edit leads from a failing input to a smaller one, and an input from a generator
 * cannot be edited at all. So this makes new inputs, and tries those that are smaller. */
static bool find_smaller_by_making(Shrinking *shrinking, char **input) {
    enum { DESCRIBED_TRIES = 150, GENERATED_TRIES = 1200 };
    Task *task = shrinking->findings->task;
    int64_t size = MAX(shrinking->findings->recipe.size, task->inputs.small_size);
    size_t values = count_tokens(*input);
    bool found = false;
    Random random = {shrinking->request->seed};
    /* An input with a description has been edited already, so this is only a last look. It gets
     * as long as the editing took, and at least LAST_LOOK_SECONDS. */
    double end = task->inputs.origin == FROM_DESCRIPTION
                     ? now() + MAX(now() - shrinking->started, LAST_LOOK_SECONDS)
                     : INFINITY;
    for (int try = 0;
         now() < end && !task->formats && task->inputs.origin != FROM_TESTS &&
         task->inputs.family_count && values > 1 &&
         try < (task->inputs.origin == FROM_DESCRIPTION ? DESCRIBED_TRIES : GENERATED_TRIES) &&
         has_time(shrinking);
         try++) {
        if (task->inputs.origin == FROM_DESCRIPTION)
            size = MAX(task->inputs.least_size, MIN(size, (int64_t)strlen(*input) / 2));
        Recipe recipe = {.family = ANY_FAMILY,
                         .size = (try % 2 ? random_magnitude
                                          : random_between)(&random, task->inputs.least_size, size),
                         .seed = shrinking->request->seed,
                         .number = (uint64_t)try + 1000000,
                         .mixture = (Mixture)(try / 2 % (MIXTURE_BOUNDARIES + 1))};
        char *other = task->inputs.make(task, recipe);
        size_t other_values = other ? count_tokens(other) : SIZE_MAX;
        bool smaller = other_values < values ||
                       (other && other_values == values &&
                        task->inputs.origin != FROM_DESCRIPTION && strlen(other) < strlen(*input));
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

/* Whether the input shows the failure beyond doubt, under the real limits. A time-out that is only
 * just over the limit would look like bad luck. A crash may come only in some runs, as when Java's
 * stack is only just too small, so it is tried several times. */
static bool fails_clearly(Shrinking *shrinking, const char *input) {
    enum { CRASHES_IN_A_ROW = 4 };
    const Outcome *original = &shrinking->findings->outcome;
    Attempt real = {.seconds = shrinking->request->limits.seconds};
    progress(1, "%s: confirming the failure", shrinking->findings->solver->name);
    for (int run = 0; run < (failure_of(original) == VERDICT_RE ? CRASHES_IN_A_ROW : 1); run++) {
        attempt_input(shrinking->request, shrinking->findings, input, real, &shrinking->outcome);
        if (!fails_alike(&shrinking->outcome, original))
            return false;
    }
    return !shrinking->outcome.was_run_alone || original->was_run_alone;
}

/* Goes back to the smallest stage that fails clearly. A time-out needs this, because it is shrunk
 * under a short limit; waiting for the whole limit would leave time for only a trial or two. A
 * crash needs it too, because shrinking stops where the crash only just happens. */
static void return_to_clear_failure(Shrinking *shrinking, char **input) {
    Words *stages = &shrinking->stages;
    if (strcmp(stages->words[stages->count - 1], *input) != 0)
        words_add(stages, *input);
    int stage = stages->count - 1;
    while (stage > 0 && !fails_clearly(shrinking, stages->words[stage]))
        stage--;
    if (stage == 0)
        shrinking->outcome = shrinking->findings->outcome;
    shrinking->is_finished &= stage == stages->count - 1;
    free(*input);
    *input = copy_text(stages->words[stage]);
}

bool enlarge_unsteady_crash(const CheckRequest *request, Findings *findings) {
    Task *task = findings->task;
    Recipe recipe = findings->recipe;
    if (failure_of(&findings->outcome) != VERDICT_RE || fits_on_screen(findings->input) ||
        recipe.size == 0 || recipe.size >= task->inputs.largest_size)
        return false;
    recipe.size = task->inputs.largest_size;
    recipe.may_be_impossible = true;
    char *input = task->inputs.make(task, recipe);
    Shrinking shrinking = {.request = request, .findings = findings};
    if (!input || !fails_clearly(&shrinking, input)) {
        free(input);
        return false;
    }
    free(findings->input);
    findings->input = input;
    findings->outcome = shrinking.outcome;
    findings->recipe = recipe;
    findings->runs = findings->failed_runs = 0;
    return true;
}

/* Shrinking reached this input by quick runs. If ordinary runs do not show the same failure, the
 * original input is put back. */
static void confirm_by_ordinary_runs(Shrinking *shrinking, char **input) {
    Findings *findings = shrinking->findings;
    Attempt real = {.seconds = shrinking->request->limits.seconds,
                    .answer_seconds = 2 * shrinking->attempt.answer_seconds};
    attempt_input(shrinking->request, findings, *input, real, &shrinking->outcome);
    if (fails_alike(&shrinking->outcome, &findings->outcome))
        return;
    free(*input);
    *input = copy_text(shrinking->stages.words[0]);
    shrinking->outcome = findings->outcome;
    shrinking->is_finished = false;
}

void shrink_failure(const CheckRequest *request, Findings *findings, double seconds) {
    Task *task = findings->task;
    Verdict verdict = failure_of(&findings->outcome);
    bool is_about_output = verdict == VERDICT_WA || verdict == VERDICT_DISPUTED;
    double limit = request->limits.seconds;
    double each = verdict == VERDICT_TLE ? MAX(limit / 40, 0.1)
                                         : 1 + 3 * findings->outcome.ending.cpu_seconds;
    Shrinking shrinking = {.request = request,
                           .findings = findings,
                           .started = now(),
                           .budget = seconds,
                           .outcome = findings->outcome};
    shrinking.attempt = (Attempt){.seconds = MIN(each, limit),
                                  .answer_seconds = is_about_output ? each : 0,
                                  .care = CARE_QUICK};
    words_add(&shrinking.stages, findings->input);
    shrinking.stays_like_tests = task->rules.oddity && findings->solver->promise.name &&
                                 is_promised_right(findings->solver) &&
                                 !is_odd(task, findings->input);
    /* Quick starts are used only if they show the failure too. They may not: for example, memory
     * that was never set can hold other values after a quick start. */
    if (!is_about_output || try_input(findings->input, &shrinking) != TRIAL_FAILS)
        shrinking.attempt.care = CARE_TIMED;
    key_set_clear(&shrinking.passed);
    remake_if_large(&shrinking, &findings->input, try_input);
    shrinking.is_finished = task->edits.shrink(task, &findings->input, try_input, &shrinking);
    if (find_smaller_by_making(&shrinking, &findings->input))
        shrinking.is_finished = task->edits.shrink(task, &findings->input, try_input, &shrinking);
    if (strcmp(findings->input, shrinking.stages.words[0]) == 0)
        shrinking.outcome = findings->outcome;
    else if ((verdict == VERDICT_TLE && each < limit) || verdict == VERDICT_RE)
        return_to_clear_failure(&shrinking, &findings->input);
    else if (!shrinking.outcome.is_final)
        confirm_by_ordinary_runs(&shrinking, &findings->input);
    bool has_changed = strcmp(findings->input, shrinking.stages.words[0]) != 0;
    if (shrinking.is_finished)
        findings->shrunk = SHRUNK_FULLY;
    else
        findings->shrunk = has_changed ? SHRUNK_IN_PART : NOT_SHRUNK;
    findings->outcome = shrinking.outcome;
    words_clear(&shrinking.stages);
    key_set_clear(&shrinking.passed);
}

static Trial try_traced(const char *input, void *context) {
    Shrinking *shrinking = context;
    const CheckRequest *request = shrinking->request;
    const Findings *findings = shrinking->findings;
    if (!has_time(shrinking))
        return TRIAL_OUT_OF_TIME;
    if (!input)
        return TRIAL_PASSES;
    Outcome *plain = findings->flaw.kind == FLAW_UNSET ? &shrinking->outcome : NULL;
    if (plain)
        attempt_input(request, findings, input,
                      (Attempt){.seconds = TRACED_SECONDS, .care = CARE_QUICK}, plain);
    Flaw flaw = flaw_in_run(request, findings, input,
                            run_traced(request, findings, input, RUN_TRACED, NO_DEADLINE), plain);
    return flaw.kind == findings->flaw.kind &&
                   (flaw.kind != FLAW_OVERFLOW || flaw.place == findings->flaw.place)
               ? TRIAL_FAILS
               : TRIAL_PASSES;
}

static void shrink_by(const CheckRequest *request, Findings *findings, double seconds, char **input,
                      TryText *try_text) {
    Task *task = findings->task;
    if (!is_worth_shrinking(task, *input))
        return;
    Shrinking shrinking = {
        .request = request, .findings = findings, .started = now(), .budget = seconds};
    remake_if_large(&shrinking, input, try_text);
    findings->shrunk =
        task->edits.shrink(task, input, try_text, &shrinking) ? SHRUNK_FULLY : SHRUNK_IN_PART;
}

void shrink_flaw(const CheckRequest *request, Findings *findings, double seconds) {
    shrink_by(request, findings, seconds, &findings->flawed_input, try_traced);
}

static Trial try_for_unusual_output(const char *input, void *context) {
    Shrinking *shrinking = context;
    if (!has_time(shrinking))
        return TRIAL_OUT_OF_TIME;
    if (!input)
        return TRIAL_PASSES;
    attempt_input(shrinking->request, shrinking->findings, input,
                  (Attempt){.seconds = shrinking->request->limits.seconds, .care = CARE_QUICK},
                  &shrinking->outcome);
    const Task *task = shrinking->findings->task;
    const OutputTraits *own = &shrinking->outcome.traits,
                       *original = &shrinking->findings->outcome.traits;
    return oracle_surprise(task, own) == oracle_surprise(task, original) ? TRIAL_FAILS
                                                                         : TRIAL_PASSES;
}

void shrink_unusual_output(const CheckRequest *request, Findings *findings, double seconds) {
    shrink_by(request, findings, seconds, &findings->input, try_for_unusual_output);
}

bool find_failing_excerpt(const CheckRequest *request, Findings *findings, const char *input,
                          double seconds) {
    Task *task = findings->task;
    Shrinking timing = {
        .request = request, .findings = findings, .started = now(), .budget = seconds};
    Random random = {request->seed};
    Attempt attempt = {.seconds = request->limits.seconds,
                       .answer_seconds = SHRINKING_ANSWER_SECONDS,
                       .care = CARE_QUICK};
    int64_t reach = INT64_MAX, top = 4;
    for (int try = 0;
         task->edits.excerpt && task->inputs.origin == FROM_DESCRIPTION && has_time(&timing);
         try++) {
        top = MIN(top + top / 3, MIN(reach, task->inputs.largest_size));
        int64_t size = try % 2 ? top : random_magnitude(&random, 2, top);
        char *part = task->edits.excerpt(task, input, MAX(size, 1), &random);
        Outcome outcome = {0};
        double start = now();
        if (part)
            attempt_input(request, findings, part, attempt, &outcome);
        if (*outcome.reference_failure || now() - start > SHRINKING_ANSWER_SECONDS / 4)
            top = reach = MAX(size * 3 / 4, 3);
        if (verdict_of(&outcome) != VERDICT_AC)
            settle_failure(request, findings, part, attempt, &outcome);
        if (verdict_of(&outcome) != VERDICT_AC) {
            free(findings->input);
            findings->input = part;
            findings->outcome = outcome;
            return findings->is_excerpt = true;
        }
        free(part);
    }
    return false;
}
