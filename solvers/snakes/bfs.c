/* The fewest rolls by breadth-first search over the squares.
 *
 * A square reached again in more rolls offers nothing new, so each is expanded once, and a table of
 * landings replaces the search through the jumps.
 * Time O(V + J) for V squares and J jumps. Memory O(V).
 */
#include "solvers/snakes/bfs.h"

enum { LONGEST_SIDE = 5000 };

int32_t *landings_create(const Track *track) {
    int32_t *leads_to = allocate_aligned((size_t)track->last + 1, sizeof *leads_to);
    for (int32_t square = 0; square <= track->last; square++)
        leads_to[square] = square;
    for (size_t j = 0; j < track->jump_count; j++)
        leads_to[track->jumps[j].from] = (int32_t)track->jumps[j].to;
    return leads_to;
}

Answer landings_search(const Track *track, int32_t *leads_to) {
    int32_t last = (int32_t)track->last, *queue = reallocate(NULL, (size_t)last, sizeof *queue);
    bool *seen = allocate_zeroed((size_t)last + 1, sizeof *seen);
    seen[0] = seen[1] = true;
    queue[0] = 1;
    int64_t rolls = 0;
    for (size_t head = 0, tail = 1; head < tail && !seen[last]; rolls++) {
        for (size_t end = tail; head < end; head++) {
            int32_t square = queue[head], farthest = MIN(square + DIE, last);
            for (int32_t landing = square + 1; landing <= farthest; landing++) {
                int32_t reached = leads_to[landing];
                if (!seen[reached]) {
                    seen[reached] = true;
                    queue[tail++] = reached;
                }
            }
        }
    }
    Answer answer = {.value = seen[last] ? rolls : -1};
    free_aligned(leads_to);
    free(queue);
    free(seen);
    return answer;
}

double landings_effort(const void *instance) {
    const Track *track = instance;
    return track->side <= LONGEST_SIDE ? 8.0 * (double)track->last : BEYOND_LIMIT;
}

static Answer solve(const void *instance) {
    return landings_search(instance, landings_create(instance));
}

const Variant snakes_bfs = {
    .name = "bfs",
    .kind = VARIANT_EXACT,
    .summary = "breadth-first search over the squares",
    .cost = "O(V + J)",
    .limit = LANDINGS_LIMIT,
    .solve = solve,
    .effort = landings_effort,
};
