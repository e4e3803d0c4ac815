/* The fewest rolls by breadth-first search over the squares.
 *
 * A square reached again in more rolls offers nothing new, so each is expanded once, and a table of
 * landings replaces the search through the jumps.
 * Time O(V + J) for V squares and J jumps. Memory O(V).
 */
#include "solvers/snakes/landings.h"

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
