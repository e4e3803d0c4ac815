#include "bench/check/steps.h"
#include "solvers/common/hash.h"

#include <string.h>

enum { SANITIZED_SECONDS = 3 };

#define WARM_SECONDS 1.0

void outcome_of_run(Outcome *outcome, const Execution *run) {
    size_t errors = strlen(run->ending.errors);
    outcome->verdict = run->verdict;
    outcome->ending = run->ending;
    outcome->ending.errors = NULL;
    outcome->was_answered = outcome->by_peer = outcome->output_is_right = false;
    outcome->tokens_matched = 0;
    outcome->difference[0] = '\0';
    snprintf(outcome->output, KEPT_BYTES, "%.*s", KEPT_BYTES - 1, run->output);
    snprintf(outcome->errors, KEPT_BYTES, "%s",
             run->ending.errors + errors - MIN(errors, KEPT_BYTES - 1));
}

static char *peer_output(const CheckRequest *request, const Task *task, const char *input) {
    if (!request->peer)
        return NULL;
    Execution run = task_run(task, request->peer, input, request->limits, RUN_JUDGED);
    if (run.verdict == VERDICT_AC)
        return run.output;
    free(run.output);
    return NULL;
}

char *expected_output(const CheckRequest *request, Task *task, const char *input) {
    Expected expected = task->methods.answer(task, input, request->limits.seconds, RUN_JUDGED);
    free(expected.failure);
    return expected.output ? expected.output : peer_output(request, task, input);
}

static void judge(Task *task, const char *input, const char *answer, const char *output,
                  RunPurpose start, Outcome *outcome) {
    char *wrong = task->methods.judge(task, input, answer, output, start);
    outcome->was_answered = true;
    outcome->output_is_right = !wrong;
    if (!wrong)
        return;
    outcome->tokens_matched = compare_outputs(answer, output, (Leniency){0}).tokens_matched;
    snprintf(outcome->difference, sizeof outcome->difference, "%s", wrong);
    if (outcome->verdict == VERDICT_AC)
        outcome->verdict = VERDICT_WA;
    free(wrong);
}

static uint64_t hash_of_output(const Outcome *outcome) {
    return hash_text(outcome->verdict == VERDICT_WA ? VERDICT_AC : outcome->verdict,
                     outcome->output);
}

Expected attempt_input(const CheckRequest *request, const Findings *findings, const char *input,
                       Attempt attempt, Outcome *outcome) {
    enum { WARM_BYTES = 8 << 10 };
    Task *task = findings->task;
    Solver *solver = findings->solver;
    if (strnlen(input, WARM_BYTES) == WARM_BYTES)
        attempt.start = RUN_JUDGED;
    Expected expected = {.ran_out = true};
    if (!attempt.answer && attempt.answer_seconds > 0)
        expected = task->methods.answer(task, input, attempt.answer_seconds, attempt.start);
    char *peer = attempt.answer || expected.output ? NULL : peer_output(request, task, input);
    const char *answer = attempt.answer ? attempt.answer : peer ? peer : expected.output;
    if (!answer && attempt.needs_answer) {
        outcome_of_run(outcome, &(Execution){.ending.errors = "", .output = ""});
        return expected;
    }

    Limits limits = request->limits;
    bool warm = attempt.start == RUN_QUICK;
    limits.seconds = warm ? MIN(attempt.seconds, WARM_SECONDS) : attempt.seconds;
    Execution run = task_run(task, solver, input, limits, attempt.start);
    outcome_of_run(outcome, &run);
    if (answer && (run.verdict == VERDICT_AC || (run.verdict == VERDICT_RE && *run.output)))
        judge(task, input, answer, run.output, attempt.start, outcome);
    outcome->by_peer = peer;
    free(run.output);
    free(peer);
    free(expected.output);
    expected.output = NULL;
    bool was_the_limit = outcome->verdict == VERDICT_TLE && run.was_judged;
    if (outcome->verdict == VERDICT_AC || attempt.start != RUN_QUICK || was_the_limit)
        return expected;

    uint64_t when_warm = hash_of_output(outcome);
    bool timed_out = outcome->verdict == VERDICT_TLE;
    free(expected.failure);
    attempt.start = RUN_JUDGED;
    expected = attempt_input(request, findings, input, attempt, outcome);
    const Solver *changed = when_warm == hash_of_output(outcome) ? task->reference : solver;
    if (outcome->verdict == VERDICT_AC && !timed_out && changed && changed->program)
        changed->program->starts_fresh = true;
    return expected;
}

char *sanitize_input(const CheckRequest *request, const Findings *findings, const char *input) {
    Limits limits = request->limits;
    limits.seconds = SANITIZED_SECONDS;
    Execution run = task_run(findings->task, findings->solver, input, limits, RUN_TRACED);
    free(run.output);
    return sanitizer_finding(run.ending.errors, findings->solver->program->source);
}
