/* Shrinking, disguising and mutating a Camelot board. */
#include "generators/camelot/parts.h"

#include <string.h>

/* The moves that shrinking tries on a piece. Each leads to an earlier row, or to an earlier
 * column of the same row, so that shrinking ends. */
static const Square nudges[] = {{-2, -2}, {-2, -1}, {-1, -2}, {-2, 0}, {0, -2}, {-1, -1},
                                {-1, 0},  {0, -1},  {-1, 1},  {-2, 1}, {-1, 2}};

static Board *drop_knights(const Board *board, Run run) {
    Board *fewer = board_copy(board);
    fewer->knight_count -= (int)run.count;
    memmove(fewer->knights + run.first, fewer->knights + run.first + run.count,
            ((size_t)fewer->knight_count - run.first) * sizeof(Square));
    return fewer;
}

/* Removes a run of rows, from the edge or the middle of the board. A piece on a removed row
 * moves to the next row that is left, or to the last row if none follows. */
static Board *drop_rows(Board *board, Run run) {
    int first = (int)run.first, count = (int)run.count;
    board->rows -= count;
    for (int piece = 0; piece <= board->knight_count; piece++) {
        int *row = &board_piece(board, piece)->row;
        if (*row >= first)
            *row = MIN(MAX(*row - count, first), board->rows - 1);
    }
    return board;
}

static Board *drop_columns(Board *board, Run run) {
    board_transpose(board);
    board_transpose(drop_rows(board, run));
    return board;
}

static Board *drop_lines(const Board *board, size_t step) {
    size_t row_steps = run_count((size_t)board->rows);
    if (step < row_steps)
        return board->rows == 1 ? NULL
                                : drop_rows(board_copy(board), run_at((size_t)board->rows, step));
    return board->columns == 1
               ? NULL
               : drop_columns(board_copy(board), run_at((size_t)board->columns, step - row_steps));
}

/* Moves one piece, or all the pieces if `piece` is past the last. Returns NULL if a piece would
 * leave the board. */
static Board *nudge(const Board *board, int piece, Square move) {
    Board *moved = board_copy(board);
    for (int i = 0; i <= board->knight_count; i++) {
        Square *square = board_piece(moved, i);
        if (i == piece || piece > board->knight_count)
            *square = square_after(*square, move);
        if (!board_has(board, *square)) {
            board_destroy(moved);
            return NULL;
        }
    }
    return moved;
}

static size_t line_steps(const Board *board) {
    return run_count((size_t)board->rows) + run_count((size_t)board->columns);
}

static size_t shrink_steps(const void *instance) {
    const Board *board = instance;
    size_t knights = (size_t)board->knight_count;
    return run_count(knights) + line_steps(board) + (knights + 2) * COUNT_OF(nudges);
}

static void *shrink(const void *instance, size_t step) {
    const Board *board = instance;
    size_t knights = (size_t)board->knight_count;
    if (step < run_count(knights))
        return drop_knights(board, run_at(knights, step));
    step -= run_count(knights);
    if (step < line_steps(board))
        return drop_lines(board, step);
    step -= line_steps(board);
    return nudge(board, (int)(step / COUNT_OF(nudges)), nudges[step % COUNT_OF(nudges)]);
}

/* Applies one of the eight rotations and reflections of the board, and shuffles the knights. */
static void *disguise(const void *instance, Random *random, Answer *answer) {
    (void)answer;
    Board *board = board_copy(instance);
    int symmetry = random_below(random, 8);
    for (int piece = 0; piece <= board->knight_count; piece++) {
        Square *square = board_piece(board, piece);
        square->row = symmetry & 1 ? board->rows - 1 - square->row : square->row;
        square->column = symmetry & 2 ? board->columns - 1 - square->column : square->column;
    }
    if (symmetry & 4)
        board_transpose(board);
    random_shuffle(random, board->knights, (size_t)board->knight_count, sizeof(Square));
    return board;
}

/* Moves a run of consecutive pieces by the same random offset, keeping them on the board. */
static void *mutate(const void *instance, Random *random) {
    Board *board = board_copy(instance);
    int first = random_below(random, board->knight_count + 1);
    int last = (int)random_magnitude(random, first, board->knight_count);
    int radius = (int)random_magnitude(random, 1, MAX(board->rows, board->columns));
    Square from = *board_piece(board, first), to = random_square_near(board, from, radius, random);
    for (int piece = first; piece <= last; piece++) {
        Square *square = board_piece(board, piece);
        Square shifted =
            square_after(*square, (Square){to.row - from.row, to.column - from.column});
        *square = random_square_near(board, shifted, 0, random);
    }
    return board;
}

const Edits camelot_edits = {
    .shrink_steps = shrink_steps, .shrink = shrink, .disguise = disguise, .mutate = mutate};
