/* Puts into words why one program is slower than another, and which source line is at fault. The
 * text is a clause for use in a sentence. */
#pragma once

#include "bench/summary/causes.h"

/* A program's cost, with the lines that its counts belong to. */
typedef struct {
    const Program *program;
    Cost cost;
    CountedLines lines; /* each line's costs are indexed by Event */
} ProgramCost;

typedef struct {
    Cause cause;
    /* Such as "the same instructions, but 12 times the cache misses, at new.c:12". With no cause it
     * gives the counts, and says that they do not explain the difference. It lasts until joust
     * ends. */
    const char *text;
} Explanation;

Explanation explain_difference(const ProgramCost *slower, const ProgramCost *faster);

/* The fraction of the program's instructions that are in library functions for reading input. */
double reading_share(const ProgramCost *cost);
