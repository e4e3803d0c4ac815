/* For `closure`: the list in which one strip hands each row's links on to the next. */
#pragma once

#include "solvers/duel/crowds.h"

/* After this many new links in a strip, a row takes any word with this many more as a crowd. */
enum { LINKS_BEFORE_CROWDS = 4, LEAST_CROWD = 8 };

/* The links of every row in turn, but its neighbour: those it beats, 0, those who beat it, 0. A
 * link is its distance from the row. A crowd is CROWD plus the distance to its word, and then the
 * word of members. */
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

/* Lists the crowd, and gives a row that stands for it. `so_far` holds the side's sets as they
 * stand, which are stored only here, where they may spare the crowd's union. */
static inline const ClosureRow *follow_crowd(Cursor *cursor, Side side, ClosureRow *row,
                                             const Strip so_far[], Crowd crowd, int word) {
    /* The word may begin before the row, so its distance is stored from 64 places back. */
    *cursor->found++ = (uint16_t)(CROWD + 64 + (crowd.first - row));
    memcpy(cursor->found, &crowd.members, sizeof crowd.members);
    cursor->found += CROWD_WORDS;
    Strip members = strip_of_word(MAX(word, 0), word == EARLIER_STRIP ? 0 : crowd.members);
    if (side == VICTIMS) {
        strip_store(row->meets, so_far[0]);
        strip_store(row->conquers, strip_or(so_far[1], members));
    } else {
        strip_store(row->yields_to, strip_or(so_far[0], members));
    }
    return crowd_row_unless_covered(cursor->crowds, side, crowd, word, row);
}

/* The row of the next link that an earlier strip found, or NULL. */
static inline const ClosureRow *next_known(Cursor *cursor, Side side, ClosureRow *row,
                                           const Strip so_far[]) {
    int entry = *cursor->known++;
    if (entry == 0)
        return NULL;
    if (__builtin_expect(entry < CROWD, true)) {
        *cursor->found++ = (uint16_t)entry;
        return row + entry;
    }
    Crowd crowd = {.first = row + (entry - CROWD - 64)};
    memcpy(&crowd.members, cursor->known, sizeof crowd.members);
    cursor->known += CROWD_WORDS;
    return follow_crowd(cursor, side, row, so_far, crowd, EARLIER_STRIP);
}

/* Links to come, in one word of a strip whose first column is `ahead` places after the row. */
typedef struct {
    int ahead, word;
    uint64_t bits;
} Wanted;

/* The row of the first of them, or of them all. */
static inline const ClosureRow *next_new(Cursor *cursor, Side side, ClosureRow *row,
                                         const Strip so_far[], Wanted wanted, int links_so_far) {
    int distance = wanted.ahead + 64 * wanted.word;
    if (__builtin_expect(links_so_far >= LINKS_BEFORE_CROWDS, false) &&
        __builtin_popcountll(wanted.bits) >= LEAST_CROWD)
        return follow_crowd(cursor, side, row, so_far, (Crowd){row + distance, wanted.bits},
                            wanted.word);
    int link = distance + lowest_bit(wanted.bits);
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
