/* Checks the routes by moving the pieces along them. It shares no code with the solvers. */
#include "solvers/camelot/solution.h"

static bool is_legal(const Board *board, const Route *route, Square start, bool knight) {
    if (!same_square(route->squares[0], start))
        return false;
    for (int i = 1; i <= route->moves; i++) {
        Square from = route->squares[i - 1], to = route->squares[i];
        int rows = abs(to.row - from.row), columns = abs(to.column - from.column);
        if (!board_has(board, to) || !(knight ? rows * columns == 2 : MAX(rows, columns) == 1))
            return false;
    }
    return true;
}

static bool passes_through(const Route *route, Square square) {
    for (int i = 0; i <= route->moves; i++)
        if (same_square(route->squares[i], square))
            return true;
    return false;
}

const char *camelot_replay(const void *instance, const void *found, int64_t value) {
    const Board *board = instance;
    const CamelotSolution *solution = found;
    if (!is_legal(board, &solution->king, board->king, false))
        return "the king's route breaks the rules";
    int64_t moves = solution->king.moves;
    for (int k = 0; k < board->knight_count; k++) {
        if (!is_legal(board, &solution->knights[k], board->knights[k], true))
            return "a knight's route breaks the rules";
        if (!same_square(route_end(&solution->knights[k]), solution->gather))
            return "a knight does not arrive";
        moves += solution->knights[k].moves;
    }
    Square walk_end = route_end(&solution->king);
    if (solution->carrier == NO_CARRIER
            ? !same_square(walk_end, solution->gather)
            : !passes_through(&solution->knights[solution->carrier], walk_end))
        return "the king does not arrive";
    return moves == value ? NULL : "the moves do not add up to the answer";
}
