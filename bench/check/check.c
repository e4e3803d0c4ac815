#include "bench/check/steps.h"

#include "bench/problems/folder.h"
#include "bench/system/files.h"
#include "bench/system/messages.h"

#include <string.h>

enum { THIN_CASES = 300 };
#define WHOLE_FILE_SECONDS 2.0
#define EXCERPT_SECONDS 12.0
#define LEAST_SHRINKING_SECONDS 5.0

/* Keeps the input if it fails. */
static bool try_file(const CheckRequest *request, Findings *findings, const char *input,
                     const char *answer, double answer_seconds) {
    Task *task = findings->task;
    Attempt attempt = {request->limits.seconds, answer_seconds, .answer = answer};
    Expected expected = attempt_input(request, findings, input, attempt, &findings->outcome);
    if (expected.failure && request->input_path)
        note("the reference gives no answer for %s: %s", request->input_path, expected.failure);
    free(expected.failure);
    findings->cases += (uint64_t)task->methods.count_cases(task, input);
    findings->passed_a_file |= was_accepted(findings);
    if (!was_accepted(findings)) {
        findings->input = copy_text(input);
        findings->expected = answer ? copy_text(answer) : NULL;
    }
    return was_accepted(findings);
}

/* An answer from a file holds only for the input that it came with. */
static void shrink(const CheckRequest *request, Findings *findings) {
    Task *task = findings->task;
    char *original = copy_text(findings->input);
    if (findings->expected && findings->outcome.verdict == VERDICT_WA) {
        Expected own = task->methods.answer(task, original, WHOLE_FILE_SECONDS, RUN_JUDGED);
        if (!own.output && task->reference)
            find_failing_excerpt(request, findings, original, EXCERPT_SECONDS);
        free(own.output);
        free(own.failure);
    }
    if (task->reference || findings->outcome.verdict != VERDICT_WA)
        shrink_failure(request, findings, MAX(request->seconds, LEAST_SHRINKING_SECONDS));
    if (strcmp(original, findings->input) != 0) {
        free(findings->expected);
        findings->expected = NULL;
    }
    free(original);
}

static char *read_given_input(const CheckRequest *request, Findings *findings) {
    size_t size;
    char *raw = file_read_given(request->input_path, &size), *reason = NULL;
    Task *task = findings->task;
    char *input = task->methods.tidy(task, raw, size, &reason);
    for (const Format *other = task->generator ? task->generator->problem->formats : NULL;
         !input && findings->format_state == FORMAT_UNKNOWN && other && other->name; other++) {
        char *ignored = NULL;
        task = findings->task = task_in_format(task, other);
        input = task->methods.tidy(task, raw, size, &ignored);
        free(ignored);
    }
    char *objection = input ? task->methods.objection(task, input, strlen(input)) : reason;
    if (!input || (objection && task->folder))
        die("%s, %s", strcmp(request->input_path, "-") ? request->input_path : "standard input",
            objection);
    if (objection) {
        note("the %s judge would not send %s, so a right program may fail on it",
             task->format->name, request->input_path);
        findings->task = task_without_judge(task);
    }
    free(objection);
    if (objection != reason)
        free(reason);
    free(raw);
    return input;
}

static void try_given_input(const CheckRequest *request, Findings *findings) {
    char *input = read_given_input(request, findings);
    char *answer = findings->task->folder ? folder_answer_beside(request->input_path) : NULL;
    if (findings->solver->program)
        program_find_own_files(findings->solver->program, input, request->limits);
    bool passed = try_file(request, findings, input, answer,
                           request->shrinks_input ? WHOLE_FILE_SECONDS : request->limits.seconds);
    findings->coverage.elapsed = findings->outcome.ending.seconds;
    findings->coverage.unanswered = !findings->outcome.was_answered;
    if (request->shrinks_input && passed && !findings->outcome.was_answered)
        passed = !find_failing_excerpt(request, findings, input, EXCERPT_SECONDS);
    if (request->shrinks_input && !passed)
        shrink(request, findings);
    free(input);
    free(answer);
}

static void look_for_own_files(const CheckRequest *request, Findings *findings) {
    Task *task = findings->task;
    Recipe recipe = {.size = MIN(task->small_size, task->least_size + 3), .seed = request->seed};
    char *input = task->example_count  ? copy_text(task->examples[0].input)
                  : task->family_count ? task->methods.make(task, recipe)
                                       : NULL;
    if (input)
        program_find_own_files(findings->solver->program, input, request->limits);
    free(input);
}

static void try_everything(const CheckRequest *request, Findings *findings) {
    Task *task = findings->task;
    bool passed = true;
    for (int i = 0; passed && i < task->example_count; i++) {
        progress((double)i / task->example_count, "%s: the examples", findings->solver->name);
        passed = try_file(request, findings, task->examples[i].input, task->examples[i].answer,
                          WHOLE_FILE_SECONDS);
        findings->coverage.examples++;
        /* Under a format that is only a guess, a shrunk input would mislead. */
        if (!passed && findings->format_state != FORMAT_KNOWN && i == 0)
            return;
        if (findings->format_state == FORMAT_NEAREST)
            findings->format_state = FORMAT_KNOWN;
    }
    if (passed)
        run_streams(request, findings);
    if (findings->input)
        shrink(request, findings);
    else if (findings->warned_input)
        shrink_warning(request, findings);
}

void conclude_failure(const CheckRequest *request, Findings *findings) {
    Task *task = findings->task;
    Program *program = findings->solver->program;
    const Outcome *outcome = &findings->outcome;
    bool misbehaved = outcome->verdict == VERDICT_WA || outcome->verdict == VERDICT_RE;
    if (!findings->expected &&
        (task->generator || outcome->was_answered || strlen(findings->input) < 200))
        findings->expected = expected_output(request, task, findings->input);
    if (outcome->verdict == VERDICT_WA && findings->expected && !outcome->by_peer)
        task->methods.confirm(task, findings->input, findings->expected);
    if (outcome->verdict == VERDICT_WA && task->methods.explain && count_tokens(outcome->output) &&
        strlen(findings->input) < KEPT_BYTES)
        findings->explanation = task->methods.explain(task, findings->input, outcome->output);
    if (!program || (!misbehaved && outcome->verdict != VERDICT_TLE))
        return;
    if (outcome->verdict == VERDICT_RE && findings->expected && *outcome->output) {
        char *wrong = task->methods.judge(task, findings->input, findings->expected,
                                          outcome->output, RUN_JUDGED);
        findings->outcome.output_is_right = !wrong;
        free(wrong);
    }
    /* A crash, a wrong answer or an endless loop often comes of a stray access. */
    char *finding = !request->only_small && program_build_as(program, BUILD_TRACED)
                        ? sanitize_input(request, findings, findings->input)
                        : NULL;
    if (finding) {
        free(findings->warning);
        free(findings->warned_input);
        findings->warning = finding;
        findings->warned_input = NULL;
    }
    if (misbehaved && !findings->passed_a_file) {
        const char *flags = program->options.cflags;
        char *clues = formatted("%s %s", flags ? flags : "", outcome->errors);
        find_files_among(program, clues, strlen(clues), findings->input, request->limits,
                         findings->files_to_name);
        free(clues);
    }
}

Findings *check_solver(const CheckRequest *request, Solver *solver) {
    Findings *findings = lasting(allocate_zeroed(1, sizeof *findings));
    *findings = (Findings){.solver = solver, .task = request->task, .timed_family = -1};
    if (solver->program && !program_build(solver->program)) {
        findings->outcome.verdict = VERDICT_CE;
        findings->format_state = request->format_is_given ? FORMAT_KNOWN : FORMAT_UNKNOWN;
        return findings;
    }
    folder_try_out(request->task);
    if (solver->program && request->task->generator && !request->format_is_given)
        find_format(request, findings);
    else if (solver->program && !request->input_path)
        look_for_own_files(request, findings);
    (request->input_path ? try_given_input : try_everything)(request, findings);
    findings->passed_a_file |=
        findings->coverage.files[STREAM_EVERY] > 8 || findings->coverage.files[STREAM_SMALL] > 8;
    if (findings->input)
        conclude_failure(request, findings);
    progress_clear();
    return findings;
}

int families_at_largest(const Findings *findings) {
    int count = 0;
    for (int family = 0; family < MOST_FAMILIES; family++)
        count += findings->coverage.largest_seconds[family] > 0;
    return count;
}

bool coverage_is_thin(const Findings *findings) {
    const Task *task = findings->task;
    return findings->cases < THIN_CASES || !task->reference ||
           (task->is_described &&
            families_at_largest(findings) < MIN(task->family_count, MOST_FAMILIES));
}
