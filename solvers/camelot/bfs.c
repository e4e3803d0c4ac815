/* Knight distances by a breadth-first search from each square, then the search of all_pairs.h.
 *
 * All moves cost one, so the first visit to a square is along a shortest route.
 * Time O(V^2) for the distances between V squares. Memory O(V^2).
 */
#include "solvers/camelot/all_pairs.h"

#define MOST_SQUARES 10000

/* A move off the board stays put instead, so every square has eight and none needs a test. */
typedef int16_t Neighbours[KNIGHT_MOVES];

static Neighbours *list_neighbours(const Board *board) {
    Neighbours *neighbours = allocate_zeroed((size_t)board_squares(board), sizeof *neighbours);
    for (int from = 0; from < board_squares(board); from++) {
        for (int m = 0; m < KNIGHT_MOVES; m++) {
            Square to = square_after(board_square(board, from), knight_moves[m]);
            neighbours[from][m] = (int16_t)(board_has(board, to) ? board_index(board, to) : from);
        }
    }
    return neighbours;
}

static int16_t *find_distances(const Board *board) {
    size_t squares = (size_t)board_squares(board);
    int16_t *distances = allocate_aligned(squares * squares, sizeof *distances);
    int16_t *queue = allocate_zeroed(squares, sizeof *queue);
    Neighbours *neighbours = list_neighbours(board);
    for (size_t from = 0; from < squares; from++) {
        int16_t *row = distances + from * squares;
        for (size_t to = 0; to < squares; to++)
            row[to] = NO_ROUTE;
        row[from] = 0;
        queue[0] = (int16_t)from;
        for (size_t head = 0, tail = 1; head < tail; head++) {
            int16_t at = queue[head], moves = (int16_t)(row[at] + 1);
            for (int m = 0; m < KNIGHT_MOVES; m++) {
                int16_t to = neighbours[at][m];
                if (row[to] == NO_ROUTE) {
                    row[to] = moves;
                    queue[tail++] = to;
                }
            }
        }
    }
    free(queue);
    free(neighbours);
    return distances;
}

static Answer solve(const void *instance) {
    return all_pairs_solve(instance, find_distances);
}

static uint64_t distances_alone(const void *instance) {
    return all_pairs_checksum(instance, find_distances);
}

static double effort(const void *instance) {
    const Board *board = instance;
    double v = board_squares(board);
    return v <= MOST_SQUARES ? v * v * (10 + board->knight_count / 20.0) : BEYOND_LIMIT;
}

const Variant camelot_bfs = {
    .name = "bfs",
    .kind = VARIANT_EXACT,
    .summary = "all-pairs knight distances by one breadth-first search per square",
    .cost = "O(V^2 K)",
    .limit = "10,000 squares",
    .solve = solve,
    .effort = effort,
    .step_name = "distances",
    .step = distances_alone,
};
