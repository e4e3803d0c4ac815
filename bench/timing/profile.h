/* Counting steps: the instructions that a solver executes on each of some inputs, in its libraries
 * too. valgrind's callgrind does the counting, so a busy machine changes nothing. */
#pragma once

#include "bench/timing/places.h"

/* Instructions that were all executed equally often on every input. */
typedef struct {
    int64_t instructions;
    int64_t visits[MOST_COUNTED_INPUTS];
} CountedBlock;

typedef struct {
    int input_count;
    int64_t steps[MOST_COUNTED_INPUTS];
    CountedBlock *blocks; /* those whose count changes enough to matter */
    int block_count;
    CountedLines lines;
    bool lines_are_timed; /* an interpreter's instructions do not tell its program's line */
} Profile;

/* From callgrind's files, one for each input. False if one cannot be read. */
bool profile_read(Profile *profile, const Words *paths, OwnCode own);

void profile_release(Profile *profile);
