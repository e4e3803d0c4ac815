#include "solvers/camelot/field.h"

size_t field_cells(int rows, int columns) {
    return (size_t)(rows + 4) * (size_t)(columns + 2) + 2;
}

Field field_over(int16_t *cells, int rows, int columns) {
    size_t count = field_cells(rows, columns);
    for (size_t i = 0; i < count; i++)
        cells[i] = FAR;
    ptrdiff_t stride = columns + 2; /* one row's right border is the next one's left */
    return (Field){rows, columns, stride, cells + 2 * stride + 2};
}

Field field_part(const Field *field, Box part) {
    Field inner = {part.last.row - part.first.row + 1, part.last.column - part.first.column + 1,
                   field->stride, field_row(field, part.first.row) + part.first.column};
    for (int y = -2; y < inner.rows + 2; y++) {
        int16_t *row = field_row(&inner, y);
        row[-2] = row[-1] = row[inner.columns] = row[inner.columns + 1] = FAR;
        for (int x = 0; (y < 0 || y >= inner.rows) && x < inner.columns; x++)
            row[x] = FAR;
    }
    return inner;
}

void field_clear(const Field *field) {
    for (int y = 0, columns = field->columns; y < field->rows; y++) {
        int16_t *row = field_row(field, y);
        for (int x = 0; x < columns; x++)
            row[x] = FAR;
    }
}

int field_exceptions(int rows, int columns, Square from, Square found[MOST_EXCEPTIONS]) {
    static const Square always[] = {{0, 1}, {1, 0},  {0, -1}, {-1, 0},
                                    {2, 2}, {2, -2}, {-2, 2}, {-2, -2}};
    static const Square at_corners[] = {{1, 1}, {1, -1}, {-1, 1}, {-1, -1}};
    const Board bounds = {.rows = rows, .columns = columns};
    int count = 0;
    for (size_t i = 0; i < COUNT_OF(always); i++)
        if (board_has(&bounds, square_after(from, always[i])))
            found[count++] = square_after(from, always[i]);
    for (size_t i = 0; i < COUNT_OF(at_corners); i++) {
        Square to = square_after(from, at_corners[i]);
        if (board_has(&bounds, to) && (is_corner(&bounds, from) || is_corner(&bounds, to)))
            found[count++] = to;
    }
    return count;
}

/* Lets knights arrive in one row from the two before it. Returns non-zero if that helped. */
static int16_t relax_row(int16_t *restrict row, const int16_t *restrict one_back,
                         const int16_t *restrict two_back, int columns) {
    int16_t changed = 0;
    for (int x = 0; x < columns; x++) {
        int16_t wide = MIN(one_back[x - 2], one_back[x + 2]);
        int16_t tall = MIN(two_back[x - 1], two_back[x + 1]);
        int16_t moves = (int16_t)(MIN(wide, tall) + 1);
        moves = MIN(moves, row[x]);
        changed = (int16_t)(changed | (moves ^ row[x]));
        row[x] = moves;
    }
    return changed;
}

/* Every move changes row, so one sweep down follows any number of downward moves, and one sweep up
 * the upward ones. Moves can be reordered except near an edge, so few sweeps are needed. After one
 * each way, a sweep only has to follow up the rows that the last one changed. */
void field_spread(const Field *field) {
    int end = field->rows - 1, first = 0, last = end; /* counted in the direction of the sweep */
    for (int sweep = 0; first <= last; sweep++) {
        ptrdiff_t step = sweep % 2 ? -field->stride : field->stride;
        int16_t *row = field_row(field, sweep % 2 ? end - first : first);
        int first_changed = end + 1, last_changed = -1;
        for (int i = first; i <= MIN(MAX(last, last_changed) + 2, end); i++, row += step) {
            if (relax_row(row, row - step, row - 2 * step, field->columns)) {
                first_changed = MIN(first_changed, i);
                last_changed = i;
            }
        }
        first = sweep == 0 ? 0 : end - last_changed;
        last = sweep == 0 ? end : end - first_changed;
    }
}

void field_distances(const Field *field, Square from) {
    int16_t columns = (int16_t)field->columns;
    if (is_narrow(columns)) {
        field_clear(field);
        field_row(field, from.row)[from.column] = 0;
        field_spread(field);
        return;
    }
    for (int y = 0; y < field->rows; y++) {
        int16_t *row = field_row(field, y), across = (int16_t)abs(y - from.row);
        for (int16_t x = 0; x < columns; x++)
            row[x] = open_distance(across, apart(x, (int16_t)from.column));
    }
    Square further[MOST_EXCEPTIONS];
    for (int i = field_exceptions(field->rows, columns, from, further); i-- > 0;)
        field_row(field, further[i].row)[further[i].column] += 2;
}

void field_carrying(const Field *field, const Field *distances, Square king) {
    int16_t columns = (int16_t)field->columns;
    for (int y = 0; y < field->rows; y++) {
        int16_t *restrict row = field_row(field, y), across = (int16_t)abs(y - king.row);
        const int16_t *restrict knight = field_row(distances, y);
        for (int16_t x = 0; x < columns; x++) {
            int16_t along = apart(x, (int16_t)king.column);
            int16_t meeting = (int16_t)(knight[x] + MAX(across, along));
            row[x] = MIN(meeting, (int16_t)FAR);
        }
    }
    field_spread(field);
}
