/* The textbook method: the set of squares reachable in exactly k rolls, advanced roll by roll.
 *
 * Every landing searches the list of jumps. Once a roll reaches no square that is new, no later
 * one can, so the goal is unreachable.
 * Time O(R V J) for R rolls, V squares and J jumps. Memory O(V).
 */
#include "solvers/snakes/snakes.h"

#include <string.h>

static int64_t after_landing(const Track *track, int64_t landing) {
    for (size_t j = 0; j < track->jump_count; j++)
        if (track->jumps[j].from == landing)
            return track->jumps[j].to;
    return landing;
}

static Answer solve(const void *instance) {
    const Track *track = instance;
    size_t size = (size_t)track->last + 1;
    bool *now = allocate_zeroed(3 * size, sizeof *now), *next = now + size, *ever = next + size;
    now[1] = ever[1] = true;
    int64_t rolls = 0;
    for (bool grew = true; grew && !now[track->last]; rolls++) {
        grew = false;
        for (int64_t square = 1; square < track->last; square++) {
            for (int roll = 1; now[square] && roll <= DIE && square + roll <= track->last; roll++) {
                int64_t reached = after_landing(track, square + roll);
                grew |= !ever[reached];
                next[reached] = ever[reached] = true;
            }
        }
        memcpy(now, next, size);
        memset(next, 0, size);
    }
    Answer answer = {.value = now[track->last] ? rolls : -1};
    free(now);
    return answer;
}

static double effort(const void *instance) {
    const Track *track = instance;
    double squares = (double)track->last,
           work = squares * squares * (double)(track->jump_count + 4);
    return work <= 1e11 ? work / 4 : BEYOND_LIMIT;
}

const Variant snakes_frontier = {
    .name = "frontier",
    .kind = VARIANT_EXACT,
    .summary = "the squares reachable in exactly k rolls, roll by roll",
    .cost = "O(R V J)",
    .limit = "about 150 x 150 squares with 150 jumps, or more squares with fewer jumps",
    .solve = solve,
    .effort = effort,
};
