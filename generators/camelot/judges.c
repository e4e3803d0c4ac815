/* The inputs that each Camelot judge may send. A judge's first example is its statement's
 * sample. */
#include "generators/camelot/parts.h"
#include "solvers/camelot/table.h"

enum { USACO_ROWS = 30, USACO_COLUMNS = 26 };

/* Drops each knight that stands on the same square as an earlier knight, or as the king unless
 * `king_may_share`. The board must be no larger than USACO's. */
static void drop_sharers(Board *board, bool king_may_share) {
    bool taken[USACO_ROWS * USACO_COLUMNS] = {false};
    taken[board_index(board, board->king)] = !king_may_share;
    int kept = 0;
    for (int k = 0; k < board->knight_count; k++) {
        int square = board_index(board, board->knights[k]);
        if (!taken[square])
            board->knights[kept++] = board->knights[k];
        taken[square] = true;
    }
    board->knight_count = kept;
}

static bool has_sharers(const Board *board, bool king_may_share) {
    Board *copy = board_copy(board);
    drop_sharers(copy, king_may_share);
    bool dropped = copy->knight_count < board->knight_count;
    board_destroy(copy);
    return dropped;
}

static const char *usaco_objection(const void *instance) {
    const Board *board = instance;
    if (board->rows > USACO_ROWS || board->columns > USACO_COLUMNS)
        return "the board has at most 30 rows and 26 columns";
    if (has_sharers(board, true))
        return "no two knights stand on one square";
    return table_gather(board).moves >= 0 ? NULL : "the knights must be able to gather";
}

static const char *ioi_objection(const void *instance) {
    const Board *board = instance;
    if (board->rows != IOI_SIDE || board->columns != IOI_SIDE)
        return "the board is 8 x 8";
    return has_sharers(board, false) ? "no two pieces stand on one square" : NULL;
}

SENDS_UNLESS_IT_OBJECTS(usaco)
SENDS_UNLESS_IT_OBJECTS(ioi)

static void usaco_conform(void *instance, Random *random) {
    (void)random;
    drop_sharers(instance, true);
}

static void ioi_conform(void *instance, Random *random) {
    (void)random;
    drop_sharers(instance, false);
}

const Judge camelot_judges[] = {
    {.format = "usaco",
     .most_cases = 1,
     .least = {1, {1, 0}},
     .most = {USACO_ROWS, {USACO_COLUMNS, 780}},
     .examples = (const char *const[]){"8 8 D4 A3 A8 H1 H8", "1 1 A1", /* a lone king */
                                       "2 2 A1 B2",    /* the king steps diagonally */
                                       "3 3 A1 B2",    /* a knight that cannot move */
                                       "1 5 A1 E1",    /* another knight that cannot move */
                                       "8 8 C3 C3 H8", /* the king starts on a knight's square */
                                       "11 11 A1 E5 E7 I6", /* the king walks far to be picked up */
                                       "30 26 A2 F17 K15 Q19", /* the king walks even further */
                                       "30 2 A1 A1 B3 A29",    /* the longest way round */
                                       NULL},
     .sends = usaco_sends,
     .objection = usaco_objection,
     .conform = usaco_conform},
    {.format = "ioi",
     .most_cases = 1,
     .least = {IOI_SIDE, {IOI_SIDE, 0}},
     .most = {IOI_SIDE, {IOI_SIDE, 63}},
     .examples = (const char *const[]){"D4A3A8H1H8", "D4", /* a lone king */
                                       "A1B8G7",           /* the king walks all the way */
                                       "A8D3D5A2",         /* the king walks far to be picked up */
                                       NULL},
     .sends = ioi_sends,
     .objection = ioi_objection,
     .conform = ioi_conform},
    {0},
};
