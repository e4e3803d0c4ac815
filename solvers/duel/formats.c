/* Reading and writing duel tables. Every format reads rows with or without spaces; they differ in
 * the case count, the output, and how they are written. */
#include "solvers/duel/fast_read.h"

#include <string.h>

static bool fail_at_entry(Text *text, int fighter, int column) {
    char what[64];
    snprintf(what, sizeof what, "0 or 1 for row %d, column %d", fighter + 1, column + 1);
    return text_fail_expecting(text, what);
}

bool duel_read_any_row(Text *text, int n, int fighter, uint64_t *row) {
    memset(row, 0, words_for((size_t)n) * sizeof *row);
    for (int column = 0; column < n;) {
        int start = column;
        for (int byte = text_peek(text); byte == '0' || byte == '1'; byte = text_byte(text)) {
            if (column == n)
                return text_fail(text, "row %d has more than %d entries", fighter + 1, n);
            bit_put(row, (size_t)column++, byte == '1');
            text->at++;
        }
        if (column == start || is_digit(text_byte(text)))
            return fail_at_entry(text, fighter, column);
        /* In "0 10 1" the middle could be one value or two, so digits join only as a whole row. */
        if (column - start > 1 && column - start < n)
            return text_fail(text, "row %d has a run of %d digits, where it needs %d entries%s",
                             fighter + 1, column - start, n,
                             text_ensure(text, 1) ? "" : ": the input is cut short");
    }
    return true;
}

static bool fail_at_contradiction(Text *text, const Duel *duel, const long *row_lines) {
    for (int b = 1; b < duel->n; b++) {
        for (int a = 0; a < b; a++) {
            if (duel_beats(duel, a, b) == duel_beats(duel, b, a)) {
                text->value_line = row_lines[b];
                return text_fail(text, "contradictory pair: fighters %d and %d both %s their fight",
                                 a + 1, b + 1, duel_beats(duel, a, b) ? "win" : "lose");
            }
        }
    }
    abort(); /* the quick check and this one disagree */
}

static void *read_table(Text *text) {
    int64_t n;
    if (!text_number(text, "the number of fighters", 1, DUEL_MOST_FIGHTERS, &n))
        return NULL;
    Duel *duel = duel_create((int)n);
    long *row_lines = allocate_zeroed((size_t)n, sizeof *row_lines);
    ReadEvenRow *read_even_row = ISA_PICK(duel_read_even_row);
    bool sound = true;
    for (int fighter = 0; sound && fighter < n; fighter++) {
        uint64_t *row = duel_row(duel, fighter);
        text_peek(text);
        row_lines[fighter] = text->value_line;
        sound = read_even_row(text, duel->n, row) || duel_read_any_row(text, duel->n, fighter, row);
        bit_put(row, (size_t)fighter, false);
    }
    if (sound && !ISA_PICK(duel_pairs_agree)(duel))
        sound = fail_at_contradiction(text, duel, row_lines);
    free(row_lines);
    if (sound)
        return duel;
    duel_destroy(duel);
    return NULL;
}

static void write_table(FILE *out, const Duel *duel, size_t spacing, char diagonal) {
    size_t n = (size_t)duel->n, length = spacing * (n - 1) + 2;
    char *line = memset(reallocate(NULL, length, 1), ' ', length);
    line[length - 1] = '\n';
    fprintf(out, "%zu\n", n);
    for (size_t fighter = 0; fighter < n; fighter++) {
        const uint64_t *row = duel_row(duel, (int)fighter);
        for (size_t other = 0; other < n; other++)
            line[spacing * other] = (char)('0' + bit_get(row, other));
        line[spacing * fighter] = diagonal;
        fwrite(line, 1, length, out);
    }
    free(line);
}

static void write_spaced(FILE *out, const void *instance) {
    write_table(out, instance, 2, '0');
}

static void write_joined(FILE *out, const void *instance) {
    write_table(out, instance, 1, '1');
}

const Format duel_formats[] = {
    {.name = "nyoj",
     .summary = "a case count; per case n and rows of spaced digits; prints the number of winners",
     .counted = true,
     .read = read_table,
     .write = write_spaced},
    {.name = "poi",
     .summary = "one case, n and rows of unspaced digits; prints the number, then the winners",
     .lists_members = true,
     .read = read_table,
     .write = write_joined},
    {.name = "spoj",
     .summary = "a case count, then cases as in poi",
     .counted = true,
     .lists_members = true,
     .read = read_table,
     .write = write_joined},
    {0},
};
