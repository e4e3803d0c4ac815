#include "solvers/duel/duel.h"

#include <string.h>

Duel *duel_create(int n) {
    Duel *duel = allocate_zeroed(1, sizeof *duel);
    duel->n = n;
    duel->row_words = (size_t)(n + STRIP_BITS - 1) / STRIP_BITS * STRIP_WORDS;
    size_t words = 64 * words_for((size_t)n) * duel->row_words;
    duel->beats = memset(allocate_aligned(words, sizeof(uint64_t)), 0, words * sizeof(uint64_t));
    return duel;
}

void duel_destroy(void *instance) {
    Duel *duel = instance;
    free_aligned(duel->beats);
    free(duel);
}

Answer duel_no_winners(const Duel *duel) {
    return (Answer){.members = reallocate(NULL, (size_t)duel->n, sizeof(int32_t))};
}

#define VARIANTS(X)                                                                                \
    X(duel_exhaustive)                                                                             \
    X(duel_naive)                                                                                  \
    X(duel_bitset)                                                                                 \
    X(duel_unions)                                                                                 \
    X(duel_closure)                                                                                \
    X(duel_wrong_line)                                                                             \
    X(duel_wrong_one_end)

VARIANTS(DECLARE_VARIANT)

const Problem duel_problem = {
    .name = "duel",
    .summary = "Neighbours in a ring fight until one is left. Who can be that one?",
    .member_name = "winner",
    .formats = duel_formats,
    .variants = (const Variant *const[]){VARIANTS(POINT_TO_VARIANT) NULL},
    .explainer = &duel_explainer,
    .destroy = duel_destroy,
    .reference = &duel_closure,
};
