/* What `sides` and `table` share: the knights' totals, and the best gathering found so far.
 *
 * The answer is the least total(g) + share(k, g), where the share is what the king adds to the
 * moves if knight k brings him to square g. */
#pragma once

#include "solvers/camelot/field.h"
#include "solvers/camelot/table.h"
#include "solvers/common/isa.h"

/* The board has a knight, and at least as many rows as columns. */
typedef struct {
    const Board *board;
    int32_t *totals;       /* row after row, with no border */
    int16_t *least_shares; /* per square, a lower bound; 0 at first */
    Field distances, carrying;
    Gathering best;
} Gatherings;

#define gatherings_open ISA_NAME(gatherings_open)
#define gatherings_close ISA_NAME(gatherings_close)
#define gatherings_search_from ISA_NAME(gatherings_search_from)
#define gatherings_try_carrier ISA_NAME(gatherings_try_carrier)

/* False if the knights cannot gather. */
bool gatherings_open(Gatherings *all, const Board *board);
Gathering gatherings_close(Gatherings *all);

/* Fills both fields for a knight on this square. */
void gatherings_search_from(Gatherings *all, Square square);

/* Tries every square with this carrier, and returns the fewest moves. */
int gatherings_try_carrier(Gatherings *all, Square knight);

/* Calls `gather` with the board turned, if need be, to have at least as many rows as columns. */
typedef Gathering GatherTall(const Board *board);
Gathering gather_turned_tall(const Board *board, GatherTall *gather);

/* The instruction set for this board: the one in use, unless AVX2 would be faster. The compiler's
 * AVX-512 loops go through a row 32 and then 16 squares at a time, and do the rest one by one. That
 * pays only if the row is long and few squares are left over. */
static inline Isa isa_for_board(const Board *board) {
    enum { LONG_ROW = 256, SMALLEST_STRIDE = 16, MANY_LEFT_OVER = 8 };
    int columns = MIN(board->rows, board->columns);
    bool suits_avx512 = columns >= LONG_ROW && columns % SMALLEST_STRIDE < MANY_LEFT_OVER;
    bool steps_down = isa_active() == ISA_AVX512 && !suits_avx512 && isa_available(ISA_AVX2);
    return steps_down ? ISA_AVX2 : isa_active();
}
