/* The fewest rolls by a shortest-path search that stops only within a roll of a jump.
 *
 * Of the plain squares that one roll can reach, only the farthest matters: whatever a nearer one
 * leads to is reached as soon from here or from there. So with no jump in reach the token rolls
 * sixes, and one division crosses the whole stretch. That leaves six squares before each jump.
 * Time O(J log J) for J jumps, whatever the board's size. Memory O(J).
 */
#include "solvers/snakes/sparse.h"

#include "solvers/common/sort.h"

typedef struct {
    Stop stop;
    int32_t next_jump; /* the first one ahead */
    int32_t gap;       /* to its start: 1 to 6 */
} Token;

/* Per jump, bit g says that the square g before it was expanded, and bit 0 that it was taken. */
enum { TAKEN = 1 };

typedef struct {
    Keyed *jumps; /* start and end, by start; the last entry is the goal */
    int32_t goal;
    uint8_t *done;
    Token *heap; /* fewest rolls first */
    size_t waiting, room;
} Search;

static void push(Search *search, Token token) {
    if (search->waiting == search->room) {
        search->room = 2 * search->room + 16;
        search->heap = reallocate(search->heap, search->room, sizeof token);
    }
    size_t at = search->waiting++;
    for (; at > 0 && search->heap[(at - 1) / 2].stop.rolls > token.stop.rolls; at = (at - 1) / 2)
        search->heap[at] = search->heap[(at - 1) / 2];
    search->heap[at] = token;
}

static Token pop(Search *search) {
    Token *heap = search->heap, first = heap[0], moved = heap[--search->waiting];
    size_t at = 0;
    for (size_t child; (child = 2 * at + 1) < search->waiting; at = child) {
        child += heap[child + 1].stop.rolls < heap[child].stop.rolls;
        if (heap[child].stop.rolls >= moved.stop.rolls)
            break;
        heap[at] = heap[child];
    }
    heap[at] = moved;
    return first;
}

static int32_t first_jump_after(const Search *search, int64_t square) {
    int32_t first = 0;
    for (int32_t count = search->goal + 1; count > 1; count -= count / 2)
        first += search->jumps[first + count / 2 - 1].key <= square ? count / 2 : 0;
    return first;
}

/* Queues a token that stands on `square`, after the sixes that bring the next jump within reach. */
static void arrive(Search *search, Stop stop, int64_t square, int32_t next_jump) {
    int64_t distance = search->jumps[next_jump].key - square, sixes = (distance - 1) / DIE;
    int32_t gap = (int32_t)(distance - DIE * sixes);
    stop.rolls += sixes;
    if (!(search->done[next_jump] >> gap & 1))
        push(search, (Token){stop, next_jump, gap});
}

/* Tries the six rolls. Returns the one that ends on the goal, or 0. */
static int32_t expand(Search *search, Token token, int32_t stop_index) {
    int64_t square = search->jumps[token.next_jump].key - token.gap;
    int64_t last = search->jumps[search->goal].key;
    int32_t jump = token.next_jump, plain_roll = 0, jump_after_plain = 0;
    for (int32_t roll = 1; roll <= DIE; roll++) {
        if (search->jumps[jump].key != square + roll) {
            plain_roll = roll;
            jump_after_plain = jump;
            continue;
        }
        int64_t end = search->jumps[jump].value;
        if (end == last)
            return roll;
        if (!(search->done[jump] & TAKEN))
            arrive(search, (Stop){token.stop.rolls + 1, stop_index, roll}, end,
                   first_jump_after(search, end));
        search->done[jump++] |= TAKEN;
    }
    if (plain_roll)
        arrive(search, (Stop){token.stop.rolls + 1, stop_index, plain_roll}, square + plain_roll,
               jump_after_plain);
    return 0;
}

static Search prepare(const Track *track) {
    Search search = {.jumps = reallocate(NULL, track->jump_count + 1, sizeof(Keyed))};
    for (size_t j = 0; j < track->jump_count; j++)
        search.jumps[j] = (Keyed){track->jumps[j].from, track->jumps[j].to};
    sort_by_key(search.jumps, track->jump_count);
    for (size_t j = 0; j < track->jump_count; j++)
        if (j == 0 || search.jumps[j].key != search.jumps[search.goal - 1].key)
            search.jumps[search.goal++] = search.jumps[j];
    search.jumps[search.goal] = (Keyed){track->last, track->last};
    search.done = allocate_zeroed((size_t)search.goal + 1, sizeof *search.done);
    return search;
}

static int32_t record(Trail *trail, Stop stop) {
    if (!trail)
        return 0;
    trail->stops[trail->count] = stop;
    return (int32_t)trail->count++;
}

int64_t sparse_search(const Track *track, Trail *trail) {
    if (trail)
        *trail = (Trail){reallocate(NULL, DIE * (track->jump_count + 1) + 1, sizeof(Stop)), 0};
    if (track->last == 1)
        return record(trail, (Stop){0});
    Search search = prepare(track);
    arrive(&search, (Stop){0}, 1, 0);
    int64_t rolls = -1;
    while (rolls < 0 && search.waiting > 0) {
        Token token = pop(&search);
        if (search.done[token.next_jump] >> token.gap & 1)
            continue;
        search.done[token.next_jump] |= (uint8_t)(1 << token.gap);
        int32_t stop_index = record(trail, token.stop);
        int32_t winning_roll = expand(&search, token, stop_index);
        if (winning_roll) {
            rolls = token.stop.rolls + 1;
            record(trail, (Stop){rolls, stop_index, winning_roll});
        }
    }
    free(search.jumps);
    free(search.done);
    free(search.heap);
    return rolls;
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
