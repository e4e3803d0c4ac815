/* For `closure`: the list in which one strip hands each row's links on to the next. */
#pragma once

#include "solvers/duel/crowds.h"

/* After this many new links in a strip, a row takes any word with this many more as a crowd. */
enum { LINKS_BEFORE_CROWDS = 8, LEAST_CROWD = 8 };

/* The links of every row in turn: those it beats, 0, those who beat it, 0. A link is its distance
 * from the row. A crowd is CROWD plus the distance to its word, and then the word of members. */
enum { CROWD = 1 << 15, CROWD_WORDS = sizeof(uint64_t) / sizeof(uint16_t) };

typedef struct {
    uint16_t *entries;
    size_t capacity;
} Links;

typedef struct {
    const uint16_t *known; /* the previous strip's links of this row */
    uint16_t *found;       /* where this strip's go */
    Crowds **crowds;
} Cursor;

static inline Crowd add_crowd(Cursor *cursor, const ClosureRow *row, int distance,
                              uint64_t members) {
    /* The word may begin before the row, so its distance is stored from 64 places back. */
    *cursor->found++ = (uint16_t)(CROWD + 64 + distance);
    memcpy(cursor->found, &members, sizeof members);
    cursor->found += CROWD_WORDS;
    return (Crowd){row + distance, members};
}

/* The row of the next link that an earlier strip found, or NULL. `so_far` holds the side's sets as
 * they stand, which are stored only where they may spare a crowd. */
static inline const ClosureRow *next_known(Cursor *cursor, Side side, ClosureRow *row,
                                           const Strip so_far[]) {
    int entry = *cursor->known++;
    if (entry == 0)
        return NULL;
    if (__builtin_expect(entry < CROWD, true)) {
        *cursor->found++ = (uint16_t)entry;
        return row + entry;
    }
    uint64_t members;
    memcpy(&members, cursor->known, sizeof members);
    cursor->known += CROWD_WORDS;
    strip_store(side == VICTIMS ? row->meets : row->yields_to, so_far[0]);
    if (side == VICTIMS)
        strip_store(row->conquers, so_far[1]);
    return crowd_row_unless_covered(cursor->crowds, side,
                                    add_crowd(cursor, row, entry - CROWD - 64, members), row);
}

/* The row of the first of the `wanted` links, or of them all. Bit 0 is `distance` places away. */
static inline const ClosureRow *next_new(Cursor *cursor, Side side, const ClosureRow *row,
                                         int distance, uint64_t wanted, int links_so_far) {
    if (__builtin_expect(links_so_far >= LINKS_BEFORE_CROWDS, false) &&
        __builtin_popcountll(wanted) >= LEAST_CROWD)
        return crowd_row(cursor->crowds, side, add_crowd(cursor, row, distance, wanted));
    int link = distance + lowest_bit(wanted);
    *cursor->found++ = (uint16_t)link;
    return row + link;
}

/* Makes sure that one more row's links fit. */
static inline void make_room(Links *links, Cursor *cursor, int n) {
    size_t used = (size_t)(cursor->found - links->entries), needed = used + (size_t)n + 2;
    if (needed > links->capacity) {
        links->capacity = needed + needed / 2;
        links->entries = reallocate(links->entries, links->capacity, sizeof(uint16_t));
        cursor->found = links->entries + used;
    }
}
