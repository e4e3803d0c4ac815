#include "solvers/snakes/leetcode.h"

#include <inttypes.h>

enum { LONGEST_SIDE = 1000, PLAIN = -1 };

/* Square 1 is at the bottom left, and the rows run in alternating directions. */
static int64_t square_at(int64_t side, int64_t row_from_top, int64_t column) {
    int64_t row = side - 1 - row_from_top;
    return row * side + 1 + (row % 2 ? side - 1 - column : column);
}

static bool take(Text *text, char symbol) {
    bool found = text_peek(text) == symbol;
    text->at += found;
    return found;
}

/* What a page puts before the lists, such as "Input: board = ". */
static void pass_label(Text *text) {
    for (int byte; is_letter(byte = text_peek(text)) || byte == ':' || byte == '=';)
        text->at++;
}

static bool read_entry(Text *text, int64_t *entry) {
    if (!take(text, '-'))
        return text_number(text, "-1, a square or ]", 1, LONGEST_SIDE * LONGEST_SIDE, entry);
    bool is_one = text_number(text, "the 1 of -1", 1, 1, entry);
    *entry = PLAIN;
    return is_one;
}

/* The first row sets the side, so until it ends, starts are held as columns. */
static bool read_row(Text *text, Track *track, int64_t row) {
    if (!take(text, '['))
        return text_fail_expecting(text, "[ to open a row");
    int64_t column = 0, most = row ? track->side : LONGEST_SIDE;
    size_t first = track->jump_count;
    track->jumps = reallocate(track->jumps, first + (size_t)most, sizeof(Jump));
    for (int64_t entry; !take(text, ']'); column++) {
        if (!read_entry(text, &entry))
            return false;
        if (column == most)
            return text_fail(text, "row %" PRId64 " is too long: %s %" PRId64, row + 1,
                             row ? "the first has" : "the limit is", most);
        if (entry != PLAIN)
            track_add(track, (Jump){column, entry});
    }
    if (column == 0 || (row && column < most))
        return text_fail(text, "row %" PRId64 " is too short: it has %" PRId64, row + 1, column);
    track->side = column;
    track->last = column * column;
    for (Jump *jump = track->jumps + first; jump < track->jumps + track->jump_count; jump++) {
        jump->from = square_at(track->side, row, jump->from);
        if (jump->to > track->last)
            return text_fail(text,
                             "square %" PRId64 " is off the board, which runs from 1 to %" PRId64,
                             jump->to, track->last);
        if (jump->from == 1 || jump->from == track->last)
            return text_fail(text, "a jump starts on the %s square, %" PRId64,
                             jump->from == 1 ? "first" : "last", jump->from);
    }
    return true;
}

void *read_leetcode(Text *text) {
    Track *track = track_create(1, 0);
    pass_label(text);
    /* An outer bracket on a line of its own has been passed over, as a title. */
    bool sound = text_peek(text) == '[' || text_fail_expecting(text, "[[ to open the board");
    size_t second = 1;
    while (text_ensure(text, second + 1) > second && second < 200 &&
           (text->at[second] & 0xff) <= ' ')
        second++;
    if (sound && text_ensure(text, second + 1) > second && text->at[second] == '[')
        text->at++;
    for (int64_t row = 0; sound && row < track->side; row++)
        sound = read_row(text, track, row);
    if (sound &&
        (take(text, ']') || text_fail_expecting(text, "] after the last row of a square board")))
        return track;
    track_destroy(track);
    return NULL;
}

void write_leetcode(FILE *out, const void *instance) {
    const Track *track = instance;
    int64_t *leads_to = allocate_zeroed((size_t)track->last + 1, sizeof *leads_to);
    for (size_t j = 0; j < track->jump_count; j++)
        leads_to[track->jumps[j].from] = track->jumps[j].to;
    for (int64_t row = 0; row < track->side; row++) {
        for (int64_t column = 0; column < track->side; column++) {
            int64_t entry = leads_to[square_at(track->side, row, column)];
            fprintf(out, "%s%" PRId64, column ? "," : row ? "],[" : "[[", entry ? entry : PLAIN);
        }
    }
    fputs("]]\n", out);
    free(leads_to);
}

bool fits_leetcode(const void *instance) {
    return ((const Track *)instance)->side <= LONGEST_SIDE;
}
