/* The one comparer of outputs: token by token. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    double absolute, relative; /* a number within either error is accepted; 0 for none */
    bool ignore_case;
    bool exact; /* the spacing counts too, bar that at the end of a line and of the output */
    /* As Kattis's default validator: `exact` holds for every byte, and a tolerance has no slack. */
    bool is_to_the_letter;
    bool compares_values; /* of numbers, even with no tolerance */
} Leniency;

static inline bool has_tolerance(Leniency leniency) {
    return leniency.absolute > 0 || leniency.relative > 0 || leniency.compares_values;
}

typedef struct {
    bool same;
    size_t tokens_matched;      /* before the first difference */
    const char *expected, *got; /* where each text then stands */
    bool differs_in_spacing;
    bool excused_whole_number; /* two that differ were within the tolerance */
} Comparison;

Comparison compare_outputs(const char *expected, const char *got, Leniency leniency);

/* Whether they have as many tokens, with whole numbers, other numbers and words in the same places.
 */
bool have_same_shape(const char *a, const char *b);

bool has_tokens(const char *text);
size_t count_tokens(const char *text);
int token_length(const char *text);

/* The output of a file's only case as it would be for this one: "Case #1:" gets the number. */
char *with_case_number(const char *output, int number);
