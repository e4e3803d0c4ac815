#include "generators/camelot/parts.h"
#include "solvers/camelot/layered.h"
#include "solvers/camelot/table.h"

static void vary(Shape *shape, Random *random) {
    int64_t columns = shape->size;
    if (random_one_in(random, 3))
        shape->settings[COLUMNS] = columns = random_between(random, 1, MAX(shape->size, 30));
    if (random_one_in(random, 2))
        shape->settings[KNIGHTS] =
            random_magnitude(random, 0, random_one_in(random, 4) ? shape->size * columns : 6);
}

static int64_t moves(const void *instance) {
    return table_gather(instance).moves;
}

/* Estimates how far the king must walk before a knight picks him up, in a best solution. A
 * solver that tries only pickup squares near the king must look about this far. */
static int64_t pickup_reach(const void *instance) {
    enum { MOST_KNIGHTS = 6 }; /* with more knights, one of them always passes near the king */
    const Board *board = instance;
    if (board->knight_count > MOST_KNIGHTS)
        return 0;
    int64_t fewest = moves(board);
    int reach = 0;
    while (layers_gather_within(board, reach).value != fewest)
        reach = reach + 1 + reach / 8;
    return reach;
}

const Generator camelot_generator = {
    .problem = &camelot_problem,
    .size_meaning = "rows of the board",
    .symbols = "V is the number of squares, and K the number of knights.",
    .largest_size = CAMELOT_LONGEST_SIDE,
    .settings = (const Setting[]){{.name = "columns",
                                   .meaning = "the board's width",
                                   .least = 1,
                                   .most = CAMELOT_LONGEST_SIDE},
                                  {.name = "knights",
                                   .meaning = "how many there are",
                                   .least = 0,
                                   .most = CAMELOT_MOST_KNIGHTS},
                                  {0}},
    .families = camelot_families,
    .judges = camelot_judges,
    .extremes = (Extreme *const[]){pickup_reach, moves, NULL},
    .vary = vary,
    .small_size = 24,
    .stress_sizes = (const int64_t[]){1,  2,  3,  4,  5,  6,  7,  8,   9,   15,  16,  17,  26,   27,
                                      30, 31, 32, 33, 63, 64, 65, 127, 128, 129, 256, 500, 2000, 0},
    .small_cases = &camelot_small_cases,
    .edits = &camelot_edits,
    .plan = &camelot_plan,
};
