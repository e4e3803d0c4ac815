/* Lists every placement of the king and up to two knights, on every board up to 5 x 5. */
#include "generators/camelot/parts.h"

enum { LONGEST_SIDE = 5 };

/* Group g holds the boards whose longer side is g + 1: there are 2g + 1 of them. */
static Board bounds(int group, int board) {
    return board % 2 ? (Board){.rows = board / 2 + 1, .columns = group + 1}
                     : (Board){.rows = group + 1, .columns = board / 2 + 1};
}

/* Counts the placements on one board. The king may be on any square. The two knights are an
 * unordered pair, and each is on a square or absent. */
static uint64_t placements(Board board) {
    uint64_t squares = (uint64_t)board_squares(&board);
    return squares * (squares + 1) * (squares + 2) / 2;
}

static char *name(int group) {
    return formatted("longer side %d", group + 1);
}

static uint64_t count(int group) {
    uint64_t total = 0;
    for (int board = 0; board <= 2 * group; board++)
        total += placements(bounds(group, board));
    return total;
}

static void *make(int group, uint64_t index) {
    int which = 0;
    while (index >= placements(bounds(group, which)))
        index -= placements(bounds(group, which++));
    Board *board = board_create(bounds(group, which).rows, bounds(group, which).columns, 2);
    uint64_t squares = (uint64_t)board_squares(board), knights[2];
    board->king = board_square(board, (int)(index % squares));
    pair_at(index / squares, &knights[0], &knights[1]);
    board->knight_count = 0;
    for (int k = 0; k < 2; k++)
        if (knights[k] > 0)
            board->knights[board->knight_count++] = board_square(board, (int)knights[k] - 1);
    return board;
}

const SmallCases camelot_small_cases = {
    .groups = LONGEST_SIDE, .name = name, .count = count, .make = make};
