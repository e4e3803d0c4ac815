/* How the solvers stand to each other at one size, over all the families. */
#pragma once

#include "bench/summary/timings.h"

typedef struct {
    Estimate time;
    int reference; /* the baseline's row on this input, or else that of the first solver timed */
    Estimate gain; /* the reference's time over this row's */
    bool is_front_runner; /* no other whole solve on this input is clearly faster */
} RowFigures;

/* A ratio, and the input on which it was measured. The input is NONE if there is no such ratio. */
typedef struct {
    int input;
    Estimate ratio;
} RatioOn;

/* One solver at one size, over all the families. */
typedef struct {
    int solver;
    int timed_count;                 /* on how many of the families it was timed */
    int featured, quickest, slowest; /* its rows: on the featured input, and at each extreme */
    /* Over the size's baseline: on the featured input, and at each extreme. */
    RatioOn gain, least_gain, most_gain;
    int featured_stage; /* its row for a stage or a marked part on the featured input, or NONE */
    int64_t peak_bytes;
    int stop;     /* why a family has no time: the stop at the largest size, or NONE */
    int time_out; /* the stop at which it first ran out of time, at this size or below; or NONE */
    /* Its worst time over the time that the size's best solver takes on that same input. After a
     * time-out this is only a lower bound. */
    RatioOn worst_beside_best;
} Standing;

/* The first two solvers that have a stage, on one input. */
typedef struct {
    int input, first, second;
    Estimate gain_alone, gain_whole;  /* of the second over the first */
    double first_share, second_share; /* of each one's whole solve, what the stage takes */
} StagePair;

/* The inputs that differ only in their families. */
typedef struct {
    int *inputs;
    int input_count;
    int untimed_count; /* further families that have an input of this size, on which nobody was
                          timed */
    bool is_main;      /* the summary opens with it */
    int featured;      /* the input whose figures stand for this size */
    int baseline;      /* the run's own, unless another solver was timed on more of the families */
    int best;          /* the solver with the least worst time */
    int recommended;   /* the one that is clearly the fastest on most families, or NONE */
    Standing *standings; /* in the solvers' order; none for a solver that never took part */
    StagePair *stages;
    int standing_count, stage_count;
} SizeSummary;

/* Fills in all of the size but its inputs, `untimed_count` and `is_main`. */
void rank_solvers(const Timings *timings, const RowFigures *figures, SizeSummary *size);
