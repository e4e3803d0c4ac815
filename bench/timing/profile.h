/* A profile holds the steps that a solver executes on each of several inputs, including those in
 * its libraries. valgrind's callgrind does the counting, so a busy machine changes nothing. */
#pragma once

#include "bench/timing/places.h"

/* A block is a group of instructions that, on each input, were all executed equally often. `visits`
 * says how often. */
typedef struct {
    int64_t instructions;
    int64_t visits[MOST_COUNTED_INPUTS];
} CountedBlock;

typedef struct {
    int input_count;
    int64_t steps[MOST_COUNTED_INPUTS];
    CountedBlock *blocks; /* only the blocks whose steps vary enough between inputs to matter */
    int block_count;
    CountedLines lines;
    /* The lines' costs are seconds, and not steps. This is for Python, where an instruction of the
     * interpreter does not tell which line of the program is running. */
    bool lines_are_timed;
} Profile;

/* Reads callgrind's files, one for each input. Returns false if one cannot be read. */
bool profile_read(Profile *profile, const Words *paths, OwnCode own);

void profile_release(Profile *profile);
