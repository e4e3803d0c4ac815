/* Knight distances by a tuned Floyd-Warshall, then the search of all_pairs.h.
 *
 * After round `via`, each distance is the shortest among routes whose stops are all `via` or lower.
 * Unlike floyd_plain.c, it keeps distances in 16 bits and takes a minimum in place of an `if`, so
 * that the compiler turns the inner loop into vector instructions. It also skips a row that has no
 * route to `via` yet.
 * Time O(V^3) for V squares. Memory O(V^2).
 */
#include "solvers/camelot/all_pairs.h"

#define MOST_SQUARES 4096

static void shorten(int16_t *restrict row, const int16_t *restrict onward, int16_t first_leg,
                    size_t squares) {
    for (size_t to = 0; to < squares; to++)
        row[to] = MIN(row[to], (int16_t)(first_leg + onward[to]));
}

static int16_t *find_distances(const Board *board) {
    size_t squares = (size_t)board_squares(board);
    int16_t *distances = allocate_aligned(squares * squares, sizeof *distances);
    for (size_t from = 0; from < squares; from++) {
        int16_t *row = distances + from * squares;
        for (size_t to = 0; to < squares; to++)
            row[to] = to == from ? 0 : NO_ROUTE;
        for (int m = 0; m < KNIGHT_MOVES; m++) {
            Square to = square_after(board_square(board, (int)from), knight_moves[m]);
            if (board_has(board, to))
                row[board_index(board, to)] = 1;
        }
    }
    for (size_t via = 0; via < squares; via++) {
        for (size_t from = 0; from < squares; from++) {
            int16_t *row = distances + from * squares;
            if (from != via && row[via] != NO_ROUTE)
                shorten(row, distances + via * squares, row[via], squares);
        }
    }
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
    return v <= MOST_SQUARES ? v * v * (v + board->knight_count + 50) / 20 : BEYOND_LIMIT;
}

const Variant camelot_floyd = {
    .name = "floyd",
    .kind = VARIANT_EXACT,
    .summary = "Floyd-Warshall tuned: 16-bit distances in vector instructions, and no work on rows "
               "that cannot change",
    .cost = "O(V^3)",
    .limit = "4,096 squares",
    .solve = solve,
    .effort = effort,
    .step_name = "distances",
    .step = distances_alone,
};
