/* Numbers of moves for every square of a board, worked on a whole row at a time. The loops are
 * plain C; the compiler turns them into each instruction set's vectors.
 *
 * These are the parts of `sides` and `table`. All of them expect at least as many rows as columns.
 */
#pragma once

#include "solvers/camelot/camelot.h"
#include "solvers/common/lanes.h"

/* No route. It is above any real number of moves, and the king's walk can still be added to it. */
enum { FAR = 20000 };

/* The squares have a border of FAR, two wide, so that no move needs a test. */
typedef struct {
    int rows, columns;
    ptrdiff_t stride;
    int16_t *origin;
} Field;

/* The squares from `first` to `last`, in both directions. */
typedef struct {
    Square first, last;
} Box;

static inline Box box_with(Box box, Square square) {
    return (Box){{MIN(box.first.row, square.row), MIN(box.first.column, square.column)},
                 {MAX(box.last.row, square.row), MAX(box.last.column, square.column)}};
}

static inline int16_t *field_row(const Field *field, int row) {
    return field->origin + row * field->stride;
}

static inline int field_at(const Field *field, Square square) {
    return field_row(field, square.row)[square.column];
}

static inline bool is_narrow(int columns) {
    return columns < 5;
}

static inline bool is_corner(const Board *bounds, Square square) {
    return (square.row == 0 || square.row == bounds->rows - 1) &&
           (square.column == 0 || square.column == bounds->columns - 1);
}

/* Knight distance on an endless board, bar the two near offsets that field_exceptions lists:
 * enough moves to cover the longer side and the sum of the sides, of the right colour. */
static inline int16_t open_distance(int16_t across, int16_t along) {
    int16_t longer = MAX(across, along);
    uint16_t sum = (uint16_t)(across + along);
    int16_t by_side = (int16_t)((uint16_t)(longer + 1) / 2);
    int16_t by_sum = (int16_t)((uint16_t)(sum + 2) / 3);
    int16_t moves = MAX(by_side, by_sum);
    return (int16_t)(moves + ((moves ^ sum) & 1));
}

static inline int king_steps(Square from, Square to) {
    return MAX(abs(from.row - to.row), abs(from.column - to.column));
}

static inline int16_t apart(int16_t a, int16_t b) {
    return MAX((int16_t)(a - b), (int16_t)(b - a));
}

#define field_cells ISA_NAME(field_cells)
#define field_over ISA_NAME(field_over)
#define field_exceptions ISA_NAME(field_exceptions)
#define field_part ISA_NAME(field_part)
#define field_clear ISA_NAME(field_clear)
#define field_spread ISA_NAME(field_spread)
#define field_distances ISA_NAME(field_distances)
#define field_carrying ISA_NAME(field_carrying)
#define knights_totals ISA_NAME(knights_totals)

/* Lays a field over field_cells(rows, columns) cells of the caller's memory. */
size_t field_cells(int rows, int columns);
Field field_over(int16_t *cells, int rows, int columns);

/* A part as a field of its own. Its border overwrites the squares round it. */
Field field_part(const Field *field, Box part);

/* On a board that is not narrow: the squares that are two moves further than open_distance says. */
enum { MOST_EXCEPTIONS = 9 };
int field_exceptions(int rows, int columns, Square from, Square found[MOST_EXCEPTIONS]);

/* The true distance, for one pair of squares of such a board. */
static inline int knight_distance(const Board *board, Square from, Square to) {
    int across = abs(from.row - to.row), along = abs(from.column - to.column);
    bool further = across + along == 1 || (across == 2 && along == 2) ||
                   (across == 1 && along == 1 && (is_corner(board, from) || is_corner(board, to)));
    return open_distance((int16_t)across, (int16_t)along) + 2 * further;
}

/* Sets every square to FAR. */
void field_clear(const Field *field);

/* Lowers every square to the least of any square's value plus the knight's moves from there. */
void field_spread(const Field *field);

/* A knight's moves from one square. */
void field_distances(const Field *field, Square from);

/* Given those, the moves of knight and king together to arrive with the king aboard. */
void field_carrying(const Field *field, const Field *distances, Square king);

/* The sum of the knights' distances to each square, row after row with no border. Returns false if
 * they cannot gather. `scratch` is overwritten. */
bool knights_totals(const Board *board, const Field *scratch, int32_t *totals);
