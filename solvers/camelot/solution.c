#include "solvers/camelot/solution.h"

#include "solvers/camelot/field.h"
#include "solvers/camelot/table.h"

#ifdef LANES_PORTABLE

/* The moves between each square and the gathering square: a knight's alone, and with the king. */
typedef struct {
    const Board *board;
    Field alone, carrying;
} Ways;

static Route route_at(Square square) {
    return (Route){0, duplicate(&square, 1, sizeof square)};
}

static void make_room(Route *route, int more_moves) {
    int squares = route->moves + more_moves + 1;
    route->squares = reallocate(route->squares, (size_t)squares, sizeof(Square));
}

/* Adds a knight's move to a square whose value in the field is one less. */
static void step_down(Route *route, const Field *field) {
    Square at = route_end(route);
    const Square *move = knight_moves;
    while (field_at(field, square_after(at, *move)) != field_at(field, at) - 1)
        move++;
    route->squares[++route->moves] = square_after(at, *move);
}

static void ride_to_gathering(Route *route, const Ways *ways) {
    make_room(route, field_at(&ways->alone, route_end(route)));
    while (field_at(&ways->alone, route_end(route)) > 0)
        step_down(route, &ways->alone);
}

static int towards(int from, int to) {
    return from + (from < to) - (from > to);
}

static void walk_to(Route *route, const Ways *ways, Square goal) {
    make_room(route, king_steps(ways->board->king, goal));
    for (Square at = route_end(route); !same_square(at, goal);) {
        at = (Square){towards(at.row, goal.row), towards(at.column, goal.column)};
        route->squares[++route->moves] = at;
    }
}

static int choose_carrier(const Ways *ways, Square gather) {
    int carrier = NO_CARRIER, least = king_steps(ways->board->king, gather);
    for (int k = 0; k < ways->board->knight_count; k++) {
        Square knight = ways->board->knights[k];
        int share = field_at(&ways->carrying, knight) - field_at(&ways->alone, knight);
        if (share < least) {
            least = share;
            carrier = k;
        }
    }
    return carrier;
}

/* Follows the carrier's falling count of moves to a square where meeting the king achieves it. */
static Square ride_to_pickup(Route *route, const Ways *ways) {
    Square at = route_end(route);
    make_room(route, field_at(&ways->carrying, at));
    while (field_at(&ways->carrying, at) !=
           field_at(&ways->alone, at) + king_steps(ways->board->king, at)) {
        step_down(route, &ways->carrying);
        at = route_end(route);
    }
    return at;
}

/* The board may be wider than it is tall, so field_distances does not serve. */
static Ways ways_to(const Board *board, Square gather, int16_t *cells) {
    int rows = board->rows, columns = board->columns;
    Ways ways = {board, field_over(cells, rows, columns),
                 field_over(cells + field_cells(rows, columns), rows, columns)};
    field_row(&ways.alone, gather.row)[gather.column] = 0;
    field_spread(&ways.alone);
    field_carrying(&ways.carrying, &ways.alone, board->king);
    return ways;
}

void *camelot_find_solution(const void *instance, const Answer *answer, int32_t member) {
    (void)member;
    if (answer->value > LONGEST_SOLUTION)
        return NULL;
    const Board *board = instance;
    CamelotSolution *solution =
        allocate_zeroed(1, sizeof *solution + (size_t)board->knight_count * sizeof(Route));
    solution->knight_count = board->knight_count;
    solution->gather = table_gather(board).square;

    int16_t *cells = allocate_aligned(2 * field_cells(board->rows, board->columns), sizeof *cells);
    Ways ways = ways_to(board, solution->gather, cells);
    solution->carrier = choose_carrier(&ways, solution->gather);
    Square walk_end = solution->gather;
    for (int k = 0; k < board->knight_count; k++) {
        solution->knights[k] = route_at(board->knights[k]);
        if (k == solution->carrier)
            walk_end = ride_to_pickup(&solution->knights[k], &ways);
        ride_to_gathering(&solution->knights[k], &ways);
    }
    solution->king = route_at(board->king);
    walk_to(&solution->king, &ways, walk_end);
    free_aligned(cells);
    return solution;
}

void camelot_destroy_solution(void *found) {
    CamelotSolution *solution = found;
    for (int k = 0; k < solution->knight_count; k++)
        free(solution->knights[k].squares);
    free(solution->king.squares);
    free(solution);
}

#endif
