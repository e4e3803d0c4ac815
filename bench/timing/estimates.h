/* The statistics of timings, and the one definition of "faster" (docs/timing.md). The report gets
 * its figures from here too. */
#pragma once

#include "bench/timing/timer.h"

/* The chance that a confidence interval misses the true value. */
#define USUAL_ERROR_RATE 0.05

/* Two times that differ by less than this fraction count as equal. Merely moving code to other
 * addresses can change a time by as much. */
#define USUAL_THRESHOLD 0.02

/* A median of positive values, with its confidence interval. */
typedef struct {
    double value, low, high;
} Estimate;

/* Sorts the values. With one value, the interval is from 0 to infinity. */
Estimate estimate_median(double *values, int count);

/* The same, for a caller that looks at the interval after each new value and may stop at any time.
 * `error_rate` is the chance that any of those intervals misses the true median. The interval is
 * from 0 to infinity until there are enough values. */
Estimate estimate_median_so_far(double *values, int count, double error_rate);

Estimate estimate_time(const Subject *subject);

/* The time of `a` divided by that of `b`. Each sample is paired with the other subject's sample
 * from the same round, or else from the nearest one. */
Estimate estimate_ratio(const Subject *a, const Subject *b);

/* The geometric mean of independent estimates. */
Estimate estimate_overall(const Estimate *each, int count);

typedef enum { CHANGE_UNCLEAR, CHANGE_SLOWER, CHANGE_FASTER } Change;

extern const char *const change_names[];

/* Classifies a ratio of times. A change is clear only if the whole interval is past the
 * threshold. */
Change change_of(Estimate ratio, double threshold);

/* How many significant digits to show, from 1 to 3. It is as many as the interval's width supports,
 * and one more if the rounded value would lie outside the interval. */
int supported_digits(Estimate estimate);

/* The value below which this fraction of the values lie. Sorts the values. */
double quantile(double *values, int count, double fraction);
