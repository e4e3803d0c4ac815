/* Finds which format a program uses, and which format a file is in. A program can pass a sample
 * by luck, since many answers are the same small number, so a few generated inputs (probes) are
 * run too. */
#include "bench/check/steps.h"
#include "bench/system/files.h"
#include "bench/system/messages.h"
#include "solvers/common/hash.h"

#include <string.h>

/* The number of probes, and the points that a format scores for a passed sample and a passed
 * probe. */
enum { PROBES = 4, SAMPLE_PASSED = 100, PROBE_PASSED = 30 };
#define PROBE_SECONDS 2.0

typedef struct {
    const CheckRequest *request;
    Findings *findings;
    KeySet behaviours; /* hashes of the different outputs that the program has printed */
    /* The same, for only the format that is being scored. */
    KeySet in_this_format;
    bool passed, timed_out, explained_a_crash;
} Probing;

/* Scores how close the program comes to using the format, on one input. A right output scores
 * `for_passing`. A wrong one scores at most 4, so that all the near misses together are worth
 * less than one pass. */
static int score_file(Probing *probing, const char *input, int for_passing) {
    Task *task = probing->findings->task;
    char *answer = oracle_answer(task, input, PROBE_SECONDS);
    Outcome outcome;
    Attempt attempt = {.seconds = MIN(probing->request->limits.seconds, PROBE_SECONDS),
                       .answer = answer};
    attempt_input(probing->request, probing->findings, input, attempt, &outcome);
    probing->passed = outcome.output_is_right;
    probing->timed_out = outcome.evidence.end == END_OUT_OF_TIME;
    key_add(&probing->behaviours, hash_text(0, outcome.output));
    key_add(&probing->in_this_format, hash_text(0, outcome.output));
    probing->explained_a_crash |= outcome.evidence.end == END_CRASHED && *outcome.errors;
    int nearness = (verdict_of(&outcome) == VERDICT_WA) + (outcome.tokens_matched > 0) +
                   2 * (count_tokens(outcome.output) == count_tokens(answer));
    free(answer);
    return probing->passed ? for_passing : nearness;
}

static int score_format(Probing *probing, bool *passes_sample) {
    const CheckRequest *request = probing->request;
    Task *task = probing->findings->task;
    int score = 0;
    probing->timed_out = probing->explained_a_crash = false;
    const Strategy *small = strategy_with(strategies_of(task), STRATEGY_SMALL);
    for (int probe = task->examples.count ? -1 : 0, first = probe;
         probe < PROBES && !probing->timed_out; probe++) {
        char *input = probe < 0 ? copy_text(task->examples.each[0].input)
                                : small->make(small, &(Drawing){.task = task,
                                                                .seed = request->seed,
                                                                .number = (uint64_t)probe});
        if (input && probe == first)
            program_find_own_files(probing->findings->solver->program, input, request->limits);
        score += input ? score_file(probing, input, probe < 0 ? SAMPLE_PASSED : PROBE_PASSED) : 0;
        *passes_sample = probe == first ? probing->passed : *passes_sample;
        free(input);
    }
    /* A program that prints the same for every input cannot read this format, whatever it got
     * right by luck. A format in which it at least crashes with a message is a better guess. */
    if (probing->in_this_format.count <= 1 && score < SAMPLE_PASSED + PROBES * PROBE_PASSED)
        score = probing->explained_a_crash;
    key_set_clear(&probing->in_this_format);
    return score;
}

void find_format(const CheckRequest *request, Findings *findings) {
    Probing probing = {.request = request, .findings = findings};
    Task *best = request->task;
    int best_score = -1;
    for (const Format *format = best->formats->all;
         format->name && best_score < SAMPLE_PASSED + PROBES * PROBE_PASSED; format++) {
        findings->task = request->task->formats->in_format(request->task, format);
        bool passes_sample = false;
        int score = score_format(&probing, &passes_sample);
        if (score > best_score) {
            best_score = score;
            best = findings->task;
            findings->format_state = passes_sample ? FORMAT_KNOWN : FORMAT_NEAREST;
        }
    }
    findings->task = best;
    if (probing.behaviours.count <= 1 && best_score < SAMPLE_PASSED + PROBES * PROBE_PASSED)
        findings->format_state = FORMAT_UNKNOWN;
    if (findings->format_state == FORMAT_KNOWN)
        note("%s speaks the %s format",
             findings->solver->program->source ? findings->solver->name : "the program",
             task_format_name(best));
    key_set_clear(&probing.behaviours);
}

char *read_given_input(Findings *findings, const char *path) {
    size_t size;
    char *raw = file_read_given(path, &size), *reason = NULL;
    Task *task = findings->task;
    char *input = task->rules.tidy(task, raw, size, &reason);
    for (const Format *other = task->formats ? task->formats->all : NULL;
         !input && findings->format_state == FORMAT_UNKNOWN && other && other->name; other++) {
        char *ignored = NULL;
        task = findings->task = task->formats->in_format(task, other);
        input = task->rules.tidy(task, raw, size, &ignored);
        free(ignored);
    }
    char *objection = input ? task->rules.objection(task, input, strlen(input)) : reason;
    if (!input || (objection && !task->formats))
        die("%s, %s", strcmp(path, "-") ? path : "standard input", objection);
    if (objection) {
        note("the %s judge would not send %s, so a right program may fail on it",
             task_format_name(task), path);
        findings->task = task_without_limits(task);
    }
    free(objection);
    if (objection != reason)
        free(reason);
    free(raw);
    return input;
}
