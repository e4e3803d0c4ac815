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
