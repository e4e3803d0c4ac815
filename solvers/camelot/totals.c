/* The knights' total distance to every square, without visiting every square for every knight.
 *
 * Between two neighbouring directions of move, one more move in either direction adds exactly 1 to
 * open_distance. So differencing that table along all four lines of move leaves zero everywhere,
 * but for a 3 x 3 stamp by the origin. The same holds for a sum of shifted tables: stamp once per
 * knight, and undo the differencing in one pass. Time O(V + K (rows + columns)).
 */
#include "solvers/camelot/field.h"

/* How far the differencing reaches. Within this of the top and the sides, totals are summed. */
enum { REACH_UP = 6, REACH_ACROSS = 3 };

/* Its centre lies three rows below the knight. */
static const int stamp[3][3] = {{-2, 2, -2}, {2, 0, 2}, {-2, 2, -2}};

/* The differencing is (1 - a)(1 - b)(1 - c)(1 - d), for shifts a to d by the four downward moves.
 * Multiplied out, it gives each total from its stamps and 15 totals in the rows above. */
static void undo_differences(int32_t *restrict row, const int32_t *restrict up1,
                             ptrdiff_t columns) {
    const int32_t *up2 = up1 - columns, *up3 = up2 - columns, *up4 = up3 - columns;
    const int32_t *up5 = up4 - columns, *up6 = up5 - columns;
    for (ptrdiff_t x = REACH_ACROSS; x < columns - REACH_ACROSS; x++)
        row[x] += (up1[x - 2] + up1[x + 2]) + (up2[x - 1] - up2[x] + up2[x + 1]) -
                  (up3[x - 3] + up3[x - 1] + up3[x + 1] + up3[x + 3]) +
                  (up4[x - 1] - up4[x] + up4[x + 1]) + (up5[x - 2] + up5[x + 2]) - up6[x];
}

/* A line's sums are padded to whole vectors, since the squares that are left over would be done one
 * by one, and for every knight. */
static int padded(int count) {
    enum { VECTOR_SQUARES = 16 };
    return (count + VECTOR_SQUARES - 1) / VECTOR_SQUARES * VECTOR_SQUARES;
}

static void add_line(int32_t *sums, int count, int across, int along) {
    for (int16_t i = 0; i < (int16_t)padded(count); i++)
        sums[i] += open_distance((int16_t)abs(across), apart(i, (int16_t)along));
}

static void sum_row(const Board *board, int row, int32_t *sums, int32_t *totals) {
    memset(sums, 0, (size_t)padded(board->columns) * sizeof *sums);
    for (int k = 0; k < board->knight_count; k++)
        add_line(sums, board->columns, board->knights[k].row - row, board->knights[k].column);
    memcpy(totals + (ptrdiff_t)row * board->columns, sums, (size_t)board->columns * sizeof *sums);
}

static void sum_column(const Board *board, int column, int32_t *sums, int32_t *totals) {
    memset(sums, 0, (size_t)padded(board->rows) * sizeof *sums);
    for (int k = 0; k < board->knight_count; k++)
        add_line(sums, board->rows, board->knights[k].column - column, board->knights[k].row);
    for (int row = 0; row < board->rows; row++)
        totals[board_index(board, (Square){row, column})] = sums[row];
}

static void wide_totals(const Board *board, int32_t *totals) {
    ptrdiff_t columns = board->columns;
    for (int k = 0; k < board->knight_count; k++) {
        for (int i = 0; i < 9; i++) {
            Square square = square_after(board->knights[k], (Square){2 + i / 3, i % 3 - 1});
            if (board_has(board, square))
                totals[board_index(board, square)] += stamp[i / 3][i % 3];
        }
    }
    int32_t *sums = reallocate(NULL, (size_t)padded(board->rows), sizeof *sums);
    for (int column = 0; column < columns; column++)
        if (column < REACH_ACROSS || column >= columns - REACH_ACROSS)
            sum_column(board, column, sums, totals);
    for (int row = 0; row < board->rows; row++) {
        if (row < REACH_UP)
            sum_row(board, row, sums, totals);
        else
            undo_differences(totals + row * columns, totals + (row - 1) * columns, columns);
    }
    free(sums);
    for (int k = 0; k < board->knight_count; k++) {
        Square further[MOST_EXCEPTIONS];
        int count = field_exceptions(board->rows, board->columns, board->knights[k], further);
        for (int i = 0; i < count; i++)
            totals[board_index(board, further[i])] += 2;
    }
}

/* Far along a narrow board, four more rows take two more moves. So differencing a knight's
 * distances twice by that period leaves zero, bar the rows within REACH_ALONG of his own. */
enum { PERIOD = 4, REACH_ALONG = 16 };

/* Adds those differences of a field, with its row `top` on the board's first. The first two periods
 * have no rows to be differenced with, and get the distances themselves. */
static void add_differences(const Board *board, const Field *distances, int top, Square knight,
                            int times, int32_t *totals) {
    int end = MIN(board->rows, knight.row + REACH_ALONG + 2 * PERIOD);
    ptrdiff_t back = PERIOD * distances->stride;
    for (int y = 0; y < end;
         y = y + 1 == 2 * PERIOD ? MAX(y + 1, knight.row - REACH_ALONG) : y + 1) {
        const int16_t *row = field_row(distances, top + y);
        for (int x = 0; x < board->columns; x++)
            totals[y * board->columns + x] +=
                times * (y < 2 * PERIOD ? row[x] : row[x] - 2 * row[x - back] + row[x - 2 * back]);
    }
}

/* On a narrow board, a knight away from both ends has the distances that it would have on an
 * endless strip. So one search per column serves all of those, shifted. */
static void narrow_totals(const Board *board, const Field *scratch, int32_t *totals) {
    enum { NEAR_END = 4 };
    int rows = board->rows, columns = board->columns;
    int *knights_on = allocate_zeroed((size_t)board_squares(board), sizeof *knights_on);
    for (int k = 0; k < board->knight_count; k++)
        knights_on[board_index(board, board->knights[k])]++;

    int16_t *strip_cells = allocate_aligned(field_cells(2 * rows, columns), sizeof *strip_cells);
    Field strip = field_over(strip_cells, 2 * rows, columns);
    for (int column = 0; column < columns; column++) {
        bool strip_searched = false;
        for (int row = 0; row < rows; row++) {
            Square square = {row, column};
            int standing = knights_on[board_index(board, square)];
            if (standing && (row < NEAR_END || row >= rows - NEAR_END)) {
                field_distances(scratch, square);
                add_differences(board, scratch, 0, square, standing, totals);
            } else if (standing) {
                if (!strip_searched)
                    field_distances(&strip, (Square){rows, column});
                strip_searched = true;
                add_differences(board, &strip, rows - row, square, standing, totals);
            }
        }
    }
    for (int back = PERIOD * columns, i = 2 * back; i < rows * columns; i++)
        totals[i] += 2 * totals[i - back] - totals[i - 2 * back];
    free(knights_on);
    free_aligned(strip_cells);
}

bool knights_totals(const Board *board, const Field *scratch, int32_t *totals) {
    memset(totals, 0, (size_t)board_squares(board) * sizeof *totals);
    if (!is_narrow(board->columns)) {
        wide_totals(board, totals);
        return true;
    }
    field_distances(scratch, board->knights[0]);
    for (int k = 1; k < board->knight_count; k++)
        if (field_at(scratch, board->knights[k]) == FAR)
            return false;
    narrow_totals(board, scratch, totals);
    return true;
}
