/* Counting steps: the instructions that a solver executes on each of some inputs, in its libraries
 * too. valgrind's callgrind does the counting, so a busy machine changes nothing. */
#pragma once

#include "bench/problems/task.h"

enum { MOST_COUNTED_INPUTS = 64 };

/* Instructions that were all executed equally often on every input. */
typedef struct {
    int64_t instructions;
    int64_t visits[MOST_COUNTED_INPUTS];
} CountedBlock;

/* A line of the solver's own source. Its cost includes the library code that it calls. */
typedef struct {
    char *place; /* as in mine.cpp:14 */
    char *function;
    double cost[MOST_COUNTED_INPUTS];
} CountedLine;

typedef struct {
    int input_count;
    int64_t steps[MOST_COUNTED_INPUTS];
    CountedBlock *blocks; /* those whose count changes enough to matter */
    CountedLine *lines;
    int block_count, line_count;
    bool lines_are_timed; /* an interpreter's instructions do not tell its program's line */
} Profile;

/* Where a solver's own lines are: in this binary, and in the files whose paths have this part. */
typedef struct {
    const char *binary, *path_part;
} OwnCode;

/* From callgrind's files, one for each input. False if one cannot be read. */
bool profile_read(Profile *profile, const Words *paths, OwnCode own);

/* The line at this place, which is added if it is new. */
CountedLine *profile_line(Profile *profile, const char *place, const char *function);

void profile_release(Profile *profile);
