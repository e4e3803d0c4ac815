/* When there is no answer to compare with, a program's output can still be compared with its own
 * output in another run. */
#include "bench/check/steps.h"
#include "bench/system/clock.h"

#include <math.h>

/* Runs from a quick start all have the same addresses and hash seeds, which can hide a varying
 * output. So the first ORDINARY_INPUTS inputs get ordinary runs. */
enum { INPUTS = 40, ORDINARY_INPUTS = 4, CASES = 3, LARGER_SIZE = 60 };

#define MOST_SECONDS 3.0

typedef struct {
    const CheckRequest *request;
    Findings *findings;
    double deadline;
    /* The program has been seen to print as many values for a file as for its cases one by one.
     * Until then, the "cases" may really be the items of one list, with one answer for them all. */
    bool answers_each_case;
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

/* Whether each line begins with its own number, and has more after it. Run alone, every case would
 * get the number 1, which is no mistake. */
static bool numbers_its_lines(const char *output) {
    size_t lines = 0;
    for (const char *line = output; *line; line += *line == '\n') {
        if (strtoull(line, NULL, 10) != ++lines)
            return false;
        line += strcspn(line, "\n");
    }
    return count_tokens(output) > lines;
}

/* Whether the output changes in a second run, or when each case is run alone. A difference is
 * recorded in the findings only if the runs were ordinary ones. */
static bool differs_on(Testing *testing, const char *input, RunPurpose purpose) {
    Findings *findings = testing->findings;
    Task *task = findings->task;
    OutputOf *again = purpose == RUN_JUDGED ? ordinary_output : quick_output;
    Execution run =
        task->grading.run(task, findings->solver, input, testing->request->limits, purpose);
    Outcome outcome;
    Evidence evidence = evidence_of_run(task, input, run.end);
    evidence.answer = ANSWER_BY_ITSELF;
    evidence.output_differs = true; /* the outcome is kept only if it does */
    outcome_of_run(&outcome, &run, evidence, testing->request->policy);
    char *other = NULL, *difference = NULL;
    int way = 0;
    for (; run.end == END_WELL && !difference && way < 2; way++) {
        free(other);
        other = way ? output_case_by_case(task, input, again, testing) : again(input, testing);
        difference = other ? describe_difference(other, run.output, task->grading.leniency) : NULL;
    }
    bool was_split = way == 2 && other;
    testing->answers_each_case |= was_split && count_tokens(other) == count_tokens(run.output);
    bool differs = difference &&
                   (!was_split || (testing->answers_each_case && !numbers_its_lines(run.output)));
    if (differs && purpose == RUN_JUDGED) {
        findings->outcome = outcome;
        findings->inconsistency = was_split ? DIFFERS_WHEN_ALONE : VARIES_BY_RUN;
        free(findings->expected);
        findings->expected = copy_text(other);
    }
    free(run.output);
    free(other);
    free(difference);
    return differs;
}

static Trial try_smaller(const char *input, void *context) {
    Testing *testing = context;
    if (now() > testing->deadline)
        return TRIAL_OUT_OF_TIME;
    return input && differs_on(testing, input, RUN_JUDGED) ? TRIAL_FAILS : TRIAL_PASSES;
}

bool is_consistent_on(const CheckRequest *request, Findings *findings, const char *input) {
    Testing testing = {.request = request, .findings = findings, .answers_each_case = true};
    if (!differs_on(&testing, input, RUN_JUDGED))
        return true;
    findings->input = copy_text(input);
    return false;
}

void look_for_inconsistency(const CheckRequest *request, Findings *findings) {
    Task *task = findings->task;
    Testing testing = {.request = request,
                       .findings = findings,
                       .deadline =
                           plan_of(request->kind).goes_by_clock ? now() + MOST_SECONDS : INFINITY};
    for (uint64_t number = 0; !findings->input && number < INPUTS && now() < testing.deadline;
         number++) {
        int64_t size =
            number % 2 ? MAX(task->inputs.small_size, MIN(LARGER_SIZE, task->inputs.largest_size))
                       : task->inputs.small_size;
        Recipe recipe = {.family = ANY_FAMILY,
                         .size = size,
                         .settings = NULL,
                         .seed = request->seed,
                         .number = number,
                         .cases = CASES,
                         .may_be_impossible = true};
        char *input = task->inputs.make(task, recipe);
        if (input && (number < ORDINARY_INPUTS || differs_on(&testing, input, RUN_QUICK)) &&
            differs_on(&testing, input, RUN_JUDGED))
            findings->input = copy_text(input);
        free(input);
    }
    testing.deadline = now() + MOST_SECONDS;
    if (findings->input && !task->edits.shrink(task, &findings->input, try_smaller, &testing))
        findings->shrunk = SHRUNK_IN_PART;
}
