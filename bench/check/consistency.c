/* When there is no answer to compare with, a program's output can still be compared with its own
 * output in another run. */
#include "bench/check/steps.h"
#include "bench/system/clock.h"

/* Runs from a quick start all have the same addresses and hash seeds, which can hide a varying
 * output. So the first ORDINARY_INPUTS inputs get ordinary runs. */
enum { INPUTS = 40, ORDINARY_INPUTS = 4, CASES = 3, LARGER_SIZE = 60 };

#define MOST_SECONDS 3.0

typedef struct {
    const CheckRequest *request;
    Findings *findings;
    double deadline;
    /* What study_habits has found, once it has been called. */
    bool has_studied, answers_each_case, has_own_labels;
} Testing;

static char *output_on(const Testing *testing, const char *input, RunPurpose purpose) {
    Execution run =
        testing->findings->task->grading.run(testing->findings->task, testing->findings->solver,
                                             input, testing->request->limits, purpose);
    free(run.end == END_WELL ? NULL : run.output);
    return run.end == END_WELL ? run.output : NULL;
}

static char *ordinary_output(const char *input, void *context) {
    return output_on(context, input, RUN_JUDGED);
}

static char *quick_output(const char *input, void *context) {
    return output_on(context, input, RUN_QUICK);
}

/* A file of a few cases, for the caller to free; or NULL. Files with an odd number are a little
 * larger. */
static char *make_file(const Testing *testing, uint64_t number) {
    Task *task = testing->findings->task;
    if (task->inputs.family_count == 0)
        return NULL;
    int64_t small = task->inputs.small_size,
            larger = MAX(small, MIN(LARGER_SIZE, task->inputs.largest_size));
    return task->inputs.make(task, (Recipe){.family = ANY_FAMILY,
                                            .size = number % 2 ? larger : small,
                                            .settings = NULL,
                                            .seed = testing->request->seed,
                                            .number = number,
                                            .cases = CASES,
                                            .may_be_impossible = true});
}

/* The first pair of tokens in which the outputs differ, or an empty text if there is none. */
static char *first_difference(const char *one, const char *other, Leniency leniency) {
    Comparison found = compare_outputs(one, other, leniency);
    return found.same ? copy_text("")
                      : formatted("%.*s %.*s", token_length(found.expected), found.expected,
                                  token_length(found.got), found.got);
}

/* Runs some files both whole and case by case, to learn of two harmless reasons for a difference.
 *
 * If the two ways never give the same number of values, the "cases" are probably the items of one
 * list, with one answer for them all. And if every file differs first in the same pair of tokens,
 * those are labels that joust cannot renumber, such as "Case A" and "Case B". */
static void study_habits(Testing *testing) {
    Task *task = testing->findings->task;
    double deadline = deadline_in(testing->request, MOST_SECONDS);
    Words differences = {0};
    int files = 0;
    for (uint64_t number = 0; number < INPUTS && now() < deadline &&
                              !(testing->answers_each_case && differences.count > 1);
         number++) {
        char *input = make_file(testing, number);
        char *whole = input ? quick_output(input, testing) : NULL;
        char *parts = whole ? output_case_by_case(task, input, whole, quick_output, testing) : NULL;
        char *difference = parts ? first_difference(parts, whole, task->grading.leniency) : NULL;
        testing->answers_each_case |= parts && count_tokens(parts) == count_tokens(whole);
        files += parts != NULL;
        if (difference && !words_has(&differences, difference))
            words_add(&differences, difference);
        free(input);
        free(whole);
        free(parts);
        free(difference);
    }
    testing->has_own_labels = files > 1 && differences.count == 1 && *differences.words[0];
    testing->has_studied = true;
    words_clear(&differences);
}

static bool is_harmless_when_alone(Testing *testing, const char *parts, const char *whole) {
    if (!testing->has_studied)
        study_habits(testing);
    return testing->has_own_labels ||
           (count_tokens(parts) != count_tokens(whole) && !testing->answers_each_case);
}

/* The program's output on the input in another run, or with each case run alone. Returns NULL
 * unless that contradicts `output`. */
static char *contradiction(Testing *testing, const char *input, const char *output,
                           Inconsistency kind, RunPurpose purpose) {
    Task *task = testing->findings->task;
    OutputOf *again = purpose == RUN_JUDGED ? ordinary_output : quick_output;
    char *other = kind == VARIES_BY_RUN ? again(input, testing)
                                        : output_case_by_case(task, input, output, again, testing);
    bool differs = other && !compare_outputs(other, output, task->grading.leniency).same;
    bool is_void = !other || (differs && kind != VARIES_BY_RUN &&
                              is_harmless_when_alone(testing, other, output));
    *(kind == VARIES_BY_RUN ? &testing->findings->was_run_twice
                            : &testing->findings->ran_cases_alone) |= !is_void;
    testing->findings->has_unmatched_cases |= other && is_void;
    if (differs && !is_void)
        return other;
    free(other);
    return NULL;
}

/* Whether the output changes in a second run, or when each case is run alone. A difference is
 * recorded in the findings only if the runs were ordinary ones. */
static bool differs_on(Testing *testing, const char *input, RunPurpose purpose) {
    Findings *findings = testing->findings;
    Task *task = findings->task;
    Execution run =
        task->grading.run(task, findings->solver, input, testing->request->limits, purpose);
    Outcome outcome;
    Evidence evidence = evidence_of_run(task, input, run.end);
    evidence.answer = ANSWER_BY_ITSELF;
    evidence.output_differs = true; /* the outcome is kept only if it does */
    outcome_of_run(&outcome, &run, evidence, testing->request->policy);
    Inconsistency kind = VARIES_BY_RUN;
    char *other = NULL;
    if (run.end == END_WELL &&
        !(other = contradiction(testing, input, run.output, kind, purpose))) {
        kind = DIFFERS_WHEN_ALONE;
        other = contradiction(testing, input, run.output, kind, purpose);
    }
    bool differs = other != NULL;
    if (differs && purpose == RUN_JUDGED) {
        findings->outcome = outcome;
        findings->inconsistency = kind;
        free(findings->expected);
        findings->expected = copy_text(other);
    }
    free(run.output);
    free(other);
    return differs;
}

static Trial try_smaller(const char *input, void *context) {
    Testing *testing = context;
    if (now() > testing->deadline)
        return TRIAL_OUT_OF_TIME;
    return input && differs_on(testing, input, RUN_JUDGED) ? TRIAL_FAILS : TRIAL_PASSES;
}

void look_for_inconsistency_on(const CheckRequest *request, Findings *findings, const char *input) {
    Testing testing = {.request = request, .findings = findings};
    if (differs_on(&testing, input, RUN_JUDGED))
        findings->input = copy_text(input);
}

void look_for_inconsistency(const CheckRequest *request, Findings *findings) {
    Task *task = findings->task;
    Testing testing = {
        .request = request, .findings = findings, .deadline = deadline_in(request, MOST_SECONDS)};
    for (uint64_t number = 0; !findings->input && number < INPUTS && now() < testing.deadline;
         number++) {
        char *input = make_file(&testing, number);
        if (input && (number < ORDINARY_INPUTS || differs_on(&testing, input, RUN_QUICK)) &&
            differs_on(&testing, input, RUN_JUDGED))
            findings->input = copy_text(input);
        free(input);
    }
    testing.deadline = now() + MOST_SECONDS;
    if (findings->input && !task->edits.shrink(task, &findings->input, try_smaller, &testing))
        findings->shrunk = SHRUNK_IN_PART;
}
