/* The part of a task that makes new inputs out of old ones. Every input that is returned is valid,
 * and is the caller's to free. */
#pragma once

#include "bench/problems/inputs.h"

typedef struct {
    /* Replaces the input with ever simpler ones on which `try_text` still fails. Returns false if
     * the time ran out first. */
    bool (*shrink)(Task *task, char **input, TryText *try_text, void *context);

    /* The rest are optional, and those that return one input give NULL where they find none. */

    /* A random part of the input, of about this size. */
    char *(*excerpt)(Task *task, const char *input, int64_t size, Random *random);
    /* An input of this larger size, which has the same shape. */
    char *(*enlarge)(Task *task, const char *input, int64_t size, Random *random, double deadline);
    /* The input with a few random changes. */
    char *(*mutate)(Task *task, const char *input, const SpecHints *hints, Random *random,
                    double deadline);
    /* Each case of a file, as an input by itself. */
    Words (*split)(Task *task, const char *input);
} TaskEdits;
