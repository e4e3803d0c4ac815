/* The input files that `check` sends, in streams. Every case is one that the judge may send. */
#pragma once

#include "generators/generator.h"

typedef enum {
    STREAM_SMALL,   /* random families at small sizes, as many cases to a file as are allowed */
    STREAM_EVERY,   /* every small case */
    STREAM_LARGEST, /* the judge's largest size: all families mixed, then each alone */
    STREAM_MIXED,   /* any sizes, one after another: finds tables that are not cleared */
    STREAM_EXTREME, /* found by search: the longest answers, and the like */
    STREAM_COUNT
} Stream;

typedef struct {
    const Generator *generator;
    const Format *format;
    const Judge *judge;
    uint64_t seed;
} Source;

/* File `number` of a stream. It may be empty, if the judge sends none of its cases. */
Batch inputs_make(const Source *source, Stream stream, uint64_t number);

/* Example `number` of the judge's; empty after the last. */
Batch inputs_example(const Source *source, int number);

/* How many files it takes to see all that a stream has, or 0 if there is no end to that. */
uint64_t inputs_pass_length(const Source *source, Stream stream);

/* The family of a file of STREAM_LARGEST, or NULL if it has several. */
const Family *inputs_largest_family(const Source *source, uint64_t number);
