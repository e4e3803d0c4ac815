/* Which inputs a slow program can answer, learnt from those that it could and could not.
 *
 * Size alone does not say: a brute force may be slow for a large n, a large k, or their product. So
 * a time-out is put down to the names that were larger than in any input answered quickly, and the
 * program is not asked again when those are as large. */
#pragma once

#include "bench/system/workers.h"
#include "generators/description/spec.h"

typedef struct {
    uint8_t scales[MEASURED_NAMES]; /* 0 for a name that is not to blame */
    int64_t values;
    double seconds; /* that it was given */
} TimeOut;

/* It may be in shared memory. */
typedef struct {
    Lock lock;
    uint8_t quick_scales[MEASURED_NAMES];
    double least_seconds; /* what it takes whatever the input, as for a table that it fills first */
    bool had_unexplained;
    int time_out_count;
    TimeOut time_outs[64];
} Reach;

/* With nothing learnt yet. */
void reach_open(Reach *reach);

/* Whether there is hope of an answer within so many seconds. */
bool reach_includes(const Reach *reach, const Measure *measure, double seconds);

/* Tells whether it was a quick one. */
bool reach_note_answer(Reach *reach, const Measure *measure, double seconds);
void reach_note_time_out(Reach *reach, const Measure *measure, double seconds);
