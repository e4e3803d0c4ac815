/* The fewest rolls, by playing roll sequences one after another.
 *
 * A sequence is given up only when an earlier one reached the same square in no more rolls.
 * Time O(V^2 J) at worst, for V squares and J jumps. Memory O(V).
 */
#include "solvers/snakes/snakes.h"

enum { LONGEST_SIDE = 20 };

static void play(const Track *track, int64_t square, int64_t rolls, int64_t *fewest) {
    if (fewest[square] >= 0 && fewest[square] <= rolls)
        return;
    fewest[square] = rolls;
    for (int64_t landing = MIN(square + DIE, track->last); landing > square; landing--) {
        int64_t next = landing;
        for (size_t j = 0; j < track->jump_count; j++)
            if (track->jumps[j].from == landing)
                next = track->jumps[j].to;
        play(track, next, rolls + 1, fewest);
    }
}

static Answer solve(const void *instance) {
    const Track *track = instance;
    int64_t fewest[LONGEST_SIDE * LONGEST_SIDE + 1];
    for (size_t square = 0; square < COUNT_OF(fewest); square++)
        fewest[square] = -1;
    play(track, 1, 0, fewest);
    return (Answer){.value = fewest[track->last]};
}

static double effort(const void *instance) {
    const Track *track = instance;
    if (track->side > LONGEST_SIDE || track->jump_count > 1000)
        return BEYOND_LIMIT;
    return (double)(track->last * track->last) * (double)(track->jump_count + 4) / 4;
}

const Variant snakes_exhaustive = {
    .name = "exhaustive",
    .kind = VARIANT_ORACLE,
    .summary = "tries roll sequences",
    .cost = "O(V^2 J)",
    .limit = "N up to 20, with 1,000 jumps",
    .solve = solve,
    .effort = effort,
};
