/* WRONG: only the first end of an arc may remove the fighter between the two.
 *
 * The recurrence needs "i beats k or j beats k". With half of it everyone strikes clockwise only,
 * and a fighter who has to beat the neighbour behind him is missed.
 */
#include "solvers/duel/duel.h"

static Answer solve(const void *instance) {
    const Duel *duel = instance;
    int n = duel->n;
    bool *meets = allocate_zeroed((size_t)n * (size_t)n, sizeof *meets);
    for (int apart = 1; apart <= n; apart++) {
        for (int i = 0; i < n; i++) {
            int j = (i + apart) % n;
            bool meet = apart == 1;
            for (int k = (i + 1) % n; !meet && k != j; k = (k + 1) % n)
                meet = meets[i * n + k] && meets[k * n + j] && duel_beats(duel, i, k);
            meets[i * n + j] = meet;
        }
    }
    Answer answer = duel_no_winners(duel);
    for (int i = 0; i < n; i++)
        if (meets[i * n + i])
            duel_add_winner(&answer, i);
    free(meets);
    return answer;
}

static double effort(const void *instance) {
    double n = ((const Duel *)instance)->n;
    return n <= 1000 ? 2 * n * n * n : BEYOND_LIMIT;
}

const Variant duel_wrong_one_end = {
    .name = "wrong-one-end",
    .kind = VARIANT_WRONG,
    .summary = "only one of the two ends may remove the fighter between them",
    .cost = "O(n^3)",
    .limit = "n up to 1,000",
    .solve = solve,
    .effort = effort,
};
