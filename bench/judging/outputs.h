/* The one comparer of outputs: token by token. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    double tolerance; /* absolute or relative; 0 for none */
    bool ignore_case;
} Leniency;

typedef struct {
    bool same;
    size_t tokens_matched;      /* before the first difference */
    const char *expected, *got; /* where each text then stands */
} Comparison;

Comparison compare_outputs(const char *expected, const char *got, Leniency leniency);

size_t count_tokens(const char *text);
int token_length(const char *text);
