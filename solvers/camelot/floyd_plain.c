/* Knight distances by Floyd-Warshall as textbooks print it, then the search of all_pairs.h.
 *
 * After round `via`, each distance is the shortest among routes whose stops are all `via` or lower.
 * floyd.c has the same algorithm, tuned for the machine.
 * Time O(V^3) for V squares. Memory O(V^2).
 */
#include "solvers/camelot/all_pairs.h"

#define MOST_SQUARES 4096

static void floyd_warshall(int squares, int distance[squares][squares]) {
    for (int via = 0; via < squares; via++)
        for (int from = 0; from < squares; from++)
            for (int to = 0; to < squares; to++)
                if (distance[from][via] + distance[via][to] < distance[from][to])
                    distance[from][to] = distance[from][via] + distance[via][to];
}

static int16_t *find_distances(const Board *board) {
    int squares = (int)board_squares(board);
    size_t pairs = (size_t)squares * (size_t)squares;
    int(*distance)[squares] = reallocate(NULL, pairs, sizeof(int));
    for (int from = 0; from < squares; from++) {
        for (int to = 0; to < squares; to++)
            distance[from][to] = to == from ? 0 : NO_ROUTE;
        for (int m = 0; m < KNIGHT_MOVES; m++) {
            Square to = square_after(board_square(board, from), knight_moves[m]);
            if (board_has(board, to))
                distance[from][board_index(board, to)] = 1;
        }
    }
    floyd_warshall(squares, distance);

    /* The search that follows is shared with other variants, and it takes 16-bit distances. */
    int16_t *narrow = allocate_aligned(pairs, sizeof *narrow);
    for (int from = 0; from < squares; from++)
        for (int to = 0; to < squares; to++)
            narrow[from * squares + to] = (int16_t)distance[from][to];
    free(distance);
    return narrow;
}

static Answer solve(const void *instance) {
    return all_pairs_solve(instance, find_distances);
}

static double effort(const void *instance) {
    const Board *board = instance;
    double v = board_squares(board);
    return v <= MOST_SQUARES ? v * v * (v + board->knight_count / 10.0 + 5) / 2 : BEYOND_LIMIT;
}

const Variant camelot_floyd_plain = {
    .name = "floyd-plain",
    .kind = VARIANT_EXACT,
    .summary = "all-pairs knight distances by Floyd-Warshall, as textbooks print it",
    .cost = "O(V^3)",
    .limit = "4,096 squares",
    .solve = solve,
    .effort = effort,
};
