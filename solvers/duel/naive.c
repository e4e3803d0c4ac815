/* Winners by the textbook table of who can meet whom.
 *
 * i can meet j if everyone between them, clockwise, can be removed: they are neighbours, or some k
 * between them can meet both and loses to either. i can win if it can meet itself round the ring.
 * Time O(n^3). Memory O(n^2).
 */
#include "solvers/duel/duel.h"

#define MOST_FIGHTERS 3000

static Answer solve(const void *instance) {
    const Duel *duel = instance;
    size_t n = (size_t)duel->n;
    bool *beats = allocate_zeroed(n * n, sizeof *beats);
    bool *meets = allocate_zeroed(n * n, sizeof *meets);
    for (size_t i = 0; i < n; i++) {
        for (size_t j = 0; j < n; j++)
            beats[i * n + j] = duel_beats(duel, (int)i, (int)j);
        meets[i * n + (i + 1) % n] = true;
    }

    for (size_t apart = 2; apart <= n; apart++) {
        for (size_t i = 0; i < n; i++) {
            size_t j = (i + apart) % n;
            for (size_t k = (i + 1) % n; k != j; k = k + 1 == n ? 0 : k + 1) {
                if (meets[i * n + k] && meets[k * n + j] &&
                    (beats[i * n + k] || beats[j * n + k])) {
                    meets[i * n + j] = true;
                    break;
                }
            }
        }
    }

    Answer answer = duel_no_winners(duel);
    for (size_t i = 0; i < n; i++)
        if (meets[i * n + i])
            duel_add_winner(&answer, (int)i);
    free(beats);
    free(meets);
    return answer;
}

static double effort(const void *instance) {
    double n = ((const Duel *)instance)->n;
    return n <= MOST_FIGHTERS ? 0.7 * n * n * n : BEYOND_LIMIT;
}

const Variant duel_naive = {
    .name = "naive",
    .kind = VARIANT_EXACT,
    .summary = "the textbook table of who can meet whom",
    .cost = "O(n^3)",
    .limit = "n up to 3,000",
    .solve = solve,
    .effort = effort,
};
