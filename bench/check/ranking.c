#include "bench/check/ranking.h"

#include "bench/output/terminal.h"
#include "bench/system/installation.h"
#include "bench/system/interrupt.h"

enum { REPEATS = 5, VARIANT_SECONDS = 3 };

#define WORTH_REPEATING 0.3 /* seconds */

/* The best of a few runs, on a machine that the workers have left. */
static Place measure(Checking *checking, const char *name, Attempt attempt, const Batch *batch) {
    Place place = {name, INFINITY, 0};
    double spent = 0;
    for (int i = 0; i < REPEATS && spent < WORTH_REPEATING; i++) {
        progress((double)i / REPEATS, "timing %s", name);
        Outcome outcome;
        desk_judge(&checking->desk, attempt, batch, checking->source.format, &outcome);
        interrupt_check();
        spent += outcome.seconds;
        place.peak_bytes = MAX(place.peak_bytes, outcome.peak_bytes);
        if (outcome.verdict == VERDICT_AC)
            place.seconds = MIN(place.seconds, outcome.seconds);
    }
    return place;
}

static Place measure_variant(Checking *checking, const Variant *variant, const Batch *batch) {
    char *joust = installation_command();
    const char *words[] = {joust,
                           "solve",
                           batch->problem->name,
                           "--format",
                           checking->source.format->name,
                           "--variant",
                           variant->name,
                           NULL};
    Words command = {(char **)words, COUNT_OF(words) - 1};
    Place place =
        measure(checking, variant->name, (Attempt){&command, VARIANT_SECONDS, false}, batch);
    free(joust);
    return place;
}

static int by_time(const void *a, const void *b) {
    double first = ((const Place *)a)->seconds, second = ((const Place *)b)->seconds;
    return (first > second) - (first < second);
}

static void add_place(Ranking *ranking, Place place) {
    ranking->places = reallocate(ranking->places, ranking->count + 1, sizeof place);
    ranking->places[ranking->count++] = place;
}

Ranking ranking_make(Checking *checking) {
    const Generator *generator = checking->source.generator;
    const Largest *slowest = checking->largest;
    for (int i = 0; i < generator_family_count(generator); i++)
        if (checking->largest[i].seconds > slowest->seconds)
            slowest = &checking->largest[i];
    if (!slowest->ran)
        return (Ranking){0};

    Batch batch = inputs_make(&checking->source, STREAM_LARGEST, slowest->number);
    Ranking ranking = {.family = &generator->families[slowest - checking->largest],
                       .cases = batch.count};
    Place own = {"your program", slowest->seconds, slowest->peak_bytes};
    if (own.seconds < WORTH_REPEATING)
        own =
            measure(checking, own.name,
                    (Attempt){&checking->program.command, checking->limits.seconds, false}, &batch);
    add_place(&ranking, own);
    for (const Variant *const *each = batch.problem->variants; *each; each++)
        if ((*each)->kind == VARIANT_EXACT)
            add_place(&ranking, measure_variant(checking, *each, &batch));
    qsort(ranking.places, ranking.count, sizeof(Place), by_time);
    batch_clear(&batch);
    return ranking;
}
