/* WRONG: the token never lands on a snake.
 *
 * Going back looks useless, which is what lets a one-way pass over the squares seem enough. But a
 * snake can lead to the foot of a long ladder that an earlier ladder skipped.
 */
#include "solvers/snakes/bfs.h"

static Answer solve(const void *instance) {
    const Track *track = instance;
    int32_t *leads_to = landings_create(track);
    for (size_t j = 0; j < track->jump_count; j++)
        if (track->jumps[j].to < track->jumps[j].from)
            leads_to[track->jumps[j].from] = 0;
    return landings_search(track, leads_to);
}

const Variant snakes_wrong_no_snakes = {
    .name = "wrong-no-snakes",
    .kind = VARIANT_WRONG,
    .summary = "snakes are never taken",
    .cost = "O(V + J)",
    .limit = LANDINGS_LIMIT,
    .solve = solve,
    .effort = landings_effort,
};
