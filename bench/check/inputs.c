/* The streams of inputs. Every file is one that the judge may send. */
#include "bench/check/steps.h"

int largest_family(const Task *task, uint64_t number) {
    return (int)(number % (uint64_t)(task->family_count + 1)) - 1;
}

char *stream_input(Task *task, uint64_t seed, Stream stream, uint64_t number, int64_t size,
                   int most_cases) {
    bool sets_cases = task->generator || stream == STREAM_MANY;
    Recipe recipe = {.family = ANY_FAMILY,
                     .size = size,
                     .seed = seed,
                     .number = number * STREAM_COUNT + stream,
                     .cases = sets_cases ? MIN(most_cases, task->most_cases) : 0};
    Random random = random_stream(~seed, recipe.number);
    if (stream == STREAM_EVERY)
        return task->methods.small_file(task, number);
    if (stream == STREAM_EXTREME)
        return task->methods.extreme(task, number, &random);
    if (stream == STREAM_SMALL && task->folder) /* a built-in problem varies the size by itself */
        recipe.size = random_between(&random, task->least_size, size);
    if (stream == STREAM_GROWING && sets_cases)
        recipe.cases = (int)random_magnitude(&random, MIN(2, recipe.cases), recipe.cases);
    if (stream == STREAM_FAMILIES)
        recipe.family = (int)(number % (uint64_t)task->family_count);
    if (stream == STREAM_LARGEST) {
        /* A family has its own settings on one pass, and the fullest on the next. */
        int family = largest_family(task, number);
        recipe.family = family < 0 ? EVERY_FAMILY : family;
        recipe.fullest = family >= 0 && number / (uint64_t)(task->family_count + 1) % 2 == 1;
        recipe.size = task->largest_size;
    }
    return task->methods.make(task, recipe);
}
