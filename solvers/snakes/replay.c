/* Checks the rolls by moving a token. It shares no code with the solvers. */
#include "solvers/snakes/solution.h"

static int by_start(const void *a, const void *b) {
    int64_t first = ((const Jump *)a)->from, second = ((const Jump *)b)->from;
    return (first > second) - (first < second);
}

int64_t *snakes_play(const Track *track, const SnakesSolution *solution) {
    Jump *jumps = duplicate(track->jumps, track->jump_count, sizeof *jumps);
    qsort(jumps, track->jump_count, sizeof *jumps, by_start);
    int64_t *squares = allocate_zeroed((size_t)solution->count, sizeof *squares);
    for (int64_t i = 0, at = 1; i < solution->count; at = squares[i++]) {
        Jump landing = {.from = at + solution->rolls[i]};
        const Jump *jump = bsearch(&landing, jumps, track->jump_count, sizeof *jumps, by_start);
        squares[i] = jump ? jump->to : landing.from;
    }
    free(jumps);
    return squares;
}

const char *snakes_replay(const void *instance, const void *found, int64_t value) {
    const Track *track = instance;
    const SnakesSolution *solution = found;
    for (int64_t i = 0; i < solution->count; i++)
        if (solution->rolls[i] < 1 || solution->rolls[i] > DIE)
            return "a roll is not on the die";
    /* No jump starts past the last square, so a token that overshoots never comes back. */
    int64_t *squares = snakes_play(track, solution);
    int64_t end = solution->count ? squares[solution->count - 1] : 1;
    free(squares);
    if (end != track->last)
        return "the token does not end on the last square";
    return solution->count == value ? NULL : "the number of rolls is not the answer";
}

/* The index of the first jump that starts on this square or later. */
static size_t first_from(const Jump *jumps, size_t count, int64_t square) {
    size_t low = 0;
    while (low < count) {
        size_t middle = low + (count - low) / 2;
        if (jumps[middle].from < square)
            low = middle + 1;
        else
            count = middle;
    }
    return low;
}

static const char *play_leg(const Track *track, const Jump *jumps, Leg leg, int64_t *at) {
    if (leg.roll < 0 || leg.roll > DIE || leg.sixes < 0)
        return "a roll is not on the die";
    size_t count = track->jump_count, next = first_from(jumps, count, *at += leg.roll);
    if (leg.roll && next < count && jumps[next].from == *at)
        *at = jumps[next].to;
    if (*at > track->last || leg.sixes > (track->last - *at) / DIE)
        return "the token does not end on the last square";
    int64_t end = *at + DIE * leg.sixes;
    for (next = first_from(jumps, count, *at + 1); next < count && jumps[next].from <= end; next++)
        if ((jumps[next].from - *at) % DIE == 0)
            return "a run of sixes lands on a jump";
    *at = end;
    return NULL;
}

const char *snakes_replay_legs(const Track *track, const Leg *legs, size_t count, int64_t value) {
    Jump *jumps = duplicate(track->jumps, track->jump_count, sizeof *jumps);
    qsort(jumps, track->jump_count, sizeof *jumps, by_start);
    const char *fault = NULL;
    int64_t at = 1, rolls = 0;
    for (size_t i = 0; !fault && i < count; i++) {
        fault = play_leg(track, jumps, legs[i], &at);
        rolls += fault ? 0 : (legs[i].roll > 0) + legs[i].sixes;
    }
    free(jumps);
    if (!fault && at != track->last)
        return "the token does not end on the last square";
    return fault || rolls == value ? fault : "the number of rolls is not the answer";
}
