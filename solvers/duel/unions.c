/* The plain form of `closure`: each row of the table is a union of a few later rows.
 *
 * The ring is laid out twice on a line. From the last place i to the first, three sets are built:
 * those whom i can meet; the j for which i can be the last of i..j (conquers); and those for which
 * j can (yields_to). A fighter already in the set being built would add nothing, and is skipped.
 * Time O(L n / 64), where L fighters are not skipped. Memory O(n^2 / 64).
 */
#include "solvers/duel/duel.h"

#include <string.h>

static void add_all(uint64_t *set, const uint64_t *more, size_t first, size_t end) {
    for (size_t w = first; w < end; w++)
        set[w] |= more[w];
}

/* Those whom the fighter beats, at both their places on the line. */
static void lay_out_twice(const Duel *duel, size_t fighter, uint64_t *victims, size_t words) {
    size_t n = (size_t)duel->n;
    const uint64_t *row = duel_row(duel, (int)fighter);
    memset(victims, 0, words * sizeof *victims);
    for (size_t w = 0; w < words_for(n); w++) {
        victims[w] |= row[w];
        victims[w + n / 64] |= row[w] << n % 64;
        victims[w + n / 64 + 1] |= row[w] >> 1 >> (63 - n % 64);
    }
}

static Answer solve(const void *instance) {
    const Duel *duel = instance;
    size_t n = (size_t)duel->n, words = 2 * words_for(n) + 1, row = 3 * words;
    uint64_t *table = allocate_zeroed((2 * n + 1) * row + words, sizeof *table);
    uint64_t *victims = table + (2 * n + 1) * row;
    for (size_t i = 2 * n; i-- > 0;) {
        uint64_t *meets = table + i * row, *conquers = meets + words, *yields_to = conquers + words;
        size_t end = words_for(MIN(i + n + 1, 2 * n)); /* no arc is longer than one lap */
        lay_out_twice(duel, i % n, victims, words);
        add_all(meets, yields_to + row, i / 64, end);
        bit_set(conquers, i);
        bit_set(yields_to, i);
        for (size_t w = i / 64; w < end; w++) {
            for (uint64_t open; (open = meets[w] & victims[w] & ~conquers[w]);) {
                size_t ahead = (64 * w + (size_t)lowest_bit(open) - i) * row;
                add_all(meets, meets + ahead, w, end);
                add_all(conquers, conquers + ahead, w, end);
            }
            for (uint64_t open; (open = meets[w] & ~victims[w] & ~yields_to[w]);)
                add_all(yields_to, yields_to + (64 * w + (size_t)lowest_bit(open) - i) * row, w,
                        end);
        }
    }
    Answer answer = duel_no_winners(duel);
    for (size_t i = 0; i < n; i++)
        if (bit_get(table + i * row, i + n))
            duel_add_winner(&answer, (int)i);
    free(table);
    return answer;
}

static double effort(const void *instance) {
    double n = ((const Duel *)instance)->n;
    return n * (200 + n * (1 + n / 1000));
}

const Variant duel_unions = {
    .name = "unions",
    .kind = VARIANT_EXACT,
    .summary = "each row of the table as a union of a few later rows, without vector instructions",
    .cost = "O(links n / 64)",
    .solve = solve,
    .effort = effort,
};
