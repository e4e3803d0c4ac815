/* Finds the lines of a solver's own source that its steps belong to. */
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
    /* For each input, how much of the lines' cost is spent in functions that read input. */
    double reading[MOST_COUNTED_INPUTS];
} CountedLines;

/* Says which code is the solver's own: it is in `binary`, and comes from the source files whose
 * paths contain `path_part`. */
typedef struct {
    const char *binary, *path_part;
} OwnCode;

/* The solver's own lines, with their costs. No lines are found if addr2line is missing. */
CountedLines find_lines(const Records *records, OwnCode own);

/* The index of the line at this place, which is added if it is new. */
int line_at(CountedLines *lines, const char *place, const char *function);

void lines_release(CountedLines *lines);
