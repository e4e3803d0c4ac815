#include "solvers/snakes/jump_index.h"

#include <string.h>

JumpIndex jump_index_create(const Track *track) {
    Keyed *jumps = allocate_aligned(track->jump_count + 1, sizeof *jumps);
    for (size_t j = 0; j < track->jump_count; j++)
        jumps[j] = (Keyed){track->jumps[j].from, track->jumps[j].to};
    sort_by_key(jumps, track->jump_count);
    JumpIndex index = {.jumps = jumps};
    for (size_t j = 0; j < track->jump_count; j++)
        if (j == 0 || jumps[j].key != jumps[index.count - 1].key)
            jumps[index.count++] = jumps[j];
    jumps[index.count] = (Keyed){track->last, track->last};
    index.searches_left = 64 + index.count / 128;
    return index;
}

void jump_index_destroy(JumpIndex *index) {
    free_aligned(index->jumps);
    free_aligned(index->ahead);
}

/* The squares from the first jump to the last, cut into stretches with a few jumps in each. */
typedef struct {
    int64_t first, last;
    int shift;
    int32_t *before; /* per stretch: how many jumps start before it */
} Stretches;

static int32_t *stretch_of(const Stretches *cut, int64_t square) {
    return cut->before + ((MAX(cut->first, MIN(square, cut->last)) - cut->first) >> cut->shift);
}

static Stretches cut_into_stretches(const JumpIndex *index) {
    Stretches cut = {index->jumps[0].key, index->jumps[index->count - 1].key, 0, NULL};
    while ((cut.last - cut.first) >> cut.shift > index->count)
        cut.shift++;
    size_t count = (size_t)((cut.last - cut.first) >> cut.shift) + 1;
    cut.before =
        memset(allocate_aligned(count + 1, sizeof(int32_t)), 0, (count + 1) * sizeof(int32_t));
    for (int32_t j = 0; j < index->count; j++)
        stretch_of(&cut, index->jumps[j].key)[1]++;
    for (size_t stretch = 0; stretch < count; stretch++)
        cut.before[stretch + 1] += cut.before[stretch];
    return cut;
}

void jump_index_look_up_all(JumpIndex *index) {
    enum { LEAD = 16 }; /* how many jumps early each miss is begun */
    const Keyed *jumps = index->jumps;
    Stretches cut = cut_into_stretches(index);
    index->ahead = allocate_aligned((size_t)index->count + 1, sizeof(Ahead));
    for (int32_t j = 0; j < index->count; j++) {
        __builtin_prefetch(stretch_of(&cut, jumps[MIN(j + 2 * LEAD, index->count)].value));
        __builtin_prefetch(jumps + *stretch_of(&cut, jumps[MIN(j + LEAD, index->count)].value));
        const int32_t *stretch = stretch_of(&cut, jumps[j].value);
        index->ahead[j] =
            first_ahead(jumps, jumps[j].value, stretch[0], stretch[1] - stretch[0] + 1);
    }
    free_aligned(cut.before);
}
