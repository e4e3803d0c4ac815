/* Compares a program's output with the expected output, token by token. A token is a run of
 * characters with no white space in it. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Which differences between two outputs are forgiven. */
typedef struct {
    double absolute, relative; /* a number within either error is accepted; 0 for none */
    bool ignore_case;
    /* Spacing must match too, except at the end of a line and at the end of the output. */
    bool exact;
    /* Compare as Kattis's default validator does: `exact` then applies to every byte, and a
     * tolerance has no extra margin for rounding. */
    bool is_to_the_letter;
    bool compares_values; /* numbers are compared by value, even if the tolerance is 0 */
} Leniency;

static inline bool has_tolerance(Leniency leniency) {
    return leniency.absolute > 0 || leniency.relative > 0 || leniency.compares_values;
}

typedef struct {
    bool same;
    size_t tokens_matched;      /* before the first difference */
    const char *expected, *got; /* the place in each text at which the comparison stopped */
    bool differs_in_spacing;
    bool excused_whole_number; /* two different whole numbers passed by the tolerance */
} Comparison;

Comparison compare_outputs(const char *expected, const char *got, Leniency leniency);

/* Whether the two texts have the same number of tokens, with whole numbers, other numbers and words
 * in the same places. */
bool have_same_shape(const char *a, const char *b);

bool has_tokens(const char *text);
size_t count_tokens(const char *text);
int token_length(const char *text);
const char *past_tokens(const char *text, size_t count);

/* Finds the least and the greatest of the tokens that are numbers. Returns false if none is. */
bool find_extreme_numbers(const char *text, double *least, double *greatest);

/* The first token that is a number below -1, or NULL. -1 is left out, since it is the usual way to
 * say that there is no solution. */
const char *first_negative_number(const char *text);

/* The greatest of the tokens that have only digits, or 0. A number above INT64_MAX counts as
 * INT64_MAX. */
int64_t greatest_whole_number(const char *text);

/* Takes the output for a case that was run alone, and returns it as it would be if the case had
 * this number in a file. For example, "Case #1:" becomes "Case #7:". `in_file` is the output for
 * the whole file, from where this case's part should begin. */
char *with_case_number(const char *alone, int number, const char *in_file);
