/* Reading and writing Camelot boards. */
#include "solvers/camelot/camelot.h"

enum { MOST_LETTERS = 6 };

static bool read_square(Text *text, const Board *board, const char *what, Square *square) {
    if (!is_letter(text_peek(text)))
        return text_fail_expecting(text, what);
    int column = 0;
    for (int letters = 0; is_letter(text_byte(text)); letters++) {
        if (letters == MOST_LETTERS)
            return text_fail(text, "expected %s, found a long word", what);
        column = column * 26 + (*text->at++ | 0x20) - 'a' + 1;
    }
    int64_t row;
    if (!text_number(text, "a row number after the column's letter", 0, INT32_MAX, &row))
        return false;
    *square = (Square){(int)row - 1, column - 1};
    if (!board_has(board, *square))
        return text_fail(text, "square %s is off the board, which runs from A1 to %s",
                         square_name(*square, "").text,
                         square_name((Square){board->rows - 1, board->columns - 1}, "").text);
    return true;
}

static void *read_pieces(Text *text, int rows, int columns, bool one_line) {
    Board *board = board_create(rows, columns, 0);
    text_peek(text);
    long first_line = text->line;
    read_square(text, board, "the king's square, such as D4", &board->king);
    for (size_t room = 0; !text_failed(text) && text_peek(text) != EOF;) {
        if ((size_t)board->knight_count == room) {
            room = 2 * room + 64;
            board->knights = reallocate(board->knights, room, sizeof(Square));
        }
        if (one_line && text->line != first_line)
            text_fail(text, "a second line: the ioi format has one board, on one line");
        else if (board->knight_count == CAMELOT_MOST_KNIGHTS)
            text_fail(text, "too many knights: the limit is %d", CAMELOT_MOST_KNIGHTS);
        else
            read_square(text, board, "a knight's square, such as D4",
                        &board->knights[board->knight_count++]);
    }
    if (!text_failed(text))
        return board;
    board_destroy(board);
    return NULL;
}

static void *read_usaco(Text *text) {
    int64_t rows, columns;
    if (!text_number(text, "the number of rows", 1, CAMELOT_LONGEST_SIDE, &rows) ||
        !text_number(text, "the number of columns", 1, CAMELOT_LONGEST_SIDE, &columns))
        return NULL;
    return read_pieces(text, (int)rows, (int)columns, false);
}

static void *read_ioi(Text *text) {
    return read_pieces(text, IOI_SIDE, IOI_SIDE, true);
}

static void write_usaco(FILE *out, const void *instance) {
    enum { PER_LINE = 16 };
    const Board *board = instance;
    fprintf(out, "%d %d\n%s\n", board->rows, board->columns, square_name(board->king, " ").text);
    for (int k = 1; k <= board->knight_count; k++)
        fprintf(out, "%s%c", square_name(board->knights[k - 1], " ").text,
                k % PER_LINE == 0 || k == board->knight_count ? '\n' : ' ');
}

static void write_ioi(FILE *out, const void *instance) {
    const Board *board = instance;
    fputs(square_name(board->king, "").text, out);
    for (int k = 0; k < board->knight_count; k++)
        fputs(square_name(board->knights[k], "").text, out);
    fputc('\n', out);
}

static bool is_chessboard(const void *instance) {
    const Board *board = instance;
    return board->rows == IOI_SIDE && board->columns == IOI_SIDE;
}

const Format camelot_formats[] = {
    {.name = "usaco",
     .summary = "one board: rows, columns, then squares to the end of the file, the king first",
     .read = read_usaco,
     .write = write_usaco},
    {.name = "ioi",
     .summary = "one 8 x 8 board on one line, such as D4A3A8H1H8, the king first",
     .only_size = IOI_SIDE,
     .read = read_ioi,
     .write = write_ioi,
     .holds = is_chessboard},
    {0},
};
