/* Formats output for people to read: colours, numbers with units, and safe quoting of text that
 * came from files or other programs. */
#pragma once

#include "bench/system/messages.h"
#include "bench/system/words.h"

#include <stdint.h>

/* Prints the word. It is green or red if standard output is a terminal and NO_COLOR is not set. */
void print_outcome(bool good, const char *word);

/* Prints the text indented, with control characters replaced, and cuts it off after
 * `most_lines`. */
void print_quoted(FILE *out, const char *text, int most_lines);

/* Like print_quoted, but prints the last lines, after "..." if earlier lines were left out. */
void print_quoted_end(FILE *out, const char *text, int most_lines);

/* A copy with '?' for each control character. A file's name, for example, may hold any bytes. */
char *printable(const char *text);

/* Whether this input is short enough to be shown on the screen. */
bool fits_on_screen(const char *text);

/* These add quotes where needed, so that a shell reads the words back unchanged. */
void print_shell_word(FILE *out, const char *word);
void print_command(FILE *out, const Words *command);

/* Prints a field of a CSV file, in quotes if it needs them. Text that a spreadsheet would take for
 * a formula gets an apostrophe before it. */
void print_csv_field(FILE *out, const char *text);

/* A number as text. It is returned by value, so there is nothing to free. */
typedef struct {
    char text[48];
} Figure;

/* These round to `digits` significant digits, and `duration` rounds to three. A duration has a
 * unit, as in "1.25 ms". */
double round_to(double value, int digits);
double round_down_to(double value, int digits); /* for a positive value */
Figure rounded(double value, int digits);
Figure duration_to(double seconds, int digits);
Figure duration(double seconds);

static inline double megabytes(int64_t bytes) {
    return (double)bytes / (1 << 20);
}

static inline const char *plural(uint64_t count) {
    return count == 1 ? "" : "s";
}

/* Flushes standard output, and returns `status`. Exits with a message if the output could not be
 * written. */
int finish_output(ExitStatus status);
