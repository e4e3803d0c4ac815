/* WRONG: the king's distance is taken as rows plus columns.
 *
 * He also steps diagonally, so it is the larger of the two.
 */
#include "solvers/camelot/layered.h"

static Answer solve(const void *instance) {
    const Board *board = instance;
    Layers layers;
    layers_open(&layers, board);
    for (int i = 0; i < board_squares(board); i++) {
        Square to = board_square(board, i);
        int cell = layers_cell(&layers, to);
        layers.walk[cell] = layers.pickup[cell] =
            (int16_t)(abs(to.row - board->king.row) + abs(to.column - board->king.column));
    }
    return layers_gather(&layers);
}

const Variant camelot_wrong_straight_king = {
    .name = "wrong-straight-king",
    .kind = VARIANT_WRONG,
    .summary = "the king's distance is rows plus columns",
    .cost = "O(K V)",
    .solve = solve,
    .effort = layers_effort,
};
