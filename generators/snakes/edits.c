/* Shrinking, disguising and mutating a snakes board. */
#include "generators/snakes/parts.h"
#include "solvers/common/sort.h"

#include <string.h>

/* The distances by which shrinking moves one end of a jump towards square 1, either alone or
 * with all the ends above it. 0 stands for half of the way, rounded down to a multiple of six. */
static const int64_t drops[] = {0, DIE, 2, 1};

/* The number of steps that make the board smaller: three ways to crop, for each of 30
 * amounts. */
enum { CROPS = 3 * 30 };

static Track *copy(const Track *track, int64_t side) {
    Track *same = track_create(side, track->jump_count);
    same->jump_count = track->jump_count;
    memcpy(same->jumps, track->jumps, track->jump_count * sizeof(Jump));
    return same;
}

/* Returns one end of a jump. Index 2j is the square that jump j leads from, and 2j + 1 is the
 * square that it leads to. */
static int64_t *end_at(const Track *track, size_t index) {
    return index % 2 ? &track->jumps[index / 2].to : &track->jumps[index / 2].from;
}

static bool is_valid(const Track *track) {
    Keyed *starts = allocate_zeroed(track->jump_count, sizeof *starts);
    bool valid = true;
    for (size_t j = 0; valid && j < track->jump_count; j++) {
        Jump jump = track->jumps[j];
        valid = jump.from > 1 && jump.from < track->last && jump.to >= 1 &&
                jump.to <= track->last && jump.to != jump.from;
        starts[j].key = valid ? jump.from : 0;
    }
    sort_by_key(starts, track->jump_count);
    for (size_t j = 1; valid && j < track->jump_count; j++)
        valid = starts[j].key != starts[j - 1].key;
    free(starts);
    return valid;
}

static Track *valid_or_null(Track *track) {
    if (is_valid(track))
        return track;
    track_destroy(track);
    return NULL;
}

static Track *drop_jumps(const Track *track, Run run) {
    Track *fewer = copy(track, track->side);
    fewer->jump_count -= run.count;
    memmove(fewer->jumps + run.first, fewer->jumps + run.first + run.count,
            (fewer->jump_count - run.first) * sizeof(Jump));
    return fewer;
}

static void close_gap(Track *track, int64_t from, int64_t squares) {
    for (size_t i = 0; i < 2 * track->jump_count; i++)
        if (*end_at(track, i) >= from)
            *end_at(track, i) -= squares;
}

/* Makes the board's side smaller, in one of three ways. The jumps stay where they are, or the
 * ends in the upper half keep their distance from the goal, or all the ends are scaled down. */
static Track *crop(const Track *track, size_t step) {
    int64_t cut = track->side >> (step / 3 + 1);
    if (cut == 0)
        return NULL;
    Track *smaller = copy(track, track->side - cut);
    if (step % 3 == 1)
        close_gap(smaller, track->last / 2, track->last - smaller->last);
    double scale = (double)smaller->last / (double)track->last;
    for (size_t i = 0; step % 3 == 2 && i < 2 * track->jump_count; i++)
        *end_at(smaller, i) = 1 + (int64_t)((double)(*end_at(track, i) - 1) * scale);
    return valid_or_null(smaller);
}

static Track *lower(const Track *track, size_t end, int64_t drop, bool with_all_above) {
    int64_t square = *end_at(track, end);
    drop = drop ? drop : square / 2 / DIE * DIE;
    if (drop == 0)
        return NULL;
    Track *lowered = copy(track, track->side);
    if (with_all_above)
        close_gap(lowered, square, drop);
    else
        *end_at(lowered, end) -= drop;
    return valid_or_null(lowered);
}

static size_t shrink_steps(const void *instance) {
    size_t jumps = ((const Track *)instance)->jump_count;
    return run_count(jumps) + CROPS + 2 * jumps * 2 * COUNT_OF(drops);
}

static void *shrink(const void *instance, size_t step) {
    const Track *track = instance;
    if (step < run_count(track->jump_count))
        return drop_jumps(track, run_at(track->jump_count, step));
    step -= run_count(track->jump_count);
    if (step < CROPS)
        return crop(track, step);
    step -= CROPS;
    return lower(track, step / 2 / COUNT_OF(drops), drops[step / 2 % COUNT_OF(drops)],
                 step % 2 == 0);
}

/* Adds a multiple of six empty squares before the start, which adds exactly one roll for every
 * six squares. Rolling only sixes ends on the old square 1. No other way is better, because any
 * later square that one roll reaches from the new squares is also one roll from the old square
 * 1. */
static Track *lengthen(const Track *track, Random *random, Answer *answer) {
    int64_t side =
        track->side + DIE * random_magnitude(random, 0, (SNAKES_LONGEST_SIDE - track->side) / DIE);
    Track *longer = copy(track, side);
    close_gap(longer, 1, track->last - longer->last);
    answer->value += answer->value < 0 ? 0 : (longer->last - track->last) / DIE;
    return longer;
}

/* Makes the board longer, and shuffles the list of jumps. */
static void *disguise(const void *instance, Random *random, Answer *answer) {
    const Track *track = instance;
    Track *disguised = lengthen(track, random, answer);
    random_shuffle(random, disguised->jumps, disguised->jump_count, sizeof(Jump));
    return disguised;
}

/* Moves a few ends of jumps, each to a square near a randomly chosen end. If the result is not
 * valid, returns an unchanged copy. */
static void *mutate(const void *instance, Random *random) {
    const Track *track = instance;
    Track *changed = copy(track, track->side);
    int ends = 2 * (int)track->jump_count;
    for (int64_t moves = random_magnitude(random, 1, 2 + ends / 50); ends > 0 && moves > 0;
         moves--) {
        int64_t near = *end_at(track, (size_t)random_below(random, ends));
        int64_t radius = random_magnitude(random, 1, track->last);
        int64_t square =
            random_between(random, MAX(1, near - radius), MIN(track->last, near + radius));
        *end_at(changed, (size_t)random_below(random, ends)) = square;
    }
    return valid_or_null(changed) ? changed : copy(track, track->side);
}

const Edits snakes_edits = {
    .shrink_steps = shrink_steps, .shrink = shrink, .disguise = disguise, .mutate = mutate};
