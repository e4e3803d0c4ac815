#include "solvers/camelot/camelot.h"

const Square knight_moves[KNIGHT_MOVES] = {{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2},
                                           {1, -2},  {1, 2},  {2, -1},  {2, 1}};

Board *board_create(int rows, int columns, int knight_count) {
    Board board = {.rows = rows,
                   .columns = columns,
                   .knight_count = knight_count,
                   .knights = allocate_zeroed((size_t)knight_count, sizeof(Square))};
    return duplicate(&board, 1, sizeof board);
}

Board *board_copy(const Board *board) {
    Board *copy = duplicate(board, 1, sizeof *board);
    copy->knights = duplicate(board->knights, (size_t)board->knight_count, sizeof(Square));
    return copy;
}

void board_destroy(void *instance) {
    Board *board = instance;
    free(board->knights);
    free(board);
}

void board_transpose(Board *board) {
    int rows = board->rows;
    board->rows = board->columns;
    board->columns = rows;
    for (int piece = 0; piece <= board->knight_count; piece++) {
        Square *square = board_piece(board, piece);
        *square = (Square){square->column, square->row};
    }
}

SquareName square_name(Square square, const char *between) {
    char letters[8] = "", *first = letters + sizeof letters - 1;
    for (int rest = square.column + 1; rest > 0; rest = (rest - 1) / 26)
        *--first = (char)('A' + (rest - 1) % 26);
    SquareName name;
    snprintf(name.text, sizeof name.text, "%s%s%d", first, between, square.row + 1);
    return name;
}

static const Format *recognise(int first_byte) {
    return problem_format(&camelot_problem, is_letter(first_byte) ? "ioi" : "usaco");
}

#define VARIANTS(X)                                                                                \
    X(camelot_exhaustive)                                                                          \
    X(camelot_floyd_plain)                                                                         \
    X(camelot_floyd)                                                                               \
    X(camelot_bfs)                                                                                 \
    X(camelot_layered)                                                                             \
    X(camelot_sides)                                                                               \
    X(camelot_table)                                                                               \
    X(camelot_wrong_near_pickup)                                                                   \
    X(camelot_wrong_straight_king)                                                                 \
    X(camelot_wrong_lone_king)

VARIANTS(DECLARE_VARIANT)

const Problem camelot_problem = {
    .name = "camelot",
    .summary = "A king and his knights gather on one square. How few moves does it take?",
    .formats = camelot_formats,
    .variants = (const Variant *const[]){VARIANTS(POINT_TO_VARIANT) NULL},
    .explainer = &camelot_explainer,
    .recognise = recognise,
    .destroy = board_destroy,
    .reference = &camelot_table,
};
