/* The families of Camelot inputs. Except in `stacked`, each knight gets a square of its own for
 * as long as there are free squares. */
#include "generators/camelot/parts.h"
#include "solvers/common/bits.h"

Square random_square_near(const Board *board, Square centre, int radius, Random *random) {
    int row = MAX(0, MIN(centre.row, board->rows - 1));
    int column = MAX(0, MIN(centre.column, board->columns - 1));
    row = (int)random_between(random, MAX(0, row - radius), MIN(board->rows - 1, row + radius));
    column = (int)random_between(random, MAX(0, column - radius),
                                 MIN(board->columns - 1, column + radius));
    return (Square){row, column};
}

Square random_square(const Board *board, Random *random) {
    return random_square_near(board, (Square){0, 0}, CAMELOT_LONGEST_SIDE, random);
}

static Square random_corner(const Board *board, Random *random) {
    int corner = random_below(random, 4);
    return (Square){corner / 2 * (board->rows - 1), corner % 2 * (board->columns - 1)};
}

static Board *start(const Shape *shape, Random *random) {
    Board *board = board_create((int)shape->size, (int)shape->settings[COLUMNS],
                                (int)shape->settings[KNIGHTS]);
    board->king = random_square(board, random);
    return board;
}

/* Moves each knight whose square is taken to a free square nearby. A knight shares the king's
 * square only when all the other squares are taken. */
static Board *separate(Board *board, Random *random) {
    int squares = board_squares(board);
    uint64_t *taken = allocate_zeroed(words_for((size_t)squares), sizeof *taken);
    bit_set(taken, (size_t)board_index(board, board->king));
    for (int k = 0; k < MIN(board->knight_count, squares - 1); k++) {
        Square wanted = board->knights[k];
        for (int tries = 4; bit_get(taken, (size_t)board_index(board, board->knights[k])); tries++)
            board->knights[k] = random_square_near(board, wanted, tries / 4, random);
        bit_set(taken, (size_t)board_index(board, board->knights[k]));
    }
    if (board->knight_count >= squares)
        board->knights[squares - 1] = board->king;
    free(taken);
    return board;
}

static void *scattered(const Shape *shape, Random *random) {
    Board *board = start(shape, random);
    for (int k = 0; k < board->knight_count; k++)
        board->knights[k] = random_square(board, random);
    return separate(board, random);
}

/* The king starts near a corner, and the first knight is on or beside his long diagonal. Either
 * the other knights are too, or they stand together further on, so that the king does best to be
 * picked up and carried there. */
static void *diagonal(const Shape *shape, Random *random) {
    Board *board = start(shape, random);
    int side = MIN(board->rows, board->columns);
    board->king = random_square_near(board, random_corner(board, random), side / 8, random);
    int down = 2 * board->king.row < board->rows ? 1 : -1;
    int right = 2 * board->king.column < board->columns ? 1 : -1;
    bool together = !random_one_in(random, 3);
    Square meeting = board->king;
    for (int k = 0; k < board->knight_count; k++) {
        if (k == 0 || !together) {
            int steps = random_below(random, side);
            meeting = square_after(board->king, (Square){down * steps, right * steps});
        } else if (k == 1) {
            int onward = random_below(random, side);
            int aside = random_below(random, 2 * onward + 1) - onward / 2;
            meeting = square_after(meeting, random_one_in(random, 2)
                                                ? (Square){down * onward, right * aside}
                                                : (Square){down * aside, right * onward});
        }
        board->knights[k] = random_square_near(board, meeting, random_below(random, 2), random);
    }
    return separate(board, random);
}

static void *edges(const Shape *shape, Random *random) {
    Board *board = start(shape, random);
    for (int k = 0; k < board->knight_count; k++)
        board->knights[k] =
            (Square){k % 2 * (board->rows - 1), random_below(random, board->columns)};
    return separate(board, random);
}

static void *corners(const Shape *shape, Random *random) {
    Board *board = start(shape, random);
    int crowded = random_below(random, 2);
    Square corner = random_corner(board, random);
    for (int piece = 0; piece <= board->knight_count; piece++) {
        corner = crowded ? corner : random_corner(board, random);
        *board_piece(board, piece) = random_square_near(board, corner, 1, random);
    }
    return separate(board, random);
}

static void *camps(const Shape *shape, Random *random) {
    Board *board = start(shape, random);
    Square first = random_square(board, random);
    first.row = 0;
    Square second = {board->rows - 1, board->columns - 1 - first.column};
    board->king = (Square){random_below(random, board->rows), 0};
    for (int k = 0; k < board->knight_count; k++)
        board->knights[k] = random_square_near(board, k % 2 ? second : first, 1, random);
    return separate(board, random);
}

static void *stacked(const Shape *shape, Random *random) {
    Board *board = start(shape, random);
    Square piles[3] = {board->king};
    for (size_t i = 1; i < COUNT_OF(piles); i++)
        piles[i] = random_square(board, random);
    for (int k = 0; k < board->knight_count; k++)
        board->knights[k] = piles[random_below(random, COUNT_OF(piles))];
    return board;
}

/* A group of knights. Each stands within `spread` squares of a random point on the line between
 * `from` and `to`. */
typedef struct {
    Square from, to;
    int spread;
} Group;

static Board *place_groups(Board *board, const Group *groups, int count, Random *random) {
    enum { STEPS = 1 << 16 };
    for (int k = 0; k < board->knight_count; k++) {
        const Group *group = &groups[k % count];
        int along = random_below(random, STEPS + 1);
        Square place = {group->from.row + (group->to.row - group->from.row) * along / STEPS,
                        group->from.column +
                            (group->to.column - group->from.column) * along / STEPS};
        board->knights[k] = random_square_near(board, place, group->spread, random);
    }
    return separate(board, random);
}

/* Each seed gives a different arrangement of groups, so trying many seeds searches over
 * arrangements. */
static void *groups(const Shape *shape, Random *random) {
    Board *board = start(shape, random);
    Group each[4];
    int count = random_one_in(random, 4) ? 4 : 2, side = MAX(board->rows, board->columns);
    for (Group *group = each; group < each + count; group++) {
        group->from = random_square(board, random);
        if (random_one_in(random, 2))
            group->from.row = (int)(group - each) % 2 * (board->rows - 1);
        int length = (int)random_between(random, 0, side / 2);
        group->to = random_square_near(board, group->from, length, random);
        if (random_one_in(random, 2))
            group->to.row = group->from.row;
        group->spread = random_one_in(random, 3) ? 0 : (int)random_between(random, 0, side / 8);
    }
    return place_groups(board, each, count, random);
}

static Square at_percent(const Board *board, int row, int column) {
    return (Square){(board->rows - 1) * row / 100, (board->columns - 1) * column / 100};
}

static void *cloud(const Shape *shape, Random *random) {
    Board *board = start(shape, random);
    board->king = random_square_near(board, at_percent(board, 62, 27), board->rows / 100, random);
    Group each[] = {
        {.from = at_percent(board, 13, 0),
         .to = at_percent(board, 13, 20),
         .spread = board->rows / 10},
        {.from = at_percent(board, 100, 0), .to = at_percent(board, 100, 15), .spread = 0}};
    return place_groups(board, each, COUNT_OF(each), random);
}

static int64_t as_many_as_rows(const Shape *shape) {
    return shape->size;
}

static int64_t up_to_twenty(const Shape *shape) {
    return MIN(shape->size, 20);
}

/* One knight for each square but the king's. The number is capped on large boards, so that the
 * variant `layered` stays quick enough to check the answers there. */
static int64_t every_other_square(const Shape *shape) {
    int64_t squares = shape->size * shape->settings[COLUMNS];
    return MIN(squares - 1, MAX(10000000 / squares, 2));
}

#define SQUARE                                                                                     \
    { .formula = "size", .compute = as_many_as_rows }
#define SOME                                                                                       \
    { .formula = "size, at most 20", .compute = up_to_twenty }
#define ALL                                                                                        \
    { .formula = "every free square, at most 10^7 / squares", .compute = every_other_square }

const Family camelot_families[] = {
    {"uniform", "pieces anywhere", scattered, {SQUARE, SOME}},
    {"few",
     "three knights: many gathering squares tie, and the king's walk matters",
     scattered,
     {SQUARE, {.constant = 3}}},
    {"full", "a knight on every square: the judges' largest inputs", scattered, {SQUARE, ALL}},
    {"diagonal",
     "knights on the king's diagonal: he walks far before he is picked up",
     diagonal,
     {SQUARE, {.constant = 3}}},
    {"edges",
     "knights on opposite edges: most of the board between them ties",
     edges,
     {SQUARE, {.constant = 4}}},
    {"camps",
     "two tight camps far from the king: ties, however many knights there are",
     camps,
     {SQUARE, SOME}},
    {"corners",
     "pieces in and beside the corners, where knight distances are irregular",
     corners,
     {SQUARE, {.constant = 3}}},
    {"narrow",
     "three columns: long detours, and with fewer the knights may never meet",
     scattered,
     {{.constant = 3}, SOME}},
    {"stacked", "pieces share squares, the king's included", stacked, {SQUARE, {.constant = 6}}},
    {"groups",
     "two or four lines or clouds of knights, of any length and spread: each seed is a new shape",
     groups,
     {SQUARE, SOME}},
    {"cloud",
     "a cloud of knights faces a line of them: squares tie, and few knights rule out others",
     cloud,
     {SQUARE, SOME}},
    {0},
};
