/* The textbook recurrence, trying 64 fighters k at once.
 *
 * ahead[i] holds those whom i can meet clockwise, and behind[j] those who can meet j. Arcs are
 * settled shortest first, so whoever is in both sets by then stands between i and j.
 * Time O(n^3 / 64). Memory O(n^2 / 64).
 */
#include "solvers/duel/duel.h"

static Answer solve(const void *instance) {
    const Duel *duel = instance;
    size_t n = (size_t)duel->n, words = words_for(n);
    uint64_t *ahead = allocate_zeroed(n * words, sizeof *ahead);
    uint64_t *behind = allocate_zeroed(n * words, sizeof *behind);

    for (size_t apart = 1; apart <= n; apart++) {
        for (size_t i = 0; i < n; i++) {
            size_t j = i + apart < n ? i + apart : i + apart - n;
            uint64_t *from_i = ahead + i * words, *to_j = behind + j * words;
            const uint64_t *i_beats = duel_row(duel, (int)i), *j_beats = duel_row(duel, (int)j);
            bool meet = apart == 1;
            size_t spanned = MIN(words, apart / 64 + 3); /* the ring's last word may be short */
            for (size_t w = i / 64; !meet && spanned > 0; spanned--, w = w + 1 == words ? 0 : w + 1)
                meet = from_i[w] & to_j[w] & (i_beats[w] | j_beats[w]);
            if (meet) {
                bit_set(from_i, j);
                bit_set(to_j, i);
            }
        }
    }

    Answer answer = duel_no_winners(duel);
    for (size_t i = 0; i < n; i++)
        if (bit_get(ahead + i * words, i))
            duel_add_winner(&answer, (int)i);
    free(ahead);
    free(behind);
    return answer;
}

static double effort(const void *instance) {
    double n = ((const Duel *)instance)->n;
    return n * n * (6 + n / 128);
}

const Variant duel_bitset = {
    .name = "bitset",
    .kind = VARIANT_EXACT,
    .summary = "the same table, 64 fighters to a word",
    .cost = "O(n^3 / 64)",
    .solve = solve,
    .effort = effort,
};
