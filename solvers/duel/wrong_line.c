/* WRONG: the fighters stand in a line instead of a ring.
 *
 * It is the usual table over intervals, with a sentinel at each end who beats nobody. The first
 * and the last fighter never get to be neighbours, so some winners are missed.
 */
#include "solvers/duel/duel.h"

static Answer solve(const void *instance) {
    const Duel *duel = instance;
    int n = duel->n, places = n + 2;
    bool *meets = allocate_zeroed((size_t)places * (size_t)places, sizeof *meets);
    for (int i = n; i >= 0; i--) {
        meets[i * places + i + 1] = true;
        for (int k = i + 1; k <= n; k++)
            for (int j = k + 1; meets[i * places + k] && j < places; j++)
                if (meets[k * places + j] && ((i > 0 && duel_beats(duel, i - 1, k - 1)) ||
                                              (j <= n && duel_beats(duel, j - 1, k - 1))))
                    meets[i * places + j] = true;
    }
    Answer answer = duel_no_winners(duel);
    for (int i = 1; i <= n; i++)
        if (meets[i] && meets[i * places + n + 1])
            duel_add_winner(&answer, i - 1);
    free(meets);
    return answer;
}

static double effort(const void *instance) {
    double n = ((const Duel *)instance)->n;
    return n <= 1000 ? n * n * n : BEYOND_LIMIT;
}

const Variant duel_wrong_line = {
    .name = "wrong-line",
    .kind = VARIANT_WRONG,
    .summary = "a line instead of a ring",
    .cost = "O(n^3)",
    .limit = "n up to 1,000",
    .solve = solve,
    .effort = effort,
};
