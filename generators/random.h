/* The project's own random source (SplitMix64), so that a seed gives the same data everywhere.
 *
 * C does not fix the order in which arguments or initialisers are evaluated, so never draw twice in
 * one expression: the data would depend on the compiler. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

static inline uint64_t random_next(Random *random) {
    uint64_t mixed = random->state += UINT64_C(0x9e3779b97f4a7c15);
    mixed = (mixed ^ mixed >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    mixed = (mixed ^ mixed >> 27) * UINT64_C(0x94d049bb133111eb);
    return mixed ^ mixed >> 31;
}

/* One seed has many independent streams, so that any case can be made without those before it. */
Random random_stream(uint64_t seed, uint64_t stream);

/* Returns a number from `least` to `most`, both included. All values are equally likely. */
int64_t random_between(Random *random, int64_t least, int64_t most);

/* Like random_between, but each order of magnitude is about equally likely. So the result is
 * usually near `least`, and sometimes large. */
int64_t random_magnitude(Random *random, int64_t least, int64_t most);

static inline int random_below(Random *random, int count) {
    return (int)random_between(random, 0, count - 1);
}

static inline bool random_one_in(Random *random, int count) {
    return random_below(random, count) == 0;
}

/* One machine's share of a numbered sequence of cases, as given by --shard. */
typedef struct {
    uint64_t own, count; /* this is shard number `own`, counting from 0, of `count` shards */
} Shard;

/* Whether the case with this number belongs to the shard. Each block of `count` numbers is dealt
 * out starting at a random shard. Otherwise, if large cases came at regular intervals, one shard
 * could get them all. */
static inline bool shard_includes(Shard shard, uint64_t number) {
    uint64_t offset = random_stream(0, number / shard.count).state % shard.count;
    return (number + offset) % shard.count == shard.own;
}

void random_shuffle(Random *random, void *items, size_t count, size_t size);
