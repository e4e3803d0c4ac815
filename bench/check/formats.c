/* Which format a program speaks. A sample can be passed by luck, since so many answers are 3, so a
 * few generated files go with it. */
#include "bench/check/steps.h"
#include "bench/system/messages.h"
#include "solvers/common/hash.h"

#include <limits.h>

enum { PROBES = 4, SAMPLE_PASSED = 100, PROBE_PASSED = 30 };
#define PROBE_SECONDS 2.0

typedef struct {
    const CheckRequest *request;
    Findings *findings;
    KeySet behaviours; /* the different things that it has been seen to do */
    bool passed, timed_out;
} Probing;

/* How near the program comes to speaking the format. Only a right output scores more than 20. */
static int score_file(Probing *probing, const char *input, int for_passing) {
    Task *task = probing->findings->task;
    char *answer = expected_output(probing->request, task, input);
    Outcome outcome;
    Attempt attempt = {MIN(probing->request->limits.seconds, PROBE_SECONDS), .answer = answer};
    attempt_input(probing->request, probing->findings, input, attempt, &outcome);
    probing->passed = outcome.output_is_right;
    probing->timed_out = outcome.verdict == VERDICT_TLE;
    key_add(&probing->behaviours, hash_text(0, outcome.output));
    int nearness = (outcome.verdict == VERDICT_WA) + (outcome.tokens_matched > 0) +
                   2 * (count_tokens(outcome.output) == count_tokens(answer));
    free(answer);
    return probing->passed ? for_passing : nearness;
}

static int score_format(Probing *probing, bool *passes_sample) {
    const CheckRequest *request = probing->request;
    Task *task = probing->findings->task;
    int score = 0;
    probing->timed_out = false;
    for (int probe = task->example_count ? -1 : 0, first = probe;
         probe < PROBES && !probing->timed_out; probe++) {
        char *input = probe < 0 ? copy_text(task->examples[0].input)
                                : stream_input(task, request->seed, STREAM_SMALL, (uint64_t)probe,
                                               task->small_size, INT_MAX);
        if (input && probe == first)
            program_find_own_files(probing->findings->solver->program, input, request->limits);
        score += input ? score_file(probing, input, probe < 0 ? SAMPLE_PASSED : PROBE_PASSED) : 0;
        *passes_sample = probe == first ? probing->passed : *passes_sample;
        free(input);
    }
    return score;
}

void find_format(const CheckRequest *request, Findings *findings) {
    Probing probing = {.request = request, .findings = findings};
    Task *best = request->task;
    int best_score = -1;
    for (const Format *format = best->generator->problem->formats;
         format->name && best_score < SAMPLE_PASSED + PROBES * PROBE_PASSED; format++) {
        findings->task = task_in_format(request->task, format);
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
             best->format->name);
    key_set_clear(&probing.behaviours);
}
