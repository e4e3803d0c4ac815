/* The king's share on every square in 28 searches, however many knights there are.
 *
 * The share of knight k at square g is carrying(k, g) - distance(k, g). The distance is the largest
 * of eight bounds, one for each side of the knight's octagon, so the least share is the least over
 * the sides with that side's bound in its place. Among the squares g of one residue, a bound splits
 * into a term in k and a term in g. So one search serves all the knights: each starts from its own
 * term, and that of g is taken off at the end. docs/camelot.md has the details.
 * Time O(V + K (rows + columns)); O(K V) on a board less than 5 wide. Memory O(V).
 */
#include "solvers/camelot/sides.h"

/* Enough moves to get from one square to the other past this side, and to end on the right colour.
 * It may be negative, and is never beyond 3,400, so that a search stays far below FAR. */
static int bound(const Side *side, Square from, Square to) {
    Square offset = {to.row - from.row, to.column - from.column};
    int period = 2 * side->stride, ahead = dot(side->faces, offset);
    int spare = (side->stride * (offset.row + offset.column) - ahead) % period;
    return (ahead + spare + (spare < 0) * period) / side->stride;
}

/* On the residue of `anchor`, bound(k, g) = bound(k, anchor) - bound(g, anchor). On the other
 * squares the right side is less, which only overstates their moves. */
static int keep_best(Gatherings *all, const Side *side, Square anchor, Box box) {
    int columns = all->board->columns, period = 2 * side->stride, fewest_of_all = INT32_MAX;
    int16_t *terms = field_row(&all->distances, 0); /* free by now; one row of them at a time */
    for (int first = box.first.row; first < MIN(box.first.row + period, box.last.row + 1);
         first++) {
        for (int x = box.first.column; x <= box.last.column; x++)
            terms[x] = (int16_t)(x < box.first.column + period
                                     ? bound(side, (Square){first, x}, anchor)
                                     : terms[x - period] - 2 * side->faces.column);
        for (int y = first, lower = 0; y <= box.last.row;
             y += period, lower += 2 * side->faces.row) {
            const int32_t *totals = all->totals + (ptrdiff_t)y * columns;
            const int16_t *carrying = field_row(&all->carrying, y);
            int fewest = INT32_MAX;
            for (int x = box.first.column; x <= box.last.column; x++)
                fewest = MIN(fewest, totals[x] + (int16_t)(carrying[x] + terms[x]));
            for (int x = box.first.column; fewest - lower < all->best.moves; x++)
                if (totals[x] + carrying[x] + terms[x] == fewest)
                    all->best = (Gathering){fewest - lower, {y, x}};
            fewest_of_all = MIN(fewest_of_all, fewest - lower);
        }
    }
    return fewest_of_all;
}

/* A pick-up further out than the margin does no worse two squares further in. */
static Box area_to_search(const Board *board, const Square *knights, int count, Box box) {
    enum { MARGIN = 4 };
    box = box_with(box, board->king);
    for (int k = 0; k < count; k++)
        box = box_with(box, knights[k]);
    return (Box){{MAX(box.first.row - MARGIN, 0), MAX(box.first.column - MARGIN, 0)},
                 {MIN(box.last.row + MARGIN, board->rows - 1),
                  MIN(box.last.column + MARGIN, board->columns - 1)}};
}

int sides_search(Gatherings *all, const Side *side, int residue, const Square *knights, int count,
                 Box box) {
    Square anchor = side->faces.row ? (Square){residue, 0} : (Square){0, residue},
           king = all->board->king;
    Box area = area_to_search(all->board, knights, count, box);
    Field alone = field_part(&all->distances, area), carrying = field_part(&all->carrying, area);
    field_clear(&alone);
    for (int k = 0; k < count; k++)
        field_row(&all->distances, knights[k].row)[knights[k].column] =
            (int16_t)-bound(side, knights[k], anchor);
    field_spread(&alone);
    field_carrying(&carrying, &alone,
                   (Square){king.row - area.first.row, king.column - area.first.column});
    return keep_best(all, side, anchor, box);
}

/* A pick-up further away than NEAR_WINDOW is never better: docs/camelot.md proves it. */
void sides_try_near_squares(Gatherings *all, Square knight) {
    enum { MOST_SAVED = 5 }; /* by a detour, on the king's walk to the knight's own square */
    const Board *board = all->board;
    Square near[MOST_EXCEPTIONS];
    for (int i = field_exceptions(board->rows, board->columns, knight, near); i-- > 0;) {
        int total = all->totals[board_index(board, near[i])];
        if (total + MAX(king_steps(board->king, knight) - MOST_SAVED, 0) >= all->best.moves)
            continue;
        int others = total - knight_distance(board, knight, near[i]);
        for (int row = knight.row - NEAR_WINDOW; row <= knight.row + NEAR_WINDOW; row++) {
            for (int column = knight.column - NEAR_WINDOW; column <= knight.column + NEAR_WINDOW;
                 column++) {
                Square pickup = {row, column};
                int moves = others + king_steps(board->king, pickup) +
                            knight_distance(board, knight, pickup) +
                            knight_distance(board, pickup, near[i]);
                if (board_has(board, pickup) && moves < all->best.moves)
                    all->best = (Gathering){moves, near[i]};
            }
        }
    }
}

ISA_DECLARE(GatherTall, sides_gather_tall);

Gathering ISA_NAME(sides_gather_tall)(const Board *board) {
    Gatherings all;
    if (!gatherings_open(&all, board))
        return gatherings_close(&all);
    bool narrow = is_narrow(board->columns);
    Box whole = {{0, 0}, {board->rows - 1, board->columns - 1}};
    for (const Side *side = octagon; !narrow && side < octagon + SIDE_COUNT; side++)
        for (int residue = 0; residue < side->residues; residue++)
            sides_search(&all, side, residue, board->knights, board->knight_count, whole);
    for (int k = 0; k < board->knight_count; k++) {
        if (narrow)
            gatherings_try_carrier(&all, board->knights[k]);
        else
            sides_try_near_squares(&all, board->knights[k]);
    }
    return gatherings_close(&all);
}

#ifdef LANES_PORTABLE

const Side octagon[SIDE_COUNT] = {{{1, 0}, 2, 4},  {{-1, 0}, 2, 4}, {{0, 1}, 2, 4},
                                  {{0, -1}, 2, 4}, {{1, 1}, 3, 3},  {{1, -1}, 3, 3},
                                  {{-1, 1}, 3, 3}, {{-1, -1}, 3, 3}};

static Answer solve(const void *instance) {
    GatherTall *gather = ISA_PICK_AT(sides_gather_tall, isa_for_board(instance));
    return (Answer){.value = gather_turned_tall(instance, gather).moves};
}

static double effort(const void *instance) {
    const Board *board = instance;
    double rows = MAX(board->rows, board->columns);
    if (is_narrow(MIN(board->rows, board->columns)))
        return 60.0 * rows * (board->knight_count + 1);
    return 40.0 * board_squares(board) + 2000 * rows + 4.0 * board->knight_count * rows;
}

const Variant camelot_sides = {
    .name = "sides",
    .kind = VARIANT_EXACT,
    .summary =
        "totals from one distance table, then 28 searches that serve all the knights at once",
    .cost = "O(V + K sqrt(V))",
    .vectorised = true,
    .solve = solve,
    .effort = effort,
};

#endif
