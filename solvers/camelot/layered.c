/* One two-layer search per knight, over the states (square, carrying the king or not).
 *
 * The first layer gives the knight's own moves to each square. Crossing to the second costs the
 * king's walk to that square. What the second layer adds to the first is the king's share if this
 * knight is the carrier; each square keeps the knights' total and the smallest share.
 * Time O(K V) for K knights and V squares. Memory O(V).
 */
#include "solvers/camelot/layers.h"

static Answer solve(const void *instance) {
    Layers layers;
    layers_open(&layers, instance);
    return layers_gather(&layers);
}

const Variant camelot_layered = {
    .name = "layered",
    .kind = VARIANT_EXACT,
    .summary = "one search per knight over (square, carrying or not)",
    .cost = "O(K V)",
    .solve = solve,
    .effort = layers_effort,
};
