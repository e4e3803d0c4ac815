#include "bench/check/inputs.h"

#include "generators/judging.h"

#include <string.h>

static void add_if_any(Batch *batch, void *instance) {
    if (instance)
        batch_add(batch, instance);
}

Batch inputs_example(const Source *source, int number) {
    Batch batch = {.problem = source->generator->problem};
    const char *text = source->judge->examples[number];
    if (text && !batch_parse(&batch, source->format, text, strlen(text)))
        abort(); /* the tests read every example */
    return batch;
}

uint64_t inputs_pass_length(const Source *source, Stream stream) {
    uint64_t per_file = (uint64_t)source->judge->most_cases;
    if (stream == STREAM_EVERY)
        return (small_cases_total(source->generator->small_cases) + per_file - 1) / per_file;
    return stream == STREAM_LARGEST ? 1 + (uint64_t)generator_family_count(source->generator) : 0;
}

const Family *inputs_largest_family(const Source *source, uint64_t number) {
    uint64_t place = number % inputs_pass_length(source, STREAM_LARGEST);
    return place ? &source->generator->families[place - 1] : NULL;
}

/* A file of one family has that family's own settings on one pass, and the fullest on the next. The
 * mixed file has both, beginning with the fullest. */
static void *largest_case(const Source *source, uint64_t number, int index, Random *random) {
    const Generator *generator = source->generator;
    const Family *family = inputs_largest_family(source, number);
    uint64_t pass = number / inputs_pass_length(source, STREAM_LARGEST);
    bool fullest = family ? pass % 2 == 1 : index % 3 == 0;
    if (!family)
        family =
            &generator
                 ->families[((uint64_t)index + pass) % (uint64_t)generator_family_count(generator)];
    return judged_case(generator, source->judge, family,
                       fullest ? source->judge->most : shape_of_size(source->judge->most.size),
                       random);
}

static void *extreme_case(const Source *source, uint64_t number, Random *random) {
    Extreme *const *extremes = source->generator->extremes;
    uint64_t count = 0;
    while (extremes && extremes[count])
        count++;
    return count ? judged_extreme_case(source->generator, source->judge, extremes[number % count],
                                       random)
                 : NULL;
}

static void *next_case(const Source *source, Stream stream, uint64_t number, int index,
                       Random *random) {
    const Generator *generator = source->generator;
    const Judge *judge = source->judge;
    uint64_t position = number * (uint64_t)judge->most_cases + (uint64_t)index;
    switch (stream) {
    case STREAM_SMALL:
        return judged_random_case(generator, judge, generator->small_size, random);
    case STREAM_EVERY:
        if (position >= small_cases_total(generator->small_cases))
            return NULL;
        return judged_or_null(generator, judge, small_case_at(generator->small_cases, position));
    case STREAM_LARGEST:
        return largest_case(source, number, index, random);
    case STREAM_MIXED:
        return judged_random_case(generator, judge, judge->most.size, random);
    default:
        return index == 0 ? extreme_case(source, number, random) : NULL;
    }
}

Batch inputs_make(const Source *source, Stream stream, uint64_t number) {
    enum { SPARE_TRIES = 4 };
    Random random = random_stream(source->seed, number * STREAM_COUNT + stream);
    Batch batch = {.problem = source->generator->problem};
    int wanted = source->judge->most_cases;
    if (stream == STREAM_MIXED)
        wanted = (int)random_magnitude(&random, MIN(2, wanted), wanted);
    int tries = stream == STREAM_EVERY ? wanted : SPARE_TRIES * wanted;
    for (int index = 0; index < tries && batch.count < (size_t)wanted; index++)
        add_if_any(&batch, next_case(source, stream, number, index, &random));
    return batch;
}
