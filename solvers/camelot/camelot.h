/* Camelot: the fewest moves that gather a king and his knights on one square. Rows and columns are
 * numbered from 0 in the code. */
#pragma once

#include "solvers/problem.h"

enum { CAMELOT_LONGEST_SIDE = 5000, CAMELOT_MOST_KNIGHTS = 10000, KNIGHT_MOVES = 8 };
enum { IOI_SIDE = 8 };

typedef struct {
    int row, column;
} Square;

typedef struct {
    int rows, columns;
    Square king;
    int knight_count;
    Square *knights;
} Board;

extern const Problem camelot_problem;
extern const Format camelot_formats[];
extern const Explainer camelot_explainer;
extern const Square knight_moves[KNIGHT_MOVES];

/* Every piece starts on A1. */
Board *board_create(int rows, int columns, int knight_count);
Board *board_copy(const Board *board);
void board_destroy(void *instance);

/* Exchanges rows and columns, which changes no answer. */
void board_transpose(Board *board);

static inline int board_squares(const Board *board) {
    return board->rows * board->columns;
}

static inline bool board_has(const Board *board, Square square) {
    return square.row >= 0 && square.row < board->rows && square.column >= 0 &&
           square.column < board->columns;
}

static inline int board_index(const Board *board, Square square) {
    return square.row * board->columns + square.column;
}

static inline Square board_square(const Board *board, int index) {
    return (Square){index / board->columns, index % board->columns};
}

/* The king is piece 0, and the knights follow. */
static inline Square *board_piece(Board *board, int piece) {
    return piece == 0 ? &board->king : &board->knights[piece - 1];
}

static inline Square square_after(Square square, Square move) {
    return (Square){square.row + move.row, square.column + move.column};
}

static inline bool same_square(Square a, Square b) {
    return a.row == b.row && a.column == b.column;
}

typedef struct {
    char text[24];
} SquareName;

/* Such as "AB12", with `between` after the letters. */
SquareName square_name(Square square, const char *between);
