/* Which format a program speaks. A sample can be passed by luck, since so many answers are 3, so a
 * few generated files go with it. */
#include "bench/check/checking.h"
#include "bench/output/terminal.h"
#include "bench/system/interrupt.h"

enum { PROBES = 4, SAMPLE_PASSED = 100, PROBE_PASSED = 30, PROBE_SECONDS = 2 };

/* How near the program comes to speaking the format. Only passing scores more than 20. */
static int score_file(Checking *checking, const Source *source, Batch batch, int for_passing,
                      Outcome *outcome) {
    Attempt attempt = {&checking->program.command, MIN(checking->limits.seconds, PROBE_SECONDS),
                       false};
    desk_judge(&checking->desk, attempt, &batch, source->format, outcome);
    interrupt_check();
    char *expected = batch_answers(&batch, source->format);
    int nearness = (outcome->verdict == VERDICT_WA) + (outcome->tokens_matched > 0) +
                   2 * (count_tokens(outcome->output) == count_tokens(expected));
    free(expected);
    batch_clear(&batch);
    return outcome->verdict == VERDICT_AC ? for_passing : nearness;
}

static int score_format(Checking *checking, const Source *source, bool *passes_sample) {
    Outcome outcome;
    int score = score_file(checking, source, inputs_example(source, 0), SAMPLE_PASSED, &outcome);
    *passes_sample = outcome.verdict == VERDICT_AC;
    for (uint64_t probe = 0; probe < PROBES && outcome.verdict != VERDICT_TLE; probe++) {
        Batch batch = inputs_make(source, STREAM_SMALL, probe);
        if (batch.count > 0)
            score += score_file(checking, source, batch, PROBE_PASSED, &outcome);
    }
    return score;
}

void checking_choose_format(Checking *checking) {
    const Generator *generator = checking->source.generator;
    int best = -1;
    for (const Format *format = generator->problem->formats;
         format->name && best < SAMPLE_PASSED + PROBES * PROBE_PASSED; format++) {
        Source source = {generator, format, generator_judge(generator, format),
                         checking->source.seed};
        bool passes_sample;
        int score = score_format(checking, &source, &passes_sample);
        if (score > best) {
            best = score;
            checking->source = source;
            checking->format_is_a_guess = !passes_sample;
        }
    }
    if (!checking->format_is_a_guess)
        note("the program speaks the %s format", checking->source.format->name);
}
