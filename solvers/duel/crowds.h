/* For `closure`: many links into the same 64 rows, followed at once.
 *
 * Following links one at a time lets each rule out others, but each must wait for the one before.
 * A row with dozens of links gains nothing by that, so it takes whole words of them: crowds. Two
 * things are remembered about each word of rows. One is the union of a crowd, since rows often
 * repeat each other. The other is a ceiling, the union of all its crowds so far: a row that already
 * has that much needs nothing from the word. */
#pragma once

#include "solvers/common/lanes.h"
#include "solvers/duel/closure.h"

enum { CROWD_SLOT_BITS = 9, CROWD_SLOTS = 1 << CROWD_SLOT_BITS };

/* In place of the word of the strip that holds a crowd's columns. */
enum { EARLIER_STRIP = -1 };

typedef enum { VICTIMS, VICTORS } Side;

/* The rows first[b], for every bit b of `members`. */
typedef struct {
    const ClosureRow *first;
    uint64_t members;
} Crowd;

typedef struct {
    Crowd keys[2][CROWD_SLOTS];
    ClosureRow unions[CROWD_SLOTS]; /* the two sides use different sets of a row */
} Memo;

typedef struct {
    Memo exact, ceilings;
} Crowds;

static const ClosureRow nobody;

static inline size_t slot_of(const ClosureRow *first, uint64_t members) {
    const uint64_t scatter = UINT64_C(0x9e3779b97f4a7c15);
    return (members + (uintptr_t)first * scatter) * scatter >> (64 - CROWD_SLOT_BITS);
}

/* Sets one side of `all` to the union of `start` and the crowd. */
static inline void unite(ClosureRow *all, Side side, const ClosureRow *start, Crowd crowd) {
    if (side == VICTIMS) {
        Strip meets = strip_load(start->meets), conquers = strip_load(start->conquers);
        for (uint64_t left = crowd.members; left; left &= left - 1) {
            meets = strip_or(meets, strip_load(crowd.first[lowest_bit(left)].meets));
            conquers = strip_or(conquers, strip_load(crowd.first[lowest_bit(left)].conquers));
        }
        strip_store(all->meets, meets);
        strip_store(all->conquers, conquers);
    } else {
        Strip yields_to = strip_load(start->yields_to);
        for (uint64_t left = crowd.members; left; left &= left - 1)
            yields_to = strip_or(yields_to, strip_load(crowd.first[lowest_bit(left)].yields_to));
        strip_store(all->yields_to, yields_to);
    }
}

/* `*crowds` starts as NULL, since most tables never need it. */
static inline Crowds *crowds_at(Crowds **crowds) {
    if (!*crowds) {
        *crowds = allocate_aligned(1, sizeof **crowds);
        memset((*crowds)->exact.keys, 0, sizeof(*crowds)->exact.keys);
        memset((*crowds)->ceilings.keys, 0, sizeof(*crowds)->ceilings.keys);
    }
    return *crowds;
}

/* A row that stands for the crowd. It lasts until the next call. */
static __attribute__((noinline)) const ClosureRow *crowd_row(Crowds **crowds, Side side,
                                                             Crowd crowd) {
    Memo *memo = &crowds_at(crowds)->exact;
    size_t slot = slot_of(crowd.first, crowd.members);
    Crowd *key = &memo->keys[side][slot];
    if (key->first != crowd.first || key->members != crowd.members) {
        *key = crowd;
        unite(&memo->unions[slot], side, &nobody, crowd);
    }
    return &memo->unions[slot];
}

/* Adds the crowd's sets, less each member's own column, which is in `word`. Crowds may all have
 * different members, and yet the same beyond them. */
static inline void raise_ceiling(ClosureRow *ceiling, Side side, Crowd crowd, int word) {
    uint64_t *set = side == VICTIMS ? ceiling->conquers : ceiling->yields_to;
    uint64_t others = word == EARLIER_STRIP ? 0 : set[word];
    unite(ceiling, side, ceiling, crowd);
    if (word == EARLIER_STRIP)
        return;
    for (uint64_t left = crowd.members; left; left &= left - 1) {
        const ClosureRow *member = crowd.first + lowest_bit(left);
        others |= (side == VICTIMS ? member->conquers : member->yields_to)[word] & ~(left & -left);
    }
    set[word] = others;
}

/* A row that has at least all that the crowd has, apart from the members themselves. */
static inline const ClosureRow *crowd_ceiling(Crowds **crowds, Side side, Crowd crowd, int word) {
    Memo *memo = &crowds_at(crowds)->ceilings;
    size_t slot = slot_of(crowd.first, 0);
    Crowd *key = &memo->keys[side][slot];
    ClosureRow *ceiling = &memo->unions[slot];
    if (key->first != crowd.first) {
        *key = (Crowd){crowd.first, 0};
        unite(ceiling, side, &nobody, *key);
    }
    if (crowd.members & ~key->members) {
        raise_ceiling(ceiling, side, (Crowd){crowd.first, crowd.members & ~key->members}, word);
        key->members |= crowd.members;
    }
    return ceiling;
}

static inline bool covers(const uint64_t *set, const uint64_t *other) {
    return !strip_nonzero(strip_without(strip_load(other), strip_load(set)));
}

/* The crowd's row, or `so_far`, which holds the members already, if they can add nothing to it. */
static __attribute__((noinline)) const ClosureRow *
crowd_row_unless_covered(Crowds **crowds, Side side, Crowd crowd, int word,
                         const ClosureRow *so_far) {
    const ClosureRow *ceiling = crowd_ceiling(crowds, side, crowd, word);
    bool covered = side == VICTIMS ? covers(so_far->meets, ceiling->meets) &&
                                         covers(so_far->conquers, ceiling->conquers)
                                   : covers(so_far->yields_to, ceiling->yields_to);
    return covered ? so_far : crowd_row(crowds, side, crowd);
}
