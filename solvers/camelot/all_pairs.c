#include "solvers/camelot/all_pairs.h"

enum { NEVER = INT32_MAX };

/* The knights' moves to one square, given the distances from it. */
static int knights_total(const Board *board, const int16_t *from_gathering) {
    int total = 0;
    for (int k = 0; k < board->knight_count; k++) {
        int moves = from_gathering[board_index(board, board->knights[k])];
        if (moves == NO_ROUTE)
            return NEVER;
        total += moves;
    }
    return total;
}

/* The fewest moves, the king's included, that take one knight to the square with him aboard. */
static int with_king(const int16_t *from_knight, const int16_t *walk, const int16_t *from_gathering,
                     size_t squares) {
    int16_t fewest = INT16_MAX;
    for (size_t pickup = 0; pickup < squares; pickup++) {
        int16_t riding = (int16_t)(from_knight[pickup] + from_gathering[pickup]);
        int16_t moves = (int16_t)(MIN(riding, (int16_t)NO_ROUTE) + walk[pickup]);
        fewest = MIN(fewest, moves);
    }
    return fewest;
}

Answer all_pairs_solve(const Board *board, AllPairs *find_distances) {
    size_t squares = (size_t)board_squares(board);
    int16_t *distances = find_distances(board), *walk = allocate_zeroed(squares, sizeof *walk);
    for (size_t i = 0; i < squares; i++) {
        Square to = board_square(board, (int)i);
        walk[i] = (int16_t)MAX(abs(to.row - board->king.row), abs(to.column - board->king.column));
    }

    /* The king walking all the way gives a first answer that lets most squares be skipped. */
    int best = NEVER, *totals = allocate_zeroed(squares, sizeof *totals);
    for (size_t gathering = 0; gathering < squares; gathering++) {
        totals[gathering] = knights_total(board, distances + gathering * squares);
        if (totals[gathering] != NEVER)
            best = MIN(best, totals[gathering] + walk[gathering]);
    }
    for (size_t gathering = 0; gathering < squares; gathering++) {
        const int16_t *from_gathering = distances + gathering * squares;
        for (int k = 0; k < board->knight_count && totals[gathering] < best; k++) {
            size_t knight = (size_t)board_index(board, board->knights[k]);
            int moves = totals[gathering] - from_gathering[knight] +
                        with_king(distances + knight * squares, walk, from_gathering, squares);
            best = MIN(best, moves);
        }
    }
    free_aligned(distances);
    free(walk);
    free(totals);
    return (Answer){.value = best == NEVER ? -1 : best};
}

uint64_t all_pairs_checksum(const Board *board, AllPairs *find_distances) {
    size_t squares = (size_t)board_squares(board);
    int16_t *distances = find_distances(board);
    /* One row is enough to depend on the result, and costs nothing beside it. */
    const int16_t *row = distances + (size_t)board_index(board, board->king) * squares;
    uint64_t checksum = 0;
    for (size_t i = 0; i < squares; i++)
        checksum = checksum * 31 + (uint64_t)row[i];
    free_aligned(distances);
    return checksum;
}
