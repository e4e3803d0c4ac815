/* Checks an order of fights by holding them. It shares no code with the solvers. */
#include "solvers/duel/solution.h"

enum { GONE = -1 };

static const char *hold_fights(const Duel *duel, const DuelSolution *solution, int *clockwise) {
    for (int i = 0; i < solution->count; i++) {
        int winner = solution->fights[i].winner, loser = solution->fights[i].loser;
        if (MIN(winner, loser) < 0 || MAX(winner, loser) >= duel->n || clockwise[winner] == GONE ||
            clockwise[loser] == GONE)
            return "a fighter is not in the ring";
        if (clockwise[winner] != loser && clockwise[loser] != winner)
            return "two fighters are not neighbours";
        if (!duel_beats(duel, winner, loser))
            return "the table gives a fight to the other fighter";
        int before = winner;
        while (clockwise[before] != loser)
            before = clockwise[before];
        clockwise[before] = clockwise[loser];
        clockwise[loser] = GONE;
    }
    return clockwise[solution->winner] == solution->winner ? NULL : "the winner is not left alone";
}

const char *duel_replay(const void *instance, const void *solution, int64_t value) {
    (void)value;
    const Duel *duel = instance;
    int *clockwise = allocate_zeroed((size_t)duel->n, sizeof *clockwise);
    for (int i = 0; i < duel->n; i++)
        clockwise[i] = (i + 1) % duel->n;
    const char *fault = hold_fights(duel, solution, clockwise);
    free(clockwise);
    return fault;
}
