/* The knights' totals from one table of distances (totals.c), then a bounded search for the king.
 *
 * The answer is the least total(g) + share(k, g), where the share is what the king adds if knight k
 * brings him to square g. One pass over the board gives the shares of one square with every knight,
 * or of one knight with every square. A share is never negative, and changes by at most 2 when k or
 * g makes a knight's move, so each pass also rules out others. The search takes the most promising
 * square or knight, until either kind runs out: squares when the totals leave few open, and knights
 * when thousands of squares tie.
 * Time O(V + K (rows + columns)) for the totals, and O(V) a pass, at most 2K times. Memory O(V).
 */
#include "solvers/camelot/table.h"

#include "solvers/camelot/field.h"
#include "solvers/common/isa.h"

typedef struct {
    int floor; /* with this carrier, no square that is still open does better */
    int share; /* at the square examined last */
} Carrier;

typedef struct {
    const Board *board;
    int32_t *totals;
    int16_t *least_shares; /* per square, a lower bound */
    Carrier *carriers;
    Field distances, carrying;
    Gathering best;
    int open_squares; /* that could still improve on the best, when last counted */
} Search;

static void search_from(Search *search, Square square) {
    field_distances(&search->distances, square);
    field_carrying(&search->carrying, &search->distances, search->board->king);
}

/* The square with the lowest bound on its moves, and that bound. */
static Gathering most_promising_square(const Search *search) {
    int columns = search->board->columns;
    Gathering lowest = {.moves = INT32_MAX};
    for (int y = 0; y < search->board->rows; y++) {
        const int32_t *totals = search->totals + (ptrdiff_t)y * columns;
        const int16_t *shares = search->least_shares + (ptrdiff_t)y * columns;
        int32_t least = INT32_MAX;
        for (int x = 0; x < columns; x++)
            least = MIN(least, totals[x] + shares[x]);
        if (least < lowest.moves)
            lowest = (Gathering){least, {y, 0}};
    }
    int index = board_index(search->board, lowest.square);
    for (; search->totals[index] + search->least_shares[index] != lowest.moves; index++)
        lowest.square.column++;
    return lowest;
}

/* Passes the examined square's share on to the others. Returns the least that total(g) minus twice
 * the distance from the examined square comes to, over the squares that stay open. */
static int bound_squares(Search *search, int share) {
    int columns = search->board->columns, best = search->best.moves, least = INT32_MAX / 2;
    int open = 0;
    for (int y = 0; y < search->board->rows; y++) {
        const int32_t *restrict totals = search->totals + (ptrdiff_t)y * columns;
        int16_t *restrict shares = search->least_shares + (ptrdiff_t)y * columns;
        const int16_t *restrict distances = field_row(&search->distances, y);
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
    const Board *board = search->board;
    search_from(search, square);
    int share = FAR;
    for (int k = 0; k < board->knight_count; k++) {
        search->carriers[k].share = field_at(&search->carrying, board->knights[k]) -
                                    field_at(&search->distances, board->knights[k]);
        share = MIN(share, search->carriers[k].share);
    }
    int moves = search->totals[board_index(board, square)] + share;
    if (moves < search->best.moves)
        search->best = (Gathering){moves, square};

    int least = bound_squares(search, share);
    for (Carrier *carrier = search->carriers; carrier < search->carriers + board->knight_count;
         carrier++)
        carrier->floor = MAX(carrier->floor, least + carrier->share);
}

static void examine_knight(Search *search, int knight) {
    const Board *board = search->board;
    search_from(search, board->knights[knight]);
    int fewest = INT32_MAX;
    for (int y = 0; y < board->rows; y++) {
        const int32_t *totals = search->totals + (ptrdiff_t)y * board->columns;
        const int16_t *alone = field_row(&search->distances, y);
        const int16_t *carrying = field_row(&search->carrying, y);
        for (int x = 0; x < board->columns; x++)
            fewest = MIN(fewest, totals[x] + (int16_t)(carrying[x] - alone[x]));
        for (int x = 0; fewest < search->best.moves; x++)
            if (totals[x] + carrying[x] - alone[x] == fewest)
                search->best = (Gathering){fewest, {y, x}};
    }
    for (int k = 0; k < board->knight_count; k++) {
        int floor = fewest - 2 * field_at(&search->distances, board->knights[k]);
        search->carriers[k].floor = MAX(search->carriers[k].floor, floor);
    }
}

/* Counts the knights that could still improve on the best, and picks the likeliest. */
static int count_open_knights(const Search *search, int *likeliest) {
    const Carrier *carriers = search->carriers;
    int open = 0;
    for (int k = 0; k < search->board->knight_count; k++)
        if (carriers[k].floor < search->best.moves &&
            (open++ == 0 || carriers[k].floor < carriers[*likeliest].floor))
            *likeliest = k;
    return open;
}

static void find_best(Search *search) {
    enum { FEW_KNIGHTS = 3 };         /* quicker to examine them all than to try ruling some out */
    enum { SQUARES_PER_KNIGHT = 16 }; /* with more open than this, the knights run out first */
    bool squares_turn = true;
    for (int knight = 0, open; (open = count_open_knights(search, &knight)) > 0;) {
        if (squares_turn && open > FEW_KNIGHTS) {
            Gathering promising = most_promising_square(search);
            if (promising.moves >= search->best.moves)
                return;
            examine_square(search, promising.square);
            squares_turn = false;
        } else {
            int before = search->best.moves;
            examine_knight(search, knight);
            squares_turn =
                search->best.moves < before || search->open_squares < SQUARES_PER_KNIGHT * open;
        }
    }
}

typedef Gathering GatherTall(const Board *board);
ISA_DECLARE(GatherTall, table_gather_tall);

/* For a board with a knight, and at least as many rows as columns. */
Gathering ISA_NAME(table_gather_tall)(const Board *board) {
    size_t squares = (size_t)board_squares(board), cells = field_cells(board->rows, board->columns);
    /* One block, so that a board of 500 x 500 is already worth a huge page. */
    Search search = {.board = board,
                     .totals = allocate_aligned(3 * squares + 2 * cells, sizeof(int16_t)),
                     .carriers = allocate_zeroed((size_t)board->knight_count, sizeof(Carrier)),
                     .best.moves = INT32_MAX / 4};
    search.least_shares = memset(search.totals + squares, 0, squares * sizeof(int16_t));
    search.distances = field_over(search.least_shares + squares, board->rows, board->columns);
    search.carrying =
        field_over(search.least_shares + squares + cells, board->rows, board->columns);

    if (knights_totals(board, &search.distances, search.totals))
        find_best(&search);
    else
        search.best.moves = -1;
    free_aligned(search.totals);
    free(search.carriers);
    return search.best;
}

#ifdef LANES_PORTABLE

Gathering table_gather(const Board *board) {
    if (board->knight_count == 0)
        return (Gathering){0, board->king};
    if (board->rows >= board->columns)
        return ISA_PICK(table_gather_tall)(board);
    Board *tall = board_copy(board);
    board_transpose(tall);
    Gathering found = ISA_PICK(table_gather_tall)(tall);
    board_destroy(tall);
    return (Gathering){found.moves, {found.square.column, found.square.row}};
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
    .cost = "O(V + K sqrt(V)), and O(V) a pass",
    .vectorised = true,
    .solve = solve,
    .effort = effort,
};

#endif
