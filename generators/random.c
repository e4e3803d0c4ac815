#include "generators/random.h"

Random random_stream(uint64_t seed, uint64_t stream) {
    Random random = {seed};
    random.state = random_next(&random) ^ stream;
    random.state = random_next(&random);
    return random;
}

static int bit_length(uint64_t value) {
    return value ? 64 - __builtin_clzll(value) : 0;
}

int64_t random_between(Random *random, int64_t least, int64_t most) {
    if (most <= least)
        return least;
    uint64_t span = (uint64_t)most - (uint64_t)least, drawn;
    do
        drawn = random_next(random) >> __builtin_clzll(span);
    while (drawn > span);
    return (int64_t)((uint64_t)least + drawn);
}

int64_t random_magnitude(Random *random, int64_t least, int64_t most) {
    if (most <= least)
        return least;
    uint64_t span = (uint64_t)most - (uint64_t)least;
    int64_t halvings = random_between(random, 0, bit_length(span) - 1);
    return random_between(random, least, (int64_t)((uint64_t)least + (span >> halvings)));
}

void random_shuffle(Random *random, void *items, size_t count, size_t size) {
    for (; count > 1; count--) {
        char *last = (char *)items + (count - 1) * size;
        char *other = (char *)items + (size_t)random_between(random, 0, (int64_t)count - 1) * size;
        for (size_t i = 0; i < size; i++) {
            char byte = last[i];
            last[i] = other[i];
            other[i] = byte;
        }
    }
}
