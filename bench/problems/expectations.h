/* Learns what the known answers are like, so that an output can be doubted on an input that nobody
 * can answer. Such a doubt is never a proof. docs/verdicts.md has the rules. */
#pragma once

#include "generators/description/spec.h"

#include <stdatomic.h>

/* The ways in which an output can be unlike every known answer. */
typedef enum {
    SURPRISE_NONE,
    SURPRISE_EMPTY,
    SURPRISE_NEGATIVE, /* it has a number below -1, as a value often is once it has overflowed */
    SURPRISE_CONSTANT  /* its greatest number is written in the source, like an infinity */
} Surprise;

/* What matters about one output, whatever the known answers are. */
typedef struct {
    bool is_empty, input_has_minus;
    char negative[48]; /* the first number below -1; or empty */
    int64_t constant;  /* the greatest number, if it is a constant or 1 more; or 0 */
} OutputTraits;

/* `constants` has the numbers that the program may use as an infinity. */
OutputTraits traits_of_output(const char *input, const char *output, const SpecHints *constants);

/* What has been seen in the answers to some set of inputs. */
typedef struct {
    _Atomic uint64_t count;
    atomic_bool has_negative;
} SeenAnswers;

/* It starts with every field 0, and may be shared between processes. */
typedef struct {
    /* Where the input has negative numbers, so will many answers. So the answers to the inputs
     * that have no minus sign are also kept apart. */
    SeenAnswers all, without_minus;
    atomic_bool has_empty;
    _Atomic int64_t greatest; /* the greatest whole number in any answer */
} Expectations;

void expectations_note(Expectations *expectations, const char *input, const char *answer);

/* How the output is unlike all the answers so far. Nothing is a surprise until there are many. */
Surprise surprise_in(const Expectations *expectations, const OutputTraits *traits);
