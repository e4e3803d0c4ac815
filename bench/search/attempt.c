#include "bench/search/attempt.h"

#include "bench/judging/exceptions.h"
#include "bench/output/terminal.h"
#include "bench/system/clock.h"
#include "bench/system/search_times.h"
#include "bench/system/workers.h"
#include "solvers/common/hash.h"

#include <string.h>

/* The most runs of one input: to see whether a failure comes back, to see whether ordinary
 * starts make the program fail, and to see whether the program fails every time. */
enum { MOST_RUNS = 600, MOST_ORDINARY_RUNS = 8, RUNS_TO_TRUST = 3 };

double overrun_for(double limit) {
    return MIN(OVERRUN_PART * limit, MOST_OVERRUN_SECONDS);
}

void outcome_of_run(Outcome *outcome, const Execution *run, Evidence evidence, Policy policy) {
    size_t errors = strlen(run->ending.errors);
    memset(outcome, 0, offsetof(Outcome, output));
    outcome->evidence = evidence;
    outcome->policy = policy;
    outcome->ending = run->ending;
    outcome->ending.errors = NULL;
    outcome->is_final = outcome->started_ordinarily = run->was_judged;
    outcome->output_hash = hash_text(0, run->output);
    snprintf(outcome->difference, sizeof outcome->difference, "%s",
             run->objection ? run->objection : "");
    snprintf(outcome->output, KEPT_BYTES, "%.*s", KEPT_BYTES - 1, run->output);
    snprintf(outcome->errors, KEPT_BYTES, "%s",
             run->ending.errors + errors - MIN(errors, KEPT_BYTES - 1));
}

/* Compares the output with the answer, and records the result in the outcome. */
static void judge(Task *task, const char *input, const char *answer, const char *output,
                  RunPurpose purpose, Outcome *outcome) {
    char *wrong = answer_can_blame(outcome->evidence.answer, outcome->policy)
                      ? oracle_judge(task, input, answer, output, purpose)
                      : oracle_objection(task, input, answer, output);
    snprintf(outcome->answer, sizeof outcome->answer, "%.*s", (int)sizeof outcome->answer - 1,
             answer);
    outcome->output_is_right = !wrong;
    outcome->excused_whole_number =
        !wrong && has_tolerance(task->grading.leniency) && !task->grading.checker_count &&
        compare_outputs(answer, output, task->grading.leniency).excused_whole_number;
    if (!wrong)
        return;
    outcome->is_final &= purpose == RUN_JUDGED || !task->grading.checker_count;
    outcome->tokens_matched = compare_outputs(answer, output, (Leniency){0}).tokens_matched;
    snprintf(outcome->difference, sizeof outcome->difference, "%s", wrong);
    outcome->evidence.output_differs = true;
    free(wrong);
}

/* Runs the reference under the sanitizers on this input. That takes a build and a slow run, so a
 * quick attempt leaves it to the full one that must follow. Once the reference has shown a flaw,
 * every attempt does it, so that shrinking avoids the inputs on which the reference is at fault. */
static void examine_reference(Task *task, const char *input, const char *answer, Care care,
                              Outcome *outcome) {
    const Program *reference = task->solvers.reference->program;
    if (!reference || !program_has_sanitizers(reference))
        return;
    if (care != CARE_FULL && !oracle_reference_has_flaws(task)) {
        outcome->is_final = false;
        return;
    }
    char *flaw = oracle_flaw_in_reference(task, input, answer);
    if (flaw) {
        outcome->evidence.answer = ANSWER_BY_UNSOUND_REFERENCE;
        snprintf(outcome->reference_flaw, sizeof outcome->reference_flaw, "%s", flaw);
    }
    free(flaw);
}

/* When the solver and the reference both crash on a short input, the likeliest cause is a rule
 * that the description lacks. A long input says nothing, since deep recursion can crash both.
 * Nor is the question asked where a validator has accepted the input. */
static bool crashes_reference_too(Task *task, const Solver *solver, const char *input,
                                  Attempt attempt) {
    const Solver *reference = task->solvers.reference;
    if (!task->rules.description_path || task->rules.validator_count > 0 || !reference ||
        !task->grading.compare || reference->program == solver->program || !fits_on_screen(input))
        return false;
    Ruling ruling =
        oracle_ask(task, (Question){.input = input,
                                    .seconds = QUICK_RUN_SECONDS,
                                    .purpose = attempt.care == CARE_FULL ? RUN_JUDGED : RUN_QUICK,
                                    .asker = solver,
                                    .deadline = attempt.deadline});
    bool has_crashed = ruling.reference_crashed;
    ruling_release(&ruling);
    return has_crashed;
}

/* Runs the solver and starts the outcome from that run. The caller frees the run's output. */
static Execution run_solver(const CheckRequest *request, const Findings *findings,
                            const char *input, Attempt attempt, Outcome *outcome) {
    Task *task = findings->task;
    Limits limits = request->limits;
    const Program *program = findings->solver->program;
    bool is_quick = attempt.care == CARE_QUICK && program && program_starts_quickly(program);
    limits.seconds = is_quick ? MIN(attempt.seconds, QUICK_RUN_SECONDS) : attempt.seconds;
    bool has_whole_limit = !is_quick && attempt.seconds >= request->limits.seconds;
    limits.overrun = has_whole_limit ? overrun_for(limits.seconds) : 0;
    Execution run =
        task->grading.run(task, findings->solver, input, limits, is_quick ? RUN_QUICK : RUN_JUDGED);
    bool is_just_over = has_whole_limit && run.end == END_OUT_OF_TIME && run.ending.ended_late;
    if (is_just_over) {
        free(run.output);
        worker_begin_alone();
        run = task->grading.run(task, findings->solver, input, limits, RUN_JUDGED);
        worker_end_alone();
    }
    outcome_of_run(outcome, &run, evidence_of_run(task, input, run.end), request->policy);
    outcome->was_run_alone = is_just_over;
    outcome->evidence.is_close_on_busy_machine = run.ending.ended_late && run.ending.was_crowded;
    outcome->is_final &= run.end != END_OUT_OF_TIME || limits.seconds == attempt.seconds;
    return run;
}

/* The oracle's time limit. It is 0 if the run failed, or the attempt does not ask for an answer. */
static double seconds_for_answer(Attempt attempt, const Execution *run) {
    if (exited_well(run->end) && attempt.answer_seconds > 0)
        return MAX(attempt.answer_seconds, ANSWER_FACTOR * run->ending.seconds);
    return 0;
}

static void note_ruling(const Ruling *ruling, Outcome *outcome) {
    outcome->evidence.answer = ruling->voucher;
    outcome->witness = ruling->witness;
    outcome->is_final &= ruling->was_judged;
    outcome->reference_crashed = ruling->reference_crashed;
    snprintf(outcome->reference_failure, sizeof outcome->reference_failure, "%s",
             ruling->failure ? ruling->failure : "");
}

/* A constant in the output may be just the largest answer that the problem has. But then a slightly
 * smaller input gives less, whereas an infinity that is too small stays the same. So the constant
 * counts only if the solver prints it for such an input too. */
static OutputTraits traits_of_run(const CheckRequest *request, const Findings *findings,
                                  const char *input, const char *output, double deadline) {
    Task *task = findings->task;
    OutputTraits traits = traits_of_output(input, output, &findings->constants);
    char *reduced =
        traits.constant && task->edits.reduce ? task->edits.reduce(task, input, deadline) : NULL;
    Execution run = {0};
    if (reduced)
        run = task->grading.run(task, findings->solver, reduced, request->limits, RUN_QUICK);
    if (!reduced || run.end != END_WELL || greatest_whole_number(run.output) != traits.constant)
        traits.constant = 0;
    free(run.output);
    free(reduced);
    return traits;
}

void hold_to_expectations(const Task *task, Outcome *outcome) {
    outcome->surprise = oracle_surprise(task, &outcome->traits);
    if (outcome->surprise == SURPRISE_NONE)
        return;
    outcome->evidence.answer = ANSWER_BY_EXPECTATION;
    outcome->evidence.output_differs = true;
    /* A program that prints a stack trace in place of its answer has crashed, even if it caught
     * the exception itself. The oracle may have overwritten the run's own standard error. */
    if (outcome->surprise == SURPRISE_EMPTY && has_stack_trace(outcome->errors))
        outcome->evidence.end = END_THREAD_CRASHED;
}

/* Asks the oracle for the answer, and adds to the outcome how the run's output compares with it. */
static void check_output(const CheckRequest *request, const Findings *findings, const char *input,
                         Attempt attempt, const Execution *run, Outcome *outcome) {
    Task *task = findings->task;
    RunPurpose purpose = attempt.care == CARE_FULL ? RUN_JUDGED : RUN_QUICK;
    double answer_seconds = seconds_for_answer(attempt, run), asked_at = now();
    Ruling ruling = oracle_ask(task, (Question){.input = input,
                                                .seconds = answer_seconds,
                                                .purpose = purpose,
                                                .measure = attempt.measure,
                                                .asker = findings->solver,
                                                .own_output = run->output,
                                                .given = attempt.answer,
                                                .deadline = attempt.deadline});
    note_ruling(&ruling, outcome);
    outcome->seconds_in_vain = ruling.voucher == ANSWER_NONE ? now() - asked_at : 0;
    if (ruling.voucher != ANSWER_NONE && task->grading.compare &&
        (exited_well(run->end) || (run->end == END_CRASHED && *run->output)))
        judge(task, input, ruling.output, run->output, purpose, outcome);
    if (ruling.voucher == ANSWER_BY_REFERENCE && failure_of(outcome) == VERDICT_WA &&
        exited_well(run->end))
        examine_reference(task, input, ruling.output, attempt.care, outcome);
    if (ruling.voucher == ANSWER_NONE && exited_well(run->end))
        outcome->traits = traits_of_run(request, findings, input, run->output, attempt.deadline);
    if (answer_seconds > 0)
        hold_to_expectations(task, outcome);
    ruling_release(&ruling);
}

void attempt_input(const CheckRequest *request, const Findings *findings, const char *input,
                   Attempt attempt, Outcome *outcome) {
    Execution run = run_solver(request, findings, input, attempt, outcome);
    if (run.end == END_CRASHED && outcome->evidence.input == INPUT_BY_RULES &&
        crashes_reference_too(findings->task, findings->solver, input, attempt))
        outcome->evidence.input = INPUT_CRASHES_REFERENCE;
    check_output(request, findings, input, attempt, &run, outcome);
    free(run.output);
}

/* Runs the solver repeatedly, until `most_runs` runs are made, `enough` have failed, or the time
 * is up. Returns the number of failures. `failing` gets the outcome of the last failure, if any. */
static int count_failures(const CheckRequest *request, const Findings *findings, const char *input,
                          int most_runs, int enough, int *runs, Outcome *failing) {
    const Example *example = task_example(findings->task, input);
    Attempt attempt = {.seconds = request->limits.seconds,
                       .answer_seconds = request->limits.seconds,
                       .answer = example ? example->answer : NULL};
    int failures = 0;
    double start = now();
    for (*runs = 0; *runs < most_runs && failures < enough &&
                    now() - start < (most_runs == RUNS_TO_TRUST ? TRUST_SECONDS : RERUN_SECONDS);
         ++*runs) {
        Outcome outcome;
        attempt_input(request, findings, input, attempt, &outcome);
        failures += verdict_of(&outcome) != VERDICT_AC;
        if (verdict_of(&outcome) != VERDICT_AC)
            *failing = outcome;
    }
    return failures;
}

void settle_failure(const CheckRequest *request, const Findings *findings, const char *input,
                    Attempt attempt, Outcome *outcome) {
    if (outcome->is_final)
        return;
    Task *task = findings->task;
    Outcome quick = *outcome;
    attempt = (Attempt){.seconds = attempt.seconds,
                        .answer_seconds = 2 * attempt.answer_seconds + 1,
                        .answer = attempt.answer,
                        .measure = quick.evidence.end == END_OUT_OF_TIME ? attempt.measure : NULL};
    attempt_input(request, findings, input, attempt, outcome);
    /* Either one of the programs fails only sometimes, or a quick start changes what it does. */
    if (verdict_of(outcome) == VERDICT_AC && quick.evidence.end != END_OUT_OF_TIME) {
        const Solver *changed =
            strcmp(quick.output, outcome->output) ? findings->solver : task->solvers.reference;
        if (!changed)
            return;
        if (changed == findings->solver)
            count_failures(request, findings, input, MOST_RUNS, 1, &(int){0}, outcome);
        if (changed->program)
            changed->program->starts_fresh = true;
    }
}

bool fails_every_time(const CheckRequest *request, Findings *findings) {
    int runs, more_runs;
    Outcome *outcome = &findings->outcome;
    int failures = count_failures(request, findings, findings->input, RUNS_TO_TRUST, INT32_MAX,
                                  &runs, outcome);
    if (failures == runs)
        return true;
    failures += count_failures(request, findings, findings->input, MOST_RUNS - runs - 1, INT32_MAX,
                               &more_runs, outcome);
    findings->failed_runs = 1 + failures;
    findings->runs = 1 + runs + more_runs;
    return false;
}

void compare_with_ordinary_start(const CheckRequest *request, const Findings *findings,
                                 const char *input, Attempt attempt, Outcome *outcome) {
    Outcome ordinary, again;
    attempt_input(request, findings, input,
                  (Attempt){.seconds = attempt.seconds, .care = CARE_TIMED}, &ordinary);
    if (verdict_of(&ordinary) == VERDICT_AC && ordinary.output_hash == outcome->output_hash)
        return;
    /* A program that draws random numbers differs from one quick start to the next as well. */
    attempt_input(request, findings, input,
                  (Attempt){.seconds = attempt.seconds, .care = CARE_QUICK}, &again);
    findings->solver->program->starts_fresh |= again.output_hash == outcome->output_hash;
    if (verdict_of(&ordinary) == VERDICT_AC && is_proof(outcome->evidence.answer))
        count_failures(request, findings, input, MOST_ORDINARY_RUNS, 1, &(int){0}, outcome);
    else if (verdict_of(&ordinary) != VERDICT_AC)
        *outcome = ordinary;
}
