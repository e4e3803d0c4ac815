/* WRONG: the king is picked up within two squares of his own, or not at all.
 *
 * Many write-ups say that he need never walk further. But along a diagonal his step covers what
 * takes a knight two thirds of a move, and the knight has to come back as well.
 */
#include "solvers/camelot/layered.h"

Answer layers_gather_within(const Board *board, int reach) {
    Layers layers;
    layers_open(&layers, board);
    for (int cell = 0; cell < layers.cells; cell++)
        if (layers.pickup[cell] > reach)
            layers.pickup[cell] = UNREACHED;
    return layers_gather(&layers);
}

static Answer solve(const void *instance) {
    return layers_gather_within(instance, 2);
}

const Variant camelot_wrong_near_pickup = {
    .name = "wrong-near-pickup",
    .kind = VARIANT_WRONG,
    .summary = "the king is picked up within two squares only",
    .cost = "O(K V)",
    .solve = solve,
    .effort = layers_effort,
};
