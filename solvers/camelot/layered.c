/* One two-layer search per knight, over the states (square, carrying the king or not).
 *
 * The first layer gives the knight's own moves to each square. Crossing to the second costs the
 * king's walk to that square. What the second layer adds to the first is the king's share if this
 * knight is the carrier; each square keeps the knights' total and the smallest share.
 * Time O(K V) for K knights and V squares. Memory O(V).
 */
#include "solvers/camelot/layered.h"

#include <string.h>

enum { BORDER = -1 };

void layers_open(Layers *layers, const Board *board) {
    *layers = (Layers){.board = board, .stride = board->columns + 4};
    layers->cells = (board->rows + 4) * layers->stride;
    size_t cells = (size_t)layers->cells;
    layers->walk = allocate_aligned(5 * cells, sizeof(int16_t));
    layers->pickup = layers->walk + cells;
    layers->alone = layers->pickup + cells;
    layers->carrying = layers->alone + cells;
    layers->blank = layers->carrying + cells;
    layers->queue = allocate_aligned(2 * cells, sizeof(int));
    layers->pickups = layers->queue + cells;

    for (size_t cell = 0; cell < cells; cell++)
        layers->blank[cell] = layers->walk[cell] = BORDER;
    for (int row = 0; row < board->rows; row++) {
        for (int column = 0; column < board->columns; column++) {
            int cell = layers_cell(layers, (Square){row, column});
            layers->blank[cell] = UNREACHED;
            layers->walk[cell] =
                (int16_t)MAX(abs(row - board->king.row), abs(column - board->king.column));
        }
    }
    memcpy(layers->pickup, layers->walk, cells * sizeof(int16_t));
}

void layers_close(Layers *layers) {
    free_aligned(layers->walk);
    free_aligned(layers->queue);
}

/* Queues the unreached squares that are one move from `cell`. Returns the queue's new length. */
static inline int visit_neighbours(int16_t *moves, int *queue, int tail, int cell, int stride) {
    const int steps[KNIGHT_MOVES] = {-2 * stride - 1, -2 * stride + 1, -stride - 2,
                                     -stride + 2,     stride - 2,      stride + 2,
                                     2 * stride - 1,  2 * stride + 1};
    int16_t further = (int16_t)(moves[cell] + 1);
    for (int m = 0; m < KNIGHT_MOVES; m++) {
        if (moves[cell + steps[m]] == UNREACHED) {
            moves[cell + steps[m]] = further;
            queue[tail++] = cell + steps[m];
        }
    }
    return tail;
}

int layers_search_alone(Layers *layers, Square from) {
    memcpy(layers->alone, layers->blank, (size_t)layers->cells * sizeof(int16_t));
    int tail = 1, stride = layers->stride;
    layers->queue[0] = layers_cell(layers, from);
    layers->alone[layers->queue[0]] = 0;
    for (int head = 0; head < tail; head++)
        tail = visit_neighbours(layers->alone, layers->queue, tail, layers->queue[head], stride);
    return tail;
}

static int meeting_cost(const Layers *layers, int cell) {
    return layers->alone[cell] + layers->pickup[cell];
}

/* Counting sort of the squares where the king can be picked up, by what that costs. */
static int sort_pickups(Layers *layers, int reached) {
    int dearest = 3 * (layers->board->rows + layers->board->columns) + 8;
    int *starts = allocate_zeroed((size_t)dearest + 2, sizeof *starts);
    for (int i = 0; i < reached; i++)
        if (layers->pickup[layers->queue[i]] != UNREACHED)
            starts[meeting_cost(layers, layers->queue[i]) + 1]++;
    for (int cost = 0; cost <= dearest; cost++)
        starts[cost + 1] += starts[cost];
    int count = starts[dearest + 1];
    for (int i = 0; i < reached; i++)
        if (layers->pickup[layers->queue[i]] != UNREACHED)
            layers->pickups[starts[meeting_cost(layers, layers->queue[i])]++] = layers->queue[i];
    free(starts);
    return count;
}

void layers_search(Layers *layers, Square from) {
    int count = sort_pickups(layers, layers_search_alone(layers, from)), stride = layers->stride;
    int16_t *carrying = layers->carrying;
    memcpy(carrying, layers->blank, (size_t)layers->cells * sizeof(int16_t));
    /* The same search, which each pick-up square joins when the moves reach its cost. */
    for (int moves = 0, next = 0, head = 0, tail = 0; head < tail || next < count; moves++) {
        for (; next < count && meeting_cost(layers, layers->pickups[next]) == moves; next++) {
            int cell = layers->pickups[next];
            if (carrying[cell] == UNREACHED) {
                carrying[cell] = (int16_t)moves;
                layers->queue[tail++] = cell;
            }
        }
        for (int end = tail; head < end; head++)
            tail = visit_neighbours(carrying, layers->queue, tail, layers->queue[head], stride);
    }
}

Answer layers_gather(Layers *layers) {
    enum { BARRED = 1 << 30 }; /* above any real total */
    int cells = layers->cells, *totals = allocate_zeroed((size_t)cells, sizeof *totals);
    int16_t *king_share = layers->walk;
    for (int k = 0; k < layers->board->knight_count; k++) {
        layers_search(layers, layers->board->knights[k]);
        const int16_t *alone = layers->alone, *carrying = layers->carrying;
        for (int cell = 0; cell < cells; cell++) {
            totals[cell] = alone[cell] == UNREACHED ? BARRED : totals[cell] + alone[cell];
            king_share[cell] = MIN(king_share[cell], (int16_t)(carrying[cell] - alone[cell]));
        }
    }
    int best = BARRED;
    for (int cell = 0; cell < cells; cell++)
        if (layers->blank[cell] != BORDER)
            best = MIN(best, totals[cell] + king_share[cell]);
    free(totals);
    layers_close(layers);
    return (Answer){.value = best == BARRED ? -1 : best};
}

double layers_effort(const void *instance) {
    const Board *board = instance;
    return (16.0 * board->knight_count + 4) * board_squares(board);
}

static Answer solve(const void *instance) {
    Layers layers;
    layers_open(&layers, instance);
    return layers_gather(&layers);
}

const Variant camelot_layered = {
    .name = "layered",
    .kind = VARIANT_EXACT,
    .summary = "one search per knight over (square, carrying or not)",
    .cost = "O(K V)",
    .solve = solve,
    .effort = layers_effort,
};
