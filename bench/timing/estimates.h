/* The one meaning of "faster" (docs/timing.md). The report gets its figures from here too. */
#pragma once

#include "bench/timing/timer.h"

#define USUAL_ERROR_RATE 0.05

/* Closer than this, two solvers are not told apart: where code lies in memory can do as much. */
#define USUAL_THRESHOLD 0.02

/* A median of positive values, and an interval that misses the true one at the given rate. */
typedef struct {
    double value, low, high;
} Estimate;

/* Sorts the values. With one value, the interval is from 0 to infinity. */
Estimate estimate_median(double *values, int count);

/* The same for one who looks again after each new value, and may stop at any look: the rate is the
 * chance that the interval ever misses. It is from 0 to infinity until there are enough values. */
Estimate estimate_median_so_far(double *values, int count, double error_rate);

Estimate estimate_time(const Subject *subject);

/* The time of `a` over that of `b`, from the samples of the same rounds. */
Estimate estimate_ratio(const Subject *a, const Subject *b);

/* The geometric mean of independent estimates. */
Estimate estimate_overall(const Estimate *each, int count);

typedef enum { CHANGE_UNCLEAR, CHANGE_SLOWER, CHANGE_FASTER } Change;

extern const char *const change_names[];

/* For a ratio of times: clear only if the whole interval is past the threshold. */
Change change_of(Estimate ratio, double threshold);

/* How many digits the interval supports, and one more if rounding would leave it: 1 to 3. */
int supported_digits(Estimate estimate);

/* The value that this fraction of the values lie below. Sorts them. */
double quantile(double *values, int count, double fraction);
