/* The fewest moves, by breadth-first search over the states of the whole game.
 *
 * A state is every knight's square, and either the king's square or the knight that he rides with.
 * Time and memory O((V + K) V^K) for V squares and K knights.
 */
#include "solvers/camelot/camelot.h"
#include "solvers/common/bits.h"

#define MOST_STATES 4e7

enum { MOST_KNIGHTS = 12 };

/* A state is a number: the knights' squares are its digits in base V, and above them is the king's
 * square, or V + k once he rides with knight k. */
typedef struct {
    const Board *board;
    int weights[MOST_KNIGHTS + 1];
    uint64_t *seen;
    int *queue;
    size_t queued;
} Game;

static void reach(Game *game, int state) {
    if (!bit_get(game->seen, (size_t)state)) {
        bit_set(game->seen, (size_t)state);
        game->queue[game->queued++] = state;
    }
}

static void move_piece(Game *game, int state, int piece, int from, Square move) {
    Square to = square_after(board_square(game->board, from), move);
    if (board_has(game->board, to))
        reach(game, state + (board_index(game->board, to) - from) * game->weights[piece]);
}

/* Queues every state that is one move on. Returns true if the pieces are together already. */
static bool expand(Game *game, int state) {
    int squares = board_squares(game->board), knights = game->board->knight_count;
    int king = state / game->weights[knights];
    bool on_foot = king < squares, together = true;
    int meeting = on_foot ? king : state % squares;
    for (int k = 0; k < knights; k++) {
        int at = state / game->weights[k] % squares;
        together &= at == meeting;
        for (int m = 0; m < KNIGHT_MOVES; m++) {
            move_piece(game, state, k, at, knight_moves[m]);
            if (king == at)
                move_piece(game, state + (squares + k - king) * game->weights[knights], k, at,
                           knight_moves[m]);
        }
    }
    for (int step = 0; on_foot && step < 9; step++)
        move_piece(game, state, knights, king, (Square){step / 3 - 1, step % 3 - 1});
    return together;
}

static double count_states(const Board *board) {
    double states = board_squares(board) + board->knight_count;
    for (int k = 0; k < board->knight_count; k++)
        states *= board_squares(board);
    return states;
}

static Answer solve(const void *instance) {
    const Board *board = instance;
    size_t states = (size_t)count_states(board);
    Game game = {.board = board,
                 .weights = {1},
                 .seen = allocate_zeroed(words_for(states), sizeof(uint64_t)),
                 .queue = reallocate(NULL, states, sizeof(int))};
    int start = 0;
    for (int k = 0; k < board->knight_count; k++) {
        start += board_index(board, board->knights[k]) * game.weights[k];
        game.weights[k + 1] = game.weights[k] * board_squares(board);
    }
    reach(&game, start + board_index(board, board->king) * game.weights[board->knight_count]);

    Answer answer = {.value = -1};
    for (size_t next = 0, moves = 0; answer.value < 0 && next < game.queued; moves++)
        for (size_t end = game.queued; answer.value < 0 && next < end; next++)
            if (expand(&game, game.queue[next]))
                answer.value = (int64_t)moves;
    free(game.seen);
    free(game.queue);
    return answer;
}

static double effort(const void *instance) {
    const Board *board = instance;
    if (board->knight_count > MOST_KNIGHTS || count_states(board) > MOST_STATES)
        return BEYOND_LIMIT;
    return 50 * (board->knight_count + 1) * count_states(board);
}

const Variant camelot_exhaustive = {
    .name = "exhaustive",
    .kind = VARIANT_ORACLE,
    .summary = "searches the states of the whole game",
    .cost = "O(V^(K+1))",
    .limit = "40 million states, such as 3 knights on 8 x 8",
    .solve = solve,
    .effort = effort,
};
