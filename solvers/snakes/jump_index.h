/* For `sparse`: a board's jumps in order, and which one comes next after the end of each. */
#pragma once

#include "solvers/common/sort.h"
#include "solvers/snakes/snakes.h"

typedef struct {
    int32_t jump;
    int64_t distance; /* to its start */
} Ahead;

/* Among a million jumps, each step of a binary search misses the cache. So once a search has asked
 * about a good part of them, all are looked up at once, and the misses overlap. */
typedef struct {
    Keyed *jumps; /* start and end, by start; entry `count` is the last square */
    int32_t count;
    int32_t searches_left;
    Ahead *ahead; /* per jump, or NULL until then */
} JumpIndex;

JumpIndex jump_index_create(const Track *track);
void jump_index_destroy(JumpIndex *index);
void jump_index_look_up_all(JumpIndex *index);

/* The first jump after a square, which is one of so many from `first` on. */
static inline Ahead first_ahead(const Keyed *jumps, int64_t square, int32_t first, int32_t count) {
    for (; count > 1; count -= count / 2)
        first += jumps[first + count / 2 - 1].key <= square ? count / 2 : 0;
    return (Ahead){first, jumps[first].key - square};
}

static inline Ahead ahead_of_end(JumpIndex *index, int32_t jump) {
    if (index->searches_left-- == 0)
        jump_index_look_up_all(index);
    return index->ahead ? index->ahead[jump]
                        : first_ahead(index->jumps, index->jumps[jump].value, 0, index->count + 1);
}
