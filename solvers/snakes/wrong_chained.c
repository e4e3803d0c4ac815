/* WRONG: a jump that ends where another starts takes that one too.
 *
 * It comes of writing `while` for `if` at the landing. A token moves by one jump per roll at most.
 */
#include "solvers/snakes/bfs.h"

static Answer solve(const void *instance) {
    const Track *track = instance;
    int32_t *leads_to = landings_create(track);
    for (size_t j = 0; j < track->jump_count; j++) {
        int32_t *end = &leads_to[track->jumps[j].from];
        /* The count only keeps a circle of jumps from looping for ever. */
        for (size_t hops = 0; leads_to[*end] != *end && hops < track->jump_count; hops++)
            *end = leads_to[*end];
    }
    return landings_search(track, leads_to);
}

const Variant snakes_wrong_chained = {
    .name = "wrong-chained",
    .kind = VARIANT_WRONG,
    .summary = "jumps chain",
    .cost = "O(V + J^2)",
    .limit = LANDINGS_LIMIT,
    .solve = solve,
    .effort = landings_effort,
};
