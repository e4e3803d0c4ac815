/* Why one program is slower than another, with the line at fault, as a clause of a sentence. */
#pragma once

#include "bench/summary/causes.h"

/* A program's cost, with the lines that its counts belong to. */
typedef struct {
    const Program *program;
    Cost cost;
    CountedLines lines; /* each line's costs are by Event */
} ProgramCost;

typedef struct {
    Cause cause;
    /* Such as "the same instructions, but 12 times the cache misses, at new.c:12". With no cause it
     * gives the counts, and says that they do not explain the difference. It lasts until joust
     * ends. */
    const char *text;
} Explanation;

Explanation explain_difference(const ProgramCost *slower, const ProgramCost *faster);

/* The part of its instructions that are in the library's functions for reading input. */
double reading_share(const ProgramCost *cost);
