#include "solvers/camelot/solution.h"

#include "solvers/camelot/layered.h"
#include "solvers/camelot/table.h"

static Route route_at(Square square) {
    return (Route){0, duplicate(&square, 1, sizeof square)};
}

static void make_room(Route *route, int more_moves) {
    int squares = route->moves + more_moves + 1;
    route->squares = reallocate(route->squares, (size_t)squares, sizeof(Square));
}

/* Carries a knight's route on to the square that `layers` was last searched from. */
static void ride_to_origin(Route *route, const Layers *layers) {
    int left = layers->alone[layers_cell(layers, route_end(route))];
    for (make_room(route, left); left > 0; left--) {
        Square at = route_end(route);
        const Square *move = knight_moves;
        while (layers->alone[layers_cell(layers, square_after(at, *move))] != left - 1)
            move++;
        route->squares[++route->moves] = square_after(at, *move);
    }
}

static int towards(int from, int to) {
    return from + (from < to) - (from > to);
}

static void walk_to(Route *route, const Layers *layers, Square goal) {
    make_room(route, layers->walk[layers_cell(layers, goal)]);
    for (Square at = route_end(route); !same_square(at, goal);) {
        at = (Square){towards(at.row, goal.row), towards(at.column, goal.column)};
        route->squares[++route->moves] = at;
    }
}

/* These two need `layers` searched from the gathering square. */
static int choose_carrier(const Layers *layers, Square gather) {
    int carrier = NO_CARRIER, least = layers->walk[layers_cell(layers, gather)];
    for (int k = 0; k < layers->board->knight_count; k++) {
        int cell = layers_cell(layers, layers->board->knights[k]);
        if (layers->carrying[cell] - layers->alone[cell] < least) {
            least = layers->carrying[cell] - layers->alone[cell];
            carrier = k;
        }
    }
    return carrier;
}

/* Follows the carrier's falling count of moves to a square where meeting the king achieves it. */
static Square ride_to_pickup(Route *route, const Layers *layers) {
    int cell = layers_cell(layers, route_end(route));
    make_room(route, layers->carrying[cell]);
    while (layers->carrying[cell] != layers->alone[cell] + layers->walk[cell]) {
        Square at = route_end(route);
        const Square *move = knight_moves;
        while (layers->carrying[layers_cell(layers, square_after(at, *move))] !=
               layers->carrying[cell] - 1)
            move++;
        route->squares[++route->moves] = square_after(at, *move);
        cell = layers_cell(layers, route_end(route));
    }
    return route_end(route);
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

    Layers layers;
    layers_open(&layers, board);
    layers_search(&layers, solution->gather);
    solution->carrier = choose_carrier(&layers, solution->gather);
    Square walk_end = solution->gather;
    for (int k = 0; k < board->knight_count; k++) {
        solution->knights[k] = route_at(board->knights[k]);
        if (k == solution->carrier)
            walk_end = ride_to_pickup(&solution->knights[k], &layers);
        ride_to_origin(&solution->knights[k], &layers);
    }
    solution->king = route_at(board->king);
    walk_to(&solution->king, &layers, walk_end);
    layers_close(&layers);
    return solution;
}

void camelot_destroy_solution(void *found) {
    CamelotSolution *solution = found;
    for (int k = 0; k < solution->knight_count; k++)
        free(solution->knights[k].squares);
    free(solution->king.squares);
    free(solution);
}
