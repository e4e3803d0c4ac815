/* Lists every board up to 5 x 5 that has up to two jumps. */
#include "generators/snakes/parts.h"

enum { LONGEST_SIDE = 5 };

static char *name(int group) {
    return formatted("N = %d", group + 1);
}

/* Counts the squares on which a jump may start: all but the first and the last. A jump may lead
 * to any square other than its own start. */
static uint64_t starts(uint64_t squares) {
    return squares > 2 ? squares - 2 : 0;
}

static uint64_t count(int group) {
    uint64_t squares = (uint64_t)(group + 1) * (uint64_t)(group + 1);
    uint64_t from = starts(squares), to = squares - 1;
    return 1 + from * to + from * (from - 1) / 2 * to * to;
}

static Jump jump_at(uint64_t start, uint64_t end) {
    int64_t from = (int64_t)start + 2, to = (int64_t)end + 1;
    return (Jump){from, to < from ? to : to + 1};
}

static void *make(int group, uint64_t index) {
    Track *track = track_create(group + 1, 2);
    uint64_t ends = (uint64_t)track->last - 1, singles = starts((uint64_t)track->last) * ends;
    if (index > singles) {
        uint64_t first, second;
        index -= singles + 1;
        pair_at(index / ends / ends, &first, &second);
        track_add(track, jump_at(first, index % ends));
        track_add(track, jump_at(second + 1, index / ends % ends));
    } else if (index > 0) {
        track_add(track, jump_at((index - 1) / ends, (index - 1) % ends));
    }
    return track;
}

const SmallCases snakes_small_cases = {
    .groups = LONGEST_SIDE, .name = name, .count = count, .make = make};
