#include "bench/check/check.h"

#include "bench/check/steps.h"
#include "bench/output/terminal.h"
#include "bench/problems/hints.h"
#include "bench/problems/test_files.h"
#include "bench/search/remembered.h"
#include "bench/system/files.h"
#include "bench/system/messages.h"
#include "bench/system/search_times.h"

#include <string.h>

/* Returns whether the solver passes the file. If not, the file becomes the findings' failing
 * input. */
static bool try_file(const CheckRequest *request, Findings *findings, Example file,
                     double answer_seconds, Care care) {
    Task *task = findings->task;
    Outcome *outcome = &findings->outcome;
    Attempt attempt = {.seconds = request->limits.seconds,
                       .answer_seconds = answer_seconds,
                       .answer = file.answer,
                       .care = care};
    attempt_input(request, findings, file.input, attempt, outcome);
    if (!was_accepted(findings))
        settle_failure(request, findings, file.input, attempt, outcome);
    findings->cases += (uint64_t)task->measures.measure(task, file.input, 0).cases;
    findings->passed_a_file |= was_accepted(findings);
    findings->passed.has_compared |= is_proof(outcome->evidence.answer);
    findings->passed.excused_whole_number |= outcome->excused_whole_number;
    if (!was_accepted(findings)) {
        findings->input = copy_text(file.input);
        findings->input_name = file.name;
        findings->expected =
            outcome->evidence.answer == ANSWER_BY_FILE ? copy_text(file.answer) : NULL;
    }
    return was_accepted(findings);
}

void try_patiently(const CheckRequest *request, Findings *findings, const char *input) {
    progress(1, "%s: waiting for the reference on a large input", findings->solver->name);
    findings->recipe = (Recipe){0};
    uint64_t cases = findings->cases;
    try_file(request, findings, (Example){.input = input}, PATIENT_ANSWER_SECONDS, CARE_FULL);
    findings->cases = cases; /* the input stands for one that the search has counted */
}

/* Shrinks the failing input, where that is possible and useful. An expected output that came
 * from a file is dropped if the input changes, since it holds only for the original. */
static void shrink(const CheckRequest *request, Findings *findings) {
    Task *task = findings->task;
    Verdict verdict = failure_of(&findings->outcome);
    if ((verdict == VERDICT_WA || verdict == VERDICT_RE) && !fails_every_time(request, findings) &&
        !enlarge_unsteady_crash(request, findings))
        return;
    if (!is_worth_shrinking(task, findings->input) ||
        decision_on(&findings->outcome).reason == REASON_BUSY_MACHINE ||
        (findings->expected && verdict == VERDICT_DISPUTED))
        return;
    char *original = copy_text(findings->input);
    if (findings->expected && verdict == VERDICT_WA && task->solvers.reference) {
        char *own = oracle_answer(task, original, WHOLE_FILE_SECONDS);
        if (!own)
            find_failing_excerpt(request, findings, original, EXCERPT_SECONDS);
        free(own);
    }
    bool is_repeatable =
        !plan_of(request->kind).goes_by_clock && !has_run_out(findings->outcome.evidence.end);
    double least = is_repeatable ? COUNTED_SHRINKING_SECONDS : LEAST_SHRINKING_SECONDS;
    bool knew_of_flaws = oracle_reference_has_flaws(task);
    shrink_failure(request, findings, MAX(request->seconds, least));
    /* Shrinking has led to an input on which the reference itself has a flaw. A second pass checks
     * the reference at each step, and so avoids such inputs. */
    if (!knew_of_flaws && oracle_reference_has_flaws(task))
        shrink_failure(request, findings, MAX(request->seconds, least));
    if (strcmp(original, findings->input) != 0) {
        free(findings->expected);
        findings->expected = NULL;
    }
    free(original);
}

/* Looks for the signs of a mistake that need no answer. */
static void look_for_signs_on(const CheckRequest *request, Findings *findings, const char *input) {
    if (!task_can_judge(findings->task))
        look_for_inconsistency_on(request, findings, input);
    else if (has_usual_output_on(request, findings, input))
        look_for_narrowing_on(request, findings, input);
}

static void try_given_inputs(const CheckRequest *request, Findings *findings) {
    Outcome slowest = findings->outcome;
    for (int i = 0; was_accepted(findings) && i < request->input_paths.count; i++) {
        const char *path = request->input_paths.words[i];
        char *input = read_given_input(findings, path);
        char *answer = findings->task->home ? answer_beside(path) : NULL;
        const Example *same = task_example(findings->task, input);
        if (!answer && same && same->answer)
            answer = copy_text(same->answer);
        /* A file with its answer beside it is a test, and so known to be legal. */
        if (answer && !same)
            APPEND(findings->task->examples.each, findings->task->examples.count,
                   (Example){.name = path,
                             .input = lasting(copy_text(input)),
                             .answer = lasting(copy_text(answer)),
                             .label = path});
        if (findings->solver->program && findings->task->grading.allows_own_files && i == 0)
            program_find_own_files(findings->solver->program, input, request->limits);
        bool passed =
            try_file(request, findings, (Example){.name = path, .input = input, .answer = answer},
                     request->shrinks_input ? WHOLE_FILE_SECONDS
                                            : MAX(request->limits.seconds, PATIENT_ANSWER_SECONDS),
                     CARE_FULL);
        bool is_unanswered = passed && findings->outcome.evidence.answer == ANSWER_NONE;
        if (*findings->outcome.reference_failure)
            note("the reference gives no answer for %s: %s", path,
                 findings->outcome.reference_failure);
        findings->passed.elapsed += findings->outcome.ending.seconds;
        findings->passed.unanswered += is_unanswered;
        slowest =
            findings->outcome.ending.seconds > slowest.ending.seconds ? findings->outcome : slowest;
        if (request->shrinks_input && is_unanswered)
            passed = !find_failing_excerpt(request, findings, input, EXCERPT_SECONDS);
        if (request->shrinks_input && !passed)
            shrink(request, findings);
        if (passed)
            look_for_flaw_on(request, findings, input);
        if (passed && is_unanswered && was_accepted(findings))
            look_for_signs_on(request, findings, input);
        if (passed && !was_accepted(findings))
            findings->input_name = path;
        free(input);
        free(answer);
    }
    if (was_accepted(findings))
        findings->outcome = slowest;
}

static void look_for_own_files(const CheckRequest *request, Findings *findings) {
    Task *task = findings->task;
    if (task_probe_input(task))
        program_find_own_files(findings->solver->program, task_probe_input(task), request->limits);
}

/* After a program is edited, the input that it failed on last time is the likeliest to fail
 * again. That input has been shrunk already, so the verdict comes at once. */
static bool still_fails(const CheckRequest *request, Findings *findings) {
    Task *task = findings->task;
    char *input =
        !plan_of(request->kind).uses_earlier_inputs || findings->format_state != FORMAT_KNOWN
            ? NULL
            : last_counterexample(task, findings->solver);
    Attempt attempt = {.seconds = MIN(request->limits.seconds, 1),
                       .answer_seconds = WHOLE_FILE_SECONDS,
                       .care = CARE_FULL};
    Outcome outcome = {0};
    if (input)
        attempt_input(request, findings, input, attempt, &outcome);
    if (verdict_of(&outcome) != VERDICT_WA || !is_proof(outcome.evidence.answer)) {
        free(input);
        return false;
    }
    findings->outcome = outcome;
    findings->input = input;
    findings->cases += (uint64_t)task->measures.measure(task, input, 0).cases;
    findings->failed_as_before = true;
    return true;
}

/* An example on which the output differs, where only a checker could say whether it is wrong. */
typedef struct {
    const Example *example; /* NULL if there is none */
    Outcome outcome;
} OpenExample;

void drop_failure(Findings *findings) {
    free(findings->input);
    free(findings->expected);
    findings->input = findings->expected = NULL;
    findings->input_name = NULL;
    findings->outcome = (Outcome){0};
}

/* Returns false if the program fails an example. The first example whose output is only disputed is
 * kept in `open`, and the check goes on, since a crash can be found without a checker. */
static bool try_examples(const CheckRequest *request, Findings *findings, OpenExample *open) {
    const TaskExamples *examples = &findings->task->examples;
    for (int i = 0; !request->skips_examples && i < examples->count; i++) {
        const Example *example = &examples->each[i];
        progress((double)i / examples->count, "%s: the examples", findings->solver->name);
        bool passed = try_file(request, findings, *example, WHOLE_FILE_SECONDS,
                               i > 0 && fits_on_screen(example->input) ? CARE_QUICK : CARE_FULL);
        if (i == 0)
            findings->starting_seconds = findings->outcome.ending.seconds;
        if (findings->format_state == FORMAT_NEAREST && (passed || i > 0))
            findings->format_state = FORMAT_KNOWN;
        if (!passed && failure_of(&findings->outcome) != VERDICT_DISPUTED)
            return false;
        if (!passed && !open->example)
            *open = (OpenExample){example, findings->outcome};
        if (!passed)
            drop_failure(findings);
    }
    return true;
}

/* Makes the disputed example the one to report, unless the search has found a graver failure. */
static void return_to_example(Findings *findings, const OpenExample *open) {
    const Example *example = open->example;
    if (!example || (findings->input && failure_of(&findings->outcome) != VERDICT_DISPUTED))
        return;
    drop_failure(findings);
    findings->outcome = open->outcome;
    findings->input = copy_text(example->input);
    findings->input_name = example->name;
    findings->expected = example->answer ? copy_text(example->answer) : NULL;
    findings->recipe = (Recipe){0};
}

static void try_everything(const CheckRequest *request, Findings *findings) {
    Task *task = findings->task;
    OpenExample open = {0};
    bool passed = try_examples(request, findings, &open);
    /* Under a format that is only a guess, a shrunk input would mislead. */
    if (!passed && findings->format_state != FORMAT_KNOWN)
        return;
    if (passed && still_fails(request, findings))
        return;
    if (passed)
        search_for_failure(request, findings);
    if (findings->flawed_input)
        settle_flaw(request, findings,
                    findings->flaw.kind > FLAW_MINOR ? LEAST_SHRINKING_SECONDS
                                                     : WARNING_SHRINKING_SECONDS);
    if (findings->input && is_unusual(&findings->outcome))
        settle_unusual_output(request, findings);
    return_to_example(findings, &open);
    if (findings->input && failure_of(&findings->outcome) != VERDICT_UB &&
        !is_unusual(&findings->outcome))
        shrink(request, findings);
    else if (!findings->input && plan_of(request->kind).checks_more_than_answers &&
             task->inputs.origin == FROM_DESCRIPTION)
        look_for_narrowing(request, findings);
    if (!findings->input && plan_of(request->kind).checks_more_than_answers &&
        !task_can_judge(task) && task->inputs.family_count && task->inputs.origin != FROM_TESTS)
        look_for_inconsistency(request, findings);
}

static void find_expected_output(const CheckRequest *request, Findings *findings) {
    enum { SHORT_INPUT = 2000 };
    const Outcome *outcome = &findings->outcome;
    if (findings->expected || outcome->evidence.answer == ANSWER_BY_CHECKER ||
        outcome->evidence.answer == ANSWER_BY_EXPECTATION)
        return;
    /* After a crash or a time-out, the expected output is only for display, so it is not worth a
     * long wait. */
    bool is_needed = outcome->evidence.answer != ANSWER_NONE;
    double seconds = is_needed ? request->limits.seconds : 1;
    if (outcome->witness)
        findings->expected =
            oracle_witness_output(findings->task, outcome->witness, findings->input);
    else if (is_needed || findings->task->formats || strlen(findings->input) < SHORT_INPUT)
        findings->expected =
            oracle_answer(findings->task, findings->input, MAX(seconds, WHOLE_FILE_SECONDS));
}

/* When an output differs from the reference's, checks whether it is the reference that is wrong. */
static void question_the_reference(Findings *findings) {
    Task *task = findings->task;
    Outcome *outcome = &findings->outcome;
    Evidence *evidence = &outcome->evidence;
    if (!exited_well(evidence->end) || !findings->expected ||
        (evidence->answer != ANSWER_BY_REFERENCE &&
         evidence->answer != ANSWER_BY_UNSOUND_REFERENCE))
        return;
    if (verdict_of(outcome) == VERDICT_WA)
        oracle_confirm(task, findings->input, findings->expected,
                       strlen(outcome->output) < KEPT_BYTES - 1 ? outcome->output : NULL);
    Appeal appeal = oracle_appeal(task, findings->input, findings->expected, evidence->answer,
                                  findings->solver);
    evidence->answer = appeal.voucher;
    findings->outvoted_reference = appeal.reference_is_outvoted;
    if (!is_proof(appeal.voucher) && appeal.voucher != ANSWER_BY_UNSOUND_REFERENCE)
        outcome->witness = task->solvers.reference;
}

void conclude_failure(const CheckRequest *request, Findings *findings) {
    Task *task = findings->task;
    Program *program = findings->solver->program;
    Outcome *outcome = &findings->outcome;
    bool misbehaved = failure_of(outcome) == VERDICT_WA || failure_of(outcome) == VERDICT_RE;
    if (task->rules.oddity && is_promised_right(findings->solver))
        findings->oddity = task->rules.oddity(task, findings->input);
    if (failure_of(outcome) == VERDICT_UB)
        return;
    find_expected_output(request, findings);
    question_the_reference(findings);
    findings->solver->has_failed |=
        verdict_of(outcome) == VERDICT_WA && is_proof(outcome->evidence.answer);
    if (failure_of(outcome) == VERDICT_WA && task->grading.explain &&
        count_tokens(outcome->output) && strlen(findings->input) < KEPT_BYTES)
        findings->explanation = task->grading.explain(task, findings->input, outcome->output);
    if (!program || failure_of(outcome) == VERDICT_MLE || failure_of(outcome) == VERDICT_OLE)
        return;
    if (failure_of(outcome) == VERDICT_RE && findings->expected && *outcome->output)
        outcome->output_is_right =
            oracle_agrees(task, findings->input, findings->expected, outcome->output);
    /* A crash, a wrong answer or an endless loop is often caused by an access out of bounds. */
    if (plan_of(request->kind).checks_more_than_answers && !findings->failed_as_before &&
        program_has_sanitizers(program) && program_build_as(program, BUILD_TRACED)) {
        Flaw flaw = explain_flaw(request, findings, findings->input, NULL);
        if (flaw.kind != FLAW_NONE || !findings->flawed_input) {
            free(findings->flawed_input);
            findings->flaw = flaw;
            findings->flawed_input = NULL;
        }
    }
    if (misbehaved && !findings->passed_a_file && task->grading.allows_own_files) {
        const char *flags = program->options.cflags;
        char *clues = formatted("%s %s", flags ? flags : "", outcome->errors);
        find_files_among(program, clues, strlen(clues), findings->input, request->limits,
                         findings->files_to_name);
        free(clues);
    }
}

static Findings *finish(const CheckRequest *request, Findings *findings) {
    if (findings->input && is_unusual(&findings->outcome))
        explain_unusual_output(request, findings);
    if (findings->input)
        conclude_failure(request, findings);
    /* A flaw on the failing input itself needs no input of its own. */
    if (findings->input && findings->flawed_input &&
        strcmp(findings->input, findings->flawed_input) == 0) {
        free(findings->flawed_input);
        findings->flawed_input = NULL;
    }
    if (findings->solver->program)
        program_rest(findings->solver->program);
    progress_clear();
    return findings;
}

Findings *check_solver(const CheckRequest *request, Solver *solver) {
    Findings *findings = lasting(allocate_zeroed(1, sizeof *findings));
    *findings = (Findings){.solver = solver,
                           .task = request->task,
                           .timed_family = -1,
                           .places = allocate_shared(FLAW_PLACES * sizeof(FlawPlace))};
    if (solver->program && !program_build(solver->program)) {
        findings->outcome.evidence.end = END_NOT_COMPILED;
        findings->format_state = request->format_is_given ? FORMAT_KNOWN : FORMAT_UNKNOWN;
        return findings;
    }
    task_prepare(request->task);
    findings->constants = possible_infinities(solver, request->task->solvers.reference);
    if (solver->program && request->task->formats && !request->format_is_given)
        find_format(request, findings);
    else if (solver->program && request->input_paths.count == 0 &&
             request->task->grading.allows_own_files)
        look_for_own_files(request, findings);
    if (request->input_paths.count)
        try_given_inputs(request, findings);
    else
        try_everything(request, findings);
    return finish(request, findings);
}

void check_one_more(const CheckRequest *request, Findings *findings, const char *input) {
    if (!try_file(request, findings, (Example){.input = input}, WHOLE_FILE_SECONDS, CARE_FULL))
        shrink(request, findings);
    finish(request, findings);
}

void require_enough_evidence(const Findings *findings) {
    if (was_accepted(findings) && findings->unmet)
        die("%s gets no verdict, since %s%s", findings->solver->name, findings->unmet,
            findings->lacked_inputs ? "; write a generator whose inputs the validator accepts"
                                    : "");
}

bool has_few_cases(const Findings *findings) {
    const PassedInputs *passed = &findings->passed;
    bool is_every_input = findings->task->inputs.small_files_are_all && findings->gaps.count == 0 &&
                          passed->unanswered == 0;
    uint64_t checked_cases = findings->cases - MIN(findings->cases, passed->unchecked_cases);
    return checked_cases < THIN_CASES && !is_every_input;
}

const char *why_evidence_is_thin(const Findings *findings) {
    if (!task_can_judge(findings->task))
        return "nothing can tell whether an output is right";
    if (oracle_crashes(findings->task) > 0)
        return "the reference crashed";
    if (findings->narrows_unchecked)
        return "the warning above may mean a wrong answer that the reference is too slow to show";
    if (has_few_cases(findings))
        return lasting(formatted("fewer than %d cases had their answers checked", THIN_CASES));
    return findings->missed_largest ? "some of the largest inputs were not run" : NULL;
}
