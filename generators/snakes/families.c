/* The families of snakes inputs. If a family's pattern gives too few jumps, as on a small board,
 * random jumps are added. */
#include "generators/snakes/builder.h"

static void *uniform(const Shape *shape, Random *random) {
    Builder builder = builder_start(shape, random);
    return builder_finish(&builder, ANYWHERE);
}

static void *long_way(const Shape *shape, Random *random) {
    Builder builder = builder_start(shape, random);
    int64_t foot = random_between(random, 2, builder.track->last - 1);
    builder_offer(&builder, foot, foot + 2);
    return builder_finish(&builder, BACKWARDS);
}

/* Divides the board into stretches. Each has a ladder, and then a snake that leads back to just
 * before a second ladder, which the first one skipped. */
static void *detour(const Shape *shape, Random *random) {
    enum { SHORTEST_STRETCH = 40 };
    Builder builder = builder_start(shape, random);
    int64_t last = builder.track->last;
    int64_t stretches = MAX(1, MIN((int64_t)builder.wanted / 3, last / SHORTEST_STRETCH));
    for (int64_t i = 0, length = last / stretches; i < stretches; i++) {
        int64_t base = 1 + i * length, foot = base + random_between(random, 2, DIE);
        int64_t top = base + length / 2, head = top + random_between(random, 2, DIE);
        int64_t tail = random_between(random, base + length / 4, base + length / 3);
        builder_offer(&builder, foot, top);
        builder_offer(&builder, head, tail);
        builder_offer(&builder, tail + random_between(random, 2, 4), base + length - 2);
    }
    return builder_finish(&builder, BACKWARDS);
}

/* Offers a wall: snakes that start on `length` consecutive squares, and lead to earlier
 * squares. */
static void offer_wall(Builder *builder, int64_t first, int length) {
    for (int i = 0; i < length; i++)
        builder_offer(builder, first + i, random_between(builder->random, 1, first - 1));
}

static void *blocked(const Shape *shape, Random *random) {
    Builder builder = builder_start(shape, random);
    int64_t last = builder.track->last, wall = random_between(random, MAX(2, last / 2), last - DIE);
    offer_wall(&builder, wall, DIE);
    for (size_t tries = 0; tries < builder.wanted; tries++) {
        int64_t from = random_between(random, 2, last - 1);
        builder_offer(&builder, from, random_between(random, 1, from < wall ? wall - 1 : last));
    }
    return builder_finish(&builder, BACKWARDS);
}

static void *gauntlet(const Shape *shape, Random *random) {
    Builder builder = builder_start(shape, random);
    int64_t places = (builder.track->last - 2) / DIE;
    for (size_t tries = 0; tries < builder.wanted && !builder_full(&builder); tries++)
        offer_wall(&builder, 2 + DIE * random_between(random, 0, places - 1), DIE - 1);
    return builder_finish(&builder, BACKWARDS);
}

static void *chained(const Shape *shape, Random *random) {
    Builder builder = builder_start(shape, random);
    int64_t from = random_between(random, 2, 1 + DIE);
    for (size_t tries = 0; tries < builder.wanted; tries++) {
        int64_t to = random_between(random, 1, builder.track->last);
        builder_offer(&builder, from, to);
        from = to;
    }
    return builder_finish(&builder, ANYWHERE);
}

/* Puts an end of a jump on every second square of a stretch. Either one of the jumps is a
 * ladder, or half of them are, or all but one are. */
static void *packed(const Shape *shape, Random *random) {
    Builder builder = builder_start(shape, random);
    size_t jumps = MIN(builder.wanted, (size_t)(builder.track->last - 1) / 4);
    int64_t *ends = allocate_zeroed(2 * jumps, sizeof *ends);
    int64_t first = random_between(random, 2, builder.track->last + 1 - 4 * (int64_t)jumps);
    for (size_t i = 0; i < 2 * jumps; i++)
        ends[i] = first + 2 * (int64_t)i;
    random_shuffle(random, ends, 2 * jumps, sizeof *ends);
    size_t ladders = (size_t[]){1, jumps / 2, jumps - 1}[random_below(random, 3)];
    for (size_t j = 0; j < jumps; j++) {
        int64_t low = MIN(ends[2 * j], ends[2 * j + 1]), high = MAX(ends[2 * j], ends[2 * j + 1]);
        builder_offer(&builder, j < ladders ? low : high, j < ladders ? high : low);
    }
    free(ends);
    return builder_finish(&builder, ANYWHERE);
}

static int64_t within_board(const Shape *shape, int64_t jumps) {
    return MAX(0, MIN(MIN(jumps, 10000), shape->size * shape->size - 2));
}

static int64_t one_per_row(const Shape *shape) {
    return within_board(shape, shape->size);
}

static int64_t at_least_a_wall(const Shape *shape) {
    return within_board(shape, MAX(shape->size, DIE));
}

static int64_t one_in_four(const Shape *shape) {
    return within_board(shape, (shape->size * shape->size - 1) / 4);
}

#define SOME                                                                                       \
    {                                                                                              \
        { .formula = "size, at most 10,000", .compute = one_per_row }                              \
    }
#define WALL                                                                                       \
    {                                                                                              \
        { .formula = "size, from 6 to 10,000", .compute = at_least_a_wall }                        \
    }
#define MANY                                                                                       \
    {                                                                                              \
        { .formula = "squares / 4, at most 10,000", .compute = one_in_four }                       \
    }

const Family snakes_families[] = {
    {"uniform", "jumps anywhere: a few ladders make the route short", uniform, SOME},
    {"long", "snakes and one short ladder: the route crosses the whole board", long_way, SOME},
    {"detour", "the best route goes down snakes to reach longer ladders", detour, SOME},
    {"blocked", "six snakes in a row and no ladder past them: the goal is unreachable", blocked,
     WALL},
    {"gauntlet", "runs of five snakes: only one roll gets through", gauntlet, MANY},
    {"chained", "each jump ends where the next one starts, and must not go on", chained, SOME},
    {"packed", "an end on every second square: the most that ANARC allows", packed, MANY},
    {"empty", "no jumps: the answer is a division, and easily off by one", uniform, {{0}}},
    {0},
};
