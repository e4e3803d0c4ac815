/* The fewest rolls by a shortest-path search that stops only within a roll of a jump.
 *
 * Of the plain squares that one roll can reach, only the farthest matters: whatever a nearer one
 * leads to is reached as soon from here or from there. So with no jump in reach the token rolls
 * sixes, and one division crosses the whole stretch. By the same argument, of the tokens that come
 * within reach of one jump only the earliest matters, and of those the nearest. That leaves one
 * stop before each jump, and a second if no roll from the first gets past it on a plain square.
 * Dijkstra's method goes through the stops.
 * Time O(J log J) for J jumps, whatever the board's size. Memory O(J).
 */
#include "solvers/snakes/sparse.h"

#include "solvers/common/bits.h"
#include "solvers/common/heap.h"
#include "solvers/snakes/jump_index.h"

/* Jump j has the stops 2j and 2j + 1. A token's key is 6 for each roll made, plus the squares that
 * lie between it and the next jump. */
typedef struct {
    JumpIndex index;
    uint64_t *visited, *taken; /* sets of stops and of jumps */
    Heap queue;                /* of keys and stops */
    Stop *trail;               /* per stop, or NULL if it is not wanted */
    int64_t *keys;             /* one more than the key of each stop in the trail */
} Search;

/* Queues a token. The sixes that bring the next jump within reach leave its key as it is. */
static void arrive(Search *search, Stop how, int32_t stop, int64_t distance) {
    if (bit_get(search->visited, (size_t)stop))
        return;
    int64_t key = DIE * how.rolls + distance - 1;
    heap_push(&search->queue, (Keyed){key, stop});
    if (search->trail && (!search->keys[stop] || key + 1 < search->keys[stop])) {
        search->keys[stop] = key + 1;
        search->trail[stop] = (Stop){key / DIE, how.previous, how.roll};
    }
}

/* Tries the six rolls. Returns the one that ends on the goal, or 0. */
static int32_t expand(Search *search, int32_t stop, int64_t key) {
    const Keyed *jumps = search->index.jumps;
    int32_t jump = stop / 2, plain_roll = 0, jump_after_plain = 0;
    int64_t square = jumps[jump].key - key % DIE - 1, rolls = key / DIE + 1;
    for (int32_t roll = 1; roll <= DIE; roll++) {
        if (jumps[jump].key != square + roll) {
            plain_roll = roll;
            jump_after_plain = jump;
            continue;
        }
        if (jumps[jump].value == jumps[search->index.count].key)
            return roll;
        if (!bit_get(search->taken, (size_t)jump)) {
            Ahead next = ahead_of_end(&search->index, jump);
            arrive(search, (Stop){rolls, stop, roll}, 2 * next.jump, next.distance);
        }
        bit_set(search->taken, (size_t)jump++);
    }
    if (plain_roll)
        arrive(search, (Stop){rolls, stop, plain_roll},
               2 * jump_after_plain + (jump_after_plain == stop / 2),
               jumps[jump_after_plain].key - square - plain_roll);
    return 0;
}

/* The likely next one, so that its cache misses overlap with the work on this one. */
static inline __attribute__((always_inline)) void prefetch_stop(const Search *search,
                                                                int64_t stop) {
    __builtin_prefetch(&search->index.jumps[stop / 2]);
    __builtin_prefetch(&search->index.ahead[stop / 2]);
}

static Stop search_for_goal(Search *search) {
    arrive(search, (Stop){0}, 0, search->index.jumps[0].key - 1);
    while (search->queue.count > 0) {
        Keyed token = heap_pop(&search->queue);
        int32_t stop = (int32_t)token.value;
        if (search->index.ahead && search->queue.count > 0)
            prefetch_stop(search, search->queue.items[HEAP_ROOT].value);
        if (bit_get(search->visited, (size_t)stop))
            continue;
        bit_set(search->visited, (size_t)stop);
        int32_t winning_roll = expand(search, stop, token.key);
        if (winning_roll)
            return (Stop){token.key / DIE + 1, stop, winning_roll};
    }
    return (Stop){.rolls = -1};
}

int64_t sparse_search(const Track *track, Trail *trail) {
    Search search = {.index = jump_index_create(track)};
    size_t stops = 2 * ((size_t)search.index.count + 1);
    size_t words = words_for(stops);
    search.visited =
        memset(reallocate(NULL, 2 * words, sizeof(uint64_t)), 0, 2 * words * sizeof(uint64_t));
    search.taken = search.visited + words;
    if (trail) {
        search.trail = allocate_zeroed(stops + 1, sizeof *search.trail);
        search.keys = allocate_zeroed(stops, sizeof *search.keys);
    }
    Stop goal = track->last == 1 ? (Stop){0} : search_for_goal(&search);
    if (trail) {
        search.trail[stops] = goal;
        *trail = (Trail){search.trail, stops + 1};
        free(search.keys);
    }
    jump_index_destroy(&search.index);
    heap_release(&search.queue);
    free(search.visited);
    return goal.rolls;
}

static Answer solve(const void *instance) {
    return (Answer){.value = sparse_search(instance, NULL)};
}

static double effort(const void *instance) {
    return 150.0 * (double)(((const Track *)instance)->jump_count + 1);
}

const Variant snakes_sparse = {
    .name = "sparse",
    .kind = VARIANT_EXACT,
    .summary = "shortest paths between the jumps, crossing empty stretches by division",
    .cost = "O(J log J)",
    .solve = solve,
    .effort = effort,
};
