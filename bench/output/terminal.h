/* Standard output for people: colour, units, and text that others wrote. */
#pragma once

#include "bench/system/messages.h"
#include "bench/system/words.h"

#include <stdint.h>

/* In green or red, if standard output is a terminal and NO_COLOR is not set. */
void print_outcome(bool good, const char *word);

/* Indented, without control characters, and cut off after `most_lines`. */
void print_quoted(FILE *out, const char *text, int most_lines);

/* The same for the last lines, with a mark if there were more. */
void print_quoted_end(FILE *out, const char *text, int most_lines);

/* A copy that is safe to print: a file's name may hold anything. */
char *printable(const char *text);

/* Whether a person would want to see this input on the screen. */
bool fits_on_screen(const char *text);

/* So that a shell reads them back as they are. */
void print_shell_word(FILE *out, const char *word);
void print_command(FILE *out, const Words *command);

/* With quotes where it needs them, and an apostrophe before what would be taken for a formula. */
void print_csv_field(FILE *out, const char *text);

typedef struct {
    char text[48];
} Figure;

/* With so many significant digits; and with three. */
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

/* Gives `status` back, unless standard output could not be written. */
int finish_output(ExitStatus status);
