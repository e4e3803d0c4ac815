/* The knights' totals from one table of distances (totals.c), then a bounded search for the king.
 *
 * One pass over the board gives the shares (gathering.h) of one square with every knight, or of one
 * knight with every square. A share is never negative, and changes by at most 2 when the knight or
 * the square makes a knight's move, so each pass also rules out others. The search takes the most
 * promising square or knight, until either kind runs out. If neither has after a few passes, the
 * method of sides.c settles what is still open.
 * Time O(V + K (rows + columns)). Memory O(V). On a board less than 5 wide the totals take O(V +
 * K), and only the bounds limit the number of passes.
 */
#include "solvers/camelot/sides.h"

typedef struct {
    int floor; /* with this carrier, no square that is still open does better */
    int share; /* at the square examined last */
} Carrier;

typedef struct {
    Gatherings all;
    Carrier *carriers;
    int open_squares; /* that could still improve on the best, when last counted */
} Search;

/* ---- Ruling out */

static int32_t least_in_row(const Gatherings *all, int y) {
    int columns = all->board->columns;
    const int32_t *totals = all->totals + (ptrdiff_t)y * columns;
    const int16_t *shares = all->least_shares + (ptrdiff_t)y * columns;
    int32_t least = INT32_MAX;
    for (int x = 0; x < columns; x++)
        least = MIN(least, totals[x] + shares[x]);
    return least;
}

static int least_moves(const Gatherings *all, Square square) {
    int index = board_index(all->board, square);
    return all->totals[index] + all->least_shares[index];
}

/* The square with the lowest bound on its moves, and that bound. */
static Gathering most_promising_square(const Gatherings *all) {
    Gathering lowest = {.moves = INT32_MAX};
    for (int y = 0; y < all->board->rows; y++) {
        int32_t least = least_in_row(all, y);
        if (least < lowest.moves)
            lowest = (Gathering){least, {y, 0}};
    }
    while (least_moves(all, lowest.square) != lowest.moves)
        lowest.square.column++;
    return lowest;
}

/* Passes the examined square's share on to the others. Returns the least that total(g) minus twice
 * the distance from the examined square comes to, over the squares that stay open. */
static int bound_squares(Search *search, int share) {
    const Gatherings *all = &search->all;
    int columns = all->board->columns, best = all->best.moves, least = INT32_MAX / 2;
    int open = 0;
    for (int y = 0; y < all->board->rows; y++) {
        const int32_t *restrict totals = all->totals + (ptrdiff_t)y * columns;
        int16_t *restrict shares = all->least_shares + (ptrdiff_t)y * columns;
        const int16_t *restrict distances = field_row(&all->distances, y);
        for (int x = 0; x < columns; x++) {
            int slack = 2 * distances[x], bound = MAX(shares[x], share - slack);
            shares[x] = (int16_t)bound;
            int is_open = totals[x] + bound < best;
            least = MIN(least, totals[x] - slack + !is_open * (INT32_MAX / 2));
            open += is_open;
        }
    }
    search->open_squares = open;
    return least;
}

static void examine_square(Search *search, Square square) {
    Gatherings *all = &search->all;
    const Board *board = all->board;
    gatherings_search_from(all, square);
    int share = FAR;
    for (int k = 0; k < board->knight_count; k++) {
        search->carriers[k].share = field_at(&all->carrying, board->knights[k]) -
                                    field_at(&all->distances, board->knights[k]);
        share = MIN(share, search->carriers[k].share);
    }
    int moves = all->totals[board_index(board, square)] + share;
    if (moves < all->best.moves)
        all->best = (Gathering){moves, square};

    int least = bound_squares(search, share);
    for (Carrier *carrier = search->carriers; carrier < search->carriers + board->knight_count;
         carrier++)
        carrier->floor = MAX(carrier->floor, least + carrier->share);
}

static void examine_knight(Search *search, int knight) {
    const Board *board = search->all.board;
    int fewest = gatherings_try_carrier(&search->all, board->knights[knight]);
    for (int k = 0; k < board->knight_count; k++) {
        int floor = fewest - 2 * field_at(&search->all.distances, board->knights[k]);
        search->carriers[k].floor = MAX(search->carriers[k].floor, floor);
    }
}

/* Counts the knights that could still improve on the best, and picks the likeliest. */
static int count_open_knights(const Search *search, int *likeliest) {
    const Carrier *carriers = search->carriers;
    int open = 0;
    for (int k = 0; k < search->all.board->knight_count; k++)
        if (carriers[k].floor < search->all.best.moves &&
            (open++ == 0 || carriers[k].floor < carriers[*likeliest].floor))
            *likeliest = k;
    return open;
}

/* The more passes have failed to settle it, the fewer open knights make changing over worth its
 * cost. Where many squares tie, a pass rules out only a few knights, so it changes sooner. */
static bool should_change_over(const Board *board, int passes, int open_knights, bool many_tie) {
    enum { LEAST_PASSES = 8, LEAST_PASSES_WITH_TIES = 2, PASSES_TIMES_KNIGHTS = 100 };
    return !is_narrow(board->columns) &&
           passes >= (many_tie ? LEAST_PASSES_WITH_TIES : LEAST_PASSES) &&
           passes * open_knights >= PASSES_TIMES_KNIGHTS;
}

/* Returns false if it gives up. */
static bool rule_out(Search *search) {
    enum { FEW_KNIGHTS = 3 };         /* quicker to examine them all than to try ruling some out */
    enum { SQUARES_PER_KNIGHT = 16 }; /* with more open than this, the knights run out first */
    const Gathering *best = &search->all.best;
    bool squares_turn = true;
    for (int knight = 0, passes = 0, open; (open = count_open_knights(search, &knight)) > 0;
         passes++) {
        if (should_change_over(search->all.board, passes, open, !squares_turn))
            return false;
        if (squares_turn && open > FEW_KNIGHTS) {
            Gathering promising = most_promising_square(&search->all);
            if (promising.moves >= best->moves)
                return true;
            examine_square(search, promising.square);
            squares_turn = false;
        } else {
            int before = best->moves;
            examine_knight(search, knight);
            squares_turn = best->moves < before || search->open_squares < SQUARES_PER_KNIGHT * open;
        }
    }
    return true;
}

/* ---- Changing over */

/* The first and the last open square of each row that has one. */
typedef struct {
    Square *ends;
    int count;
} Outline;

static Outline open_outline(const Gatherings *all) {
    Outline outline = {reallocate(NULL, 2 * (size_t)all->board->rows, sizeof(Square)), 0};
    for (int y = 0; y < all->board->rows; y++) {
        if (least_in_row(all, y) >= all->best.moves)
            continue;
        Square left = {y, 0}, right = {y, all->board->columns - 1};
        while (least_moves(all, left) >= all->best.moves)
            left.column++;
        while (least_moves(all, right) >= all->best.moves)
            right.column--;
        outline.ends[outline.count++] = left;
        outline.ends[outline.count++] = right;
    }
    return outline;
}

/* A side gives the distance within a wedge. Its edges are square to the two moves that take the
 * knight one step in the side's direction. A Depth says how far along each of them something is. */
typedef struct {
    int along[2];
} Depth;

static Depth depth_of(const Side *side, Square square) {
    Depth depth = {0};
    for (int m = 0, found = 0; m < KNIGHT_MOVES; m++)
        if (dot(knight_moves[m], side->faces) == 1)
            depth.along[found++] = dot(knight_moves[m], square);
    return depth;
}

static Depth deepest(const Side *side, const Square *squares, int count) {
    Depth most = {{INT16_MIN, INT16_MIN}};
    for (int i = 0; i < count; i++) {
        Depth own = depth_of(side, squares[i]);
        most = (Depth){{MAX(most.along[0], own.along[0]), MAX(most.along[1], own.along[1])}};
    }
    return most;
}

static bool may_face(Depth knight, Depth squares) {
    return knight.along[0] <= squares.along[0] && knight.along[1] <= squares.along[1];
}

/* Searches the open knights and the open rows that may face each other across this side. */
static int search_side(Search *search, const Side *side, int residue, Outline outline) {
    const Board *board = search->all.board;
    Square *facing = reallocate(NULL, (size_t)board->knight_count, sizeof *facing);
    Depth all_squares = deepest(side, outline.ends, outline.count), least = all_squares;
    int count = 0;
    for (int k = 0; k < board->knight_count; k++) {
        Depth own = depth_of(side, board->knights[k]);
        if (search->carriers[k].floor < search->all.best.moves && may_face(own, all_squares)) {
            facing[count++] = board->knights[k];
            least = (Depth){{MIN(least.along[0], own.along[0]), MIN(least.along[1], own.along[1])}};
        }
    }
    Box box = {{INT16_MAX, INT16_MAX}, {-1, -1}};
    for (const Square *ends = outline.ends; ends < outline.ends + outline.count; ends += 2)
        if (may_face(least, deepest(side, ends, 2)))
            box = box_with(box_with(box, ends[0]), ends[1]);
    int fewest = count && box.last.row >= 0
                     ? sides_search(&search->all, side, residue, facing, count, box)
                     : INT32_MAX;
    free(facing);
    return fewest;
}

/* A side's first residue comes within RESIDUE_SLACK of all that it can offer, so most need no more.
 */
static void settle_by_sides(Search *search) {
    enum { MOST_RESIDUES = 4 };
    Gatherings *all = &search->all;
    const Board *board = all->board;
    Outline outline = open_outline(all);
    int floors[SIDE_COUNT] = {0};
    for (int residue = 0; residue < MOST_RESIDUES; residue++) {
        for (int s = 0; s < SIDE_COUNT; s++) {
            if (residue >= octagon[s].residues || floors[s] >= all->best.moves)
                continue;
            int fewest = search_side(search, &octagon[s], residue, outline);
            floors[s] = MAX(floors[s], fewest - RESIDUE_SLACK);
        }
    }
    for (int k = 0; k < board->knight_count; k++)
        if (search->carriers[k].floor < all->best.moves)
            sides_try_near_squares(all, board->knights[k]);
    free(outline.ends);
}

ISA_DECLARE(GatherTall, table_gather_tall);

Gathering ISA_NAME(table_gather_tall)(const Board *board) {
    Search search = {.carriers = allocate_zeroed((size_t)board->knight_count, sizeof(Carrier))};
    if (gatherings_open(&search.all, board) && !rule_out(&search))
        settle_by_sides(&search);
    free(search.carriers);
    return gatherings_close(&search.all);
}

#ifdef LANES_PORTABLE

Gathering table_gather(const Board *board) {
    return gather_turned_tall(board, ISA_PICK_AT(table_gather_tall, isa_for_board(board)));
}

static Answer solve(const void *instance) {
    return (Answer){.value = table_gather(instance).moves};
}

static double effort(const void *instance) {
    const Board *board = instance;
    return 4.0 * board_squares(board) + 2.0 * board->knight_count * (board->rows + board->columns);
}

const Variant camelot_table = {
    .name = "table",
    .kind = VARIANT_EXACT,
    .summary = "totals from one distance table, then a bounded search for the king's share",
    .cost = "O(V + K sqrt(V))",
    .vectorised = true,
    .solve = solve,
    .effort = effort,
};

#endif
