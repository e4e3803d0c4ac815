/* Which lines of a solver's own source its steps belong to. */
#pragma once

#include "bench/timing/records.h"

/* A line of the solver's own source. Its cost includes the library code that it calls, and no step
 * belongs to two lines. */
typedef struct {
    char *place;    /* as in mine.cpp:14 */
    char *function; /* "" if it has no name that the programmer gave it */
    double cost[MOST_COUNTED_INPUTS];
} CountedLine;

typedef struct {
    CountedLine *each;
    int count;
    double reading[MOST_COUNTED_INPUTS]; /* of their costs, what is in functions that read input */
} CountedLines;

/* Where a solver's own lines are: in this binary, and in the files whose paths have this part. */
typedef struct {
    const char *binary, *path_part;
} OwnCode;

/* None are found without addr2line. */
CountedLines find_lines(const Records *records, OwnCode own);

/* The index of the line at this place, which is added if it is new. */
int line_at(CountedLines *lines, const char *place, const char *function);

void lines_release(CountedLines *lines);
