#include "bench/check/checking.h"

#include "bench/output/terminal.h"
#include "bench/system/clock.h"
#include "bench/system/interrupt.h"
#include "generators/shrink.h"

#include <string.h>

enum { LEAST_SHRINKING_SECONDS = 5 };

static void judge(Checking *checking, const Batch *batch, double seconds, Outcome *outcome) {
    desk_judge(&checking->desk, (Attempt){&checking->program.command, seconds, false}, batch,
               checking->source.format, outcome);
    interrupt_check();
}

bool checking_try(Checking *checking, Batch batch) {
    judge(checking, &batch, checking->limits.seconds, &checking->outcome);
    checking->cases += batch.count;
    if (checking->outcome.verdict != VERDICT_AC) {
        checking->failing = batch;
        return false;
    }
    checking->passed_a_file = true;
    batch_clear(&batch);
    return true;
}

typedef struct {
    Checking *checking;
    double started, budget, seconds_each;
    Outcome outcome; /* on the smallest input so far */
} Shrinking;

static Trial try_batch(const Batch *batch, void *context) {
    Shrinking *shrinking = context;
    Checking *checking = shrinking->checking;
    double spent = now() - shrinking->started;
    if (spent > shrinking->budget)
        return TRIAL_OUT_OF_TIME;
    for (size_t i = 0; i < batch->count; i++)
        if (!checking->source.judge->sends(batch->instances[i]))
            return TRIAL_PASSES;
    progress(spent / shrinking->budget, "shrinking");
    Outcome outcome;
    judge(checking, batch, shrinking->seconds_each, &outcome);
    if (outcome.verdict != checking->outcome.verdict)
        return TRIAL_PASSES;
    shrinking->outcome = outcome;
    return TRIAL_FAILS;
}

/* Waiting out the whole limit would leave time for a trial or two. So a time-out is shrunk under a
 * short limit, and the result is kept only if it also fails under the real one. */
void checking_shrink(Checking *checking) {
    const Format *format = checking->source.format;
    bool timed_out = checking->outcome.verdict == VERDICT_TLE;
    double limit = checking->limits.seconds;
    Shrinking shrinking = {.checking = checking,
                           .started = now(),
                           .budget = MAX(checking->seconds, LEAST_SHRINKING_SECONDS),
                           .seconds_each =
                               timed_out ? MAX(limit / 40, 0.1) : 1 + 3 * checking->outcome.seconds,
                           .outcome = checking->outcome};
    shrinking.seconds_each = MIN(shrinking.seconds_each, limit);
    char *original = batch_text(&checking->failing, format);
    checking->shrunk_fully =
        shrink_batch(checking->source.generator, &checking->failing, try_batch, &shrinking);
    if (timed_out && shrinking.outcome.seconds < limit)
        judge(checking, &checking->failing, limit, &shrinking.outcome);
    if (shrinking.outcome.verdict == checking->outcome.verdict) {
        checking->outcome = shrinking.outcome;
    } else {
        batch_clear(&checking->failing);
        batch_parse(&checking->failing, format, original, strlen(original));
        checking->shrunk_fully = false;
    }
    free(original);
}
