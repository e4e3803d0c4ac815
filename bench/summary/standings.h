/* Ranks the solvers at one size, over all the families. Rows, inputs, solvers and stops are given
 * by their indexes in Timings. */
#pragma once

#include "bench/summary/timings.h"

typedef struct {
    Estimate time;
    /* The row that this one is compared with: the baseline's on this input, or else that of the
     * first solver that was timed. */
    int reference;
    Estimate gain;        /* the time of the row `reference` divided by this row's */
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
    int timed_count; /* on how many of the families it was timed */
    /* The solver's row on the size's featured input, and its rows with the least and the most
     * time. */
    int featured, quickest, slowest;
    /* Its gain over the size's baseline on the featured input, and its least and greatest gains. */
    RatioOn gain, least_gain, most_gain;
    int featured_stage; /* its row for a stage or a marked part on the featured input, or NONE */
    int64_t peak_bytes;
    /* The stop that explains why it was not timed on some family, or NONE. If there are several,
     * this is the one at the largest size. */
    int stop;
    int time_out; /* the stop at which it first ran out of time, at this size or below; or NONE */
    /* Its worst time divided by the time that the size's best solver takes on that same input.
     * After a time-out this is only a lower bound. */
    RatioOn worst_beside_best;
} Standing;

/* Compares the first two solvers whose stages were timed on one input. */
typedef struct {
    int input, first, second;
    /* The second solver's gain over the first, in the stage alone and in the whole solve. */
    Estimate gain_alone, gain_whole;
    double first_share, second_share; /* the fraction of each whole solve that the stage takes */
} StagePair;

/* The summary of one size: of a group of inputs that differ only in their families. */
typedef struct {
    int *inputs;
    int input_count;
    /* The number of further families that have an input of this size, but on which no solver was
     * timed. */
    int untimed_count;
    bool is_main; /* the summary opens with this size */
    int featured; /* the input whose figures stand for this size */
    /* The run's baseline, unless another solver was timed on more of the families. */
    int baseline;
    int best;            /* the solver with the least worst time */
    int recommended;     /* the solver that is clearly fastest on most families, or NONE */
    Standing *standings; /* in the solvers' order; none for a solver that never took part */
    StagePair *stages;
    int standing_count, stage_count;
} SizeSummary;

/* Fills in every field of `size` except its inputs, `untimed_count` and `is_main`. */
void rank_solvers(const Timings *timings, const RowFigures *figures, SizeSummary *size);
