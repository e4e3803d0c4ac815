/* For `closure`: many links into the same 64 rows, followed at once.
 *
 * Following links one at a time lets each rule out others, but each must wait for the one before.
 * A row with dozens of links gains nothing by that. It takes whole words of them instead, and since
 * such rows tend to repeat each other, the unions are remembered. */
#pragma once

#include "solvers/common/lanes.h"
#include "solvers/duel/closure.h"

enum { CROWD_SLOT_BITS = 9, CROWD_SLOTS = 1 << CROWD_SLOT_BITS };

typedef enum { VICTIMS, VICTORS } Side;

typedef struct {
    const ClosureRow *first;
    uint64_t members;
} CrowdKey;

typedef struct {
    ClosureRow unions[CROWD_SLOTS]; /* the two sides use different sets of a row */
    CrowdKey keys[2][CROWD_SLOTS];
} Crowds;

static inline void unite(ClosureRow *all, Side side, const ClosureRow *first, uint64_t members) {
    Strip meets = {0}, conquers = {0}, yields_to = {0};
    if (side == VICTIMS) {
        for (; members; members &= members - 1) {
            meets = strip_or(meets, strip_load(first[lowest_bit(members)].meets));
            conquers = strip_or(conquers, strip_load(first[lowest_bit(members)].conquers));
        }
        strip_store(all->meets, meets);
        strip_store(all->conquers, conquers);
    } else {
        for (; members; members &= members - 1)
            yields_to = strip_or(yields_to, strip_load(first[lowest_bit(members)].yields_to));
        strip_store(all->yields_to, yields_to);
    }
}

/* A row that stands for the rows first[b], for every bit b of `members`. It lasts until the next
 * call. `*crowds` starts as NULL, since most tables never need it. */
static __attribute__((noinline)) const ClosureRow *
crowd_row(Crowds **crowds, Side side, const ClosureRow *first, uint64_t members) {
    if (!*crowds) {
        *crowds = allocate_aligned(1, sizeof **crowds);
        memset((*crowds)->keys, 0, sizeof(*crowds)->keys);
    }
    const uint64_t scatter = UINT64_C(0x9e3779b97f4a7c15);
    size_t slot = (members + (uintptr_t)first * scatter) * scatter >> (64 - CROWD_SLOT_BITS);
    CrowdKey *key = &(*crowds)->keys[side][slot];
    if (key->first != first || key->members != members) {
        *key = (CrowdKey){first, members};
        unite(&(*crowds)->unions[slot], side, first, members);
    }
    return &(*crowds)->unions[slot];
}
