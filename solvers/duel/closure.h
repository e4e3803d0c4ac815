/* The table that `closure` fills, which also holds what is needed to find an order of fights.
 *
 * The ring is laid out twice on a line of 2n places, so that every arc is a stretch of it. */
#pragma once

#include "solvers/common/isa.h"
#include "solvers/duel/duel.h"

/* One strip of 512 columns of the three sets that belong to a place i. */
typedef struct {
    uint64_t meets[STRIP_WORDS];     /* j: everyone between i and j can be removed */
    uint64_t conquers[STRIP_WORDS];  /* j: i can be the last one left of i..j */
    uint64_t yields_to[STRIP_WORDS]; /* j: j can be the last one left of i..j */
} ClosureRow;

/* The columns are the second lap's. Each strip has a row for every place from one lap before its
 * first column to one past its last. */
static inline size_t closure_strip_rows(int n) {
    return (size_t)n + (size_t)MIN(n, STRIP_BITS) + 1;
}

static inline size_t closure_index(int n, int place, int strip) {
    return (size_t)strip * closure_strip_rows(n) + (size_t)(place - strip * STRIP_BITS);
}

/* For places with from < to <= from + n. */
static inline bool closure_meets(const ClosureRow *table, int n, int from, int to) {
    int lap = to < n ? n : 0, column = to + lap - n;
    return bit_get(table[closure_index(n, from + lap, column / STRIP_BITS)].meets,
                   (size_t)column % STRIP_BITS);
}

typedef ClosureRow *FillClosure(const Duel *duel);
ISA_DECLARE(FillClosure, closure_fill);
