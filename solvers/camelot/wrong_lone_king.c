/* WRONG: a lone king gets 32767, the value that the minimum started from.
 *
 * Walking all the way is the same as being picked up on the last square, so a minimum over the
 * carriers covers every case, except the one with no knight to take the minimum over.
 */
#include "solvers/camelot/layered.h"

static Answer solve(const void *instance) {
    Layers layers;
    layers_open(&layers, instance);
    for (int cell = 0; cell < layers.cells; cell++)
        layers.walk[cell] = INT16_MAX;
    return layers_gather(&layers);
}

const Variant camelot_wrong_lone_king = {
    .name = "wrong-lone-king",
    .kind = VARIANT_WRONG,
    .summary = "a lone king gets the starting value of the minimum, 32767",
    .cost = "O(K V)",
    .solve = solve,
    .effort = layers_effort,
};
