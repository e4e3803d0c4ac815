#include "solvers/camelot/gathering.h"

bool gatherings_open(Gatherings *all, const Board *board) {
    size_t squares = (size_t)board_squares(board), cells = field_cells(board->rows, board->columns);
    /* One block, so that a board of 500 x 500 is already worth a huge page. */
    *all = (Gatherings){.board = board,
                        .totals = allocate_aligned(3 * squares + 2 * cells, sizeof(int16_t))};
    all->least_shares = memset(all->totals + squares, 0, squares * sizeof(int16_t));
    all->distances = field_over(all->least_shares + squares, board->rows, board->columns);
    all->carrying = field_over(all->least_shares + squares + cells, board->rows, board->columns);
    bool can_gather = knights_totals(board, &all->distances, all->totals);
    all->best.moves = can_gather ? INT32_MAX / 4 : -1;
    return can_gather;
}

Gathering gatherings_close(Gatherings *all) {
    free_aligned(all->totals);
    return all->best;
}

void gatherings_search_from(Gatherings *all, Square square) {
    field_distances(&all->distances, square);
    field_carrying(&all->carrying, &all->distances, all->board->king);
}

int gatherings_try_carrier(Gatherings *all, Square knight) {
    const Board *board = all->board;
    gatherings_search_from(all, knight);
    int fewest = INT32_MAX;
    for (int y = 0; y < board->rows; y++) {
        const int32_t *totals = all->totals + (ptrdiff_t)y * board->columns;
        const int16_t *alone = field_row(&all->distances, y);
        const int16_t *carrying = field_row(&all->carrying, y);
        for (int x = 0; x < board->columns; x++)
            fewest = MIN(fewest, totals[x] + (int16_t)(carrying[x] - alone[x]));
        for (int x = 0; fewest < all->best.moves; x++)
            if (totals[x] + carrying[x] - alone[x] == fewest)
                all->best = (Gathering){fewest, {y, x}};
    }
    return fewest;
}

#ifdef LANES_PORTABLE

Gathering gather_turned_tall(const Board *board, GatherTall *gather) {
    if (board->knight_count == 0)
        return (Gathering){0, board->king};
    if (board->rows >= board->columns)
        return gather(board);
    Board *tall = board_copy(board);
    board_transpose(tall);
    Gathering found = gather(tall);
    board_destroy(tall);
    return (Gathering){found.moves, {found.square.column, found.square.row}};
}

#endif
