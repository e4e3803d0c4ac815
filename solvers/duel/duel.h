/* The ring duel: who can be the last one standing? Fighters are numbered from 0 in the code, and
 * from 1 wherever a person sees them. */
#pragma once

#include "solvers/common/bits.h"
#include "solvers/problem.h"

enum { DUEL_MOST_FIGHTERS = 10000 };

typedef struct {
    int n;
    size_t row_words; /* a whole number of strips */
    uint64_t *beats;  /* a bit table; the diagonal is 0, and so is the padding to 64 rows */
} Duel;

extern const Problem duel_problem;
extern const Format duel_formats[];
extern const Explainer duel_explainer;

/* Nobody beats anybody yet. */
Duel *duel_create(int n);
void duel_destroy(void *instance);

static inline uint64_t *duel_row(const Duel *duel, int fighter) {
    return duel->beats + (size_t)fighter * duel->row_words;
}

static inline bool duel_beats(const Duel *duel, int a, int b) {
    return bit_get(duel_row(duel, a), (size_t)b);
}

static inline void duel_decide(Duel *duel, int a, int b, bool a_wins) {
    bit_put(duel_row(duel, a), (size_t)b, a_wins);
    bit_put(duel_row(duel, b), (size_t)a, !a_wins);
}

/* Variants start from this answer, and add the winners in ascending order. */
Answer duel_no_winners(const Duel *duel);

static inline void duel_add_winner(Answer *answer, int fighter) {
    answer->members[answer->value++] = fighter + 1;
}
