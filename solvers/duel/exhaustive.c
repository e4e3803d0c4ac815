/* Winners by playing every order of fights.
 *
 * What can still happen depends only on who is left, so each set of survivors is played once.
 * Time O(2^n n). Memory O(2^n).
 */
#include "solvers/duel/duel.h"

enum { MOST_FIGHTERS = 22 };

static void play(const Duel *duel, uint32_t standing, bool *played) {
    if (played[standing])
        return;
    played[standing] = true;
    int first = lowest_bit(standing);
    for (uint32_t rest = standing; rest;) {
        int fighter = lowest_bit(rest);
        rest &= rest - 1;
        int neighbour = rest ? lowest_bit(rest) : first;
        if (neighbour != fighter) {
            int loser = duel_beats(duel, fighter, neighbour) ? neighbour : fighter;
            play(duel, standing & ~(1U << loser), played);
        }
    }
}

static Answer solve(const void *instance) {
    const Duel *duel = instance;
    bool *played = allocate_zeroed((size_t)1 << duel->n, sizeof *played);
    play(duel, (1U << duel->n) - 1, played);
    Answer answer = duel_no_winners(duel);
    for (int fighter = 0; fighter < duel->n; fighter++)
        if (played[1U << fighter])
            duel_add_winner(&answer, fighter);
    free(played);
    return answer;
}

static double effort(const void *instance) {
    int n = ((const Duel *)instance)->n;
    return n <= MOST_FIGHTERS ? 4.0 * n * (1 << n) : BEYOND_LIMIT;
}

const Variant duel_exhaustive = {
    .name = "exhaustive",
    .kind = VARIANT_ORACLE,
    .summary = "plays every order of fights",
    .cost = "O(2^n n)",
    .limit = "n up to 22",
    .solve = solve,
    .effort = effort,
};
