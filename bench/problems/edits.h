/* The part of a task that makes new inputs out of old ones. Every input that is returned is valid,
 * and is the caller's to free. */
#pragma once

#include "bench/problems/inputs.h"

typedef struct {
    /* Replaces the input with simpler and simpler inputs, as long as `try_text` reports that the
     * program still fails. Returns false if the time ran out first. */
    bool (*shrink)(Task *task, char **input, TryText *try_text, void *context);

    /* The functions below are optional. Those that return one input return NULL if they cannot make
     * a valid one. */

    /* A random part of the input, of about this size. */
    char *(*excerpt)(Task *task, const char *input, int64_t size, Random *random);
    /* A larger input of this size, with the same shape as the given input. */
    char *(*enlarge)(Task *task, const char *input, int64_t size, Random *random, double deadline);
    /* The input with a few random changes. */
    char *(*mutate)(Task *task, const char *input, const SpecHints *hints, Random *random,
                    double deadline);
    /* The input with one small change, for a climb (climb.h). Without it, a climb mutates. */
    char *(*nudge)(Task *task, const char *input, Random *random, double deadline);
    /* The input, made just a little smaller in its numbers and in its length. */
    char *(*reduce)(Task *task, const char *input, double deadline);
    /* For a bisection (thresholds.h): picks a number with a wide range, and gives it a new value.
     */
    bool (*pick_number)(Task *task, const char *input, Random *random, SpecNumber *number);
    char *(*set_number)(Task *task, const char *input, SpecNumber number, double deadline);
    /* Splits a file of several cases into inputs of one case each. */
    Words (*split)(Task *task, const char *input);
} TaskEdits;
