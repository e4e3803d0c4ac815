/* Which inputs a slow program can answer in time, learnt from the inputs that it could and could
 * not answer.
 *
 * Size alone does not say: a brute force may be slow for a large n, a large k, or their product. So
 * a time-out is blamed on the names, such as n or k, whose values were larger than in any input
 * that was answered quickly. The program is not asked again about an input in which those names are
 * at least as large. */
#pragma once

#include "bench/system/workers.h"
#include "generators/description/spec.h"

/* An input on which the program ran out of time. */
typedef struct {
    uint8_t scales[MEASURED_NAMES]; /* as in a Measure, but 0 for a name that is not to blame */
    int64_t values;                 /* the number of values in the input */
    double seconds;                 /* the time that the program was given */
} TimeOut;

/* What is known about one program. This struct may be placed in shared memory. */
typedef struct {
    Lock lock;
    /* Each name's largest scale among the inputs that were answered quickly. */
    uint8_t quick_scales[MEASURED_NAMES];
    /* The program's shortest time so far. It is taken as a fixed cost of every run, such as filling
     * a table. */
    double least_seconds;
    /* There has been a time-out in which no name was larger than in the quick inputs. */
    bool had_unexplained;
    int time_out_count;
    TimeOut time_outs[64];
} Reach;

/* Initialises a Reach that has learnt nothing yet. */
void reach_open(Reach *reach);

/* Whether the program might answer an input of this measure within so many seconds. */
bool reach_includes(const Reach *reach, const Measure *measure, double seconds);

/* Records that the program answered an input in this time. Returns whether that counts as quick. */
bool reach_note_answer(Reach *reach, const Measure *measure, double seconds);
void reach_note_time_out(Reach *reach, const Measure *measure, double seconds);
