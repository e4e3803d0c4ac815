#include "bench/timing/estimates.h"

#include "bench/output/terminal.h"
#include "solvers/common/memory.h"

#include <math.h>

const char *const change_names[] = {"unclear", "slower", "faster"};

static int ascending(const void *a, const void *b) {
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

double quantile(double *values, int count, double fraction) {
    qsort(values, (size_t)count, sizeof *values, ascending);
    double place = fraction * (count - 1);
    int below = (int)place, above = MIN(below + 1, count - 1);
    return values[below] + (place - below) * (values[above] - values[below]);
}

/* How many values at each end can be left outside the confidence interval, or -1 if even the range
 * of all the values misses the true median too often. Each value is below the true median with
 * probability 1/2, so the number below is like the number of heads in tosses of a coin. */
static int values_outside(int count, double error_rate) {
    double tail = 0;
    for (int heads = 0;; heads++) {
        tail +=
            exp(lgamma(count + 1) - lgamma(heads + 1) - lgamma(count - heads + 1) - count * log(2));
        if (2 * tail > error_rate)
            return heads - 1;
    }
}

/* Two to five values are too few for an interval by ranks. So their logarithms are assumed to be
 * normally distributed, and Student's t gives the interval. */
static Estimate estimate_from_few(const double *values, int count, double median) {
    static const double student[] = {0, 0, 12.706, 4.303, 3.182, 2.776};
    double mean = 0, squares = 0;
    for (int i = 0; i < count; i++)
        mean += log(values[i]) / count;
    for (int i = 0; i < count; i++)
        squares += pow(log(values[i]) - mean, 2);
    double reach = student[count] * sqrt(squares / (count - 1) / count);
    return (Estimate){.value = median,
                      .low = fmin(values[0], exp(mean - reach)),
                      .high = fmax(values[count - 1], exp(mean + reach))};
}

Estimate estimate_median(double *values, int count) {
    double median = quantile(values, count, 0.5);
    int outside = values_outside(count, USUAL_ERROR_RATE);
    if (outside >= 0)
        return (Estimate){
            .value = median, .low = values[outside], .high = values[count - 1 - outside]};
    if (count > 1 && values[0] == values[count - 1])
        return (Estimate){.value = median, .low = median, .high = median};
    if (count > 1)
        return estimate_from_few(values, count, median);
    return (Estimate){.value = median, .low = 0, .high = INFINITY};
}

/* The logarithm of how much better an unknown biased coin explains these tosses than a fair coin
 * does, with Jeffreys's prior for the bias. This ratio is what a gambler wins by betting that the
 * coin is biased. If the coin is fair, the chance that the ratio ever reaches 1 / error_rate is at
 * most error_rate (Ville's inequality). */
static double log_winnings(int heads, int count) {
    return count * log(2) + lgamma(heads + 0.5) + lgamma(count - heads + 0.5) - lgamma(count + 1) -
           log(M_PI);
}

Estimate estimate_median_so_far(double *values, int count, double error_rate) {
    double median = quantile(values, count, 0.5);
    int outside = -1;
    while (2 * (outside + 1) < count && log_winnings(outside + 1, count) >= -log(error_rate))
        outside++;
    return outside < 0 ? (Estimate){.value = median, .low = 0, .high = INFINITY}
                       : (Estimate){.value = median,
                                    .low = values[outside],
                                    .high = values[count - 1 - outside]};
}

Estimate estimate_time(const Subject *subject) {
    double *seconds = reallocate(NULL, (size_t)subject->count, sizeof *seconds);
    for (int i = 0; i < subject->count; i++)
        seconds[i] = subject->samples[i].seconds;
    Estimate estimate = estimate_median(seconds, subject->count);
    free(seconds);
    return estimate;
}

static double seconds_nearest(const Subject *subject, int round) {
    const Sample *nearest = subject->samples;
    for (const Sample *each = nearest; each < subject->samples + subject->count; each++)
        if (abs(each->round - round) < abs(nearest->round - round))
            nearest = each;
    return nearest->seconds;
}

Estimate estimate_ratio(const Subject *a, const Subject *b) {
    const Subject *rarer = a->count <= b->count ? a : b;
    double *ratios = reallocate(NULL, (size_t)rarer->count, sizeof *ratios);
    for (int i = 0; i < rarer->count; i++)
        ratios[i] = seconds_nearest(a, rarer->samples[i].round) /
                    seconds_nearest(b, rarer->samples[i].round);
    Estimate estimate = estimate_median(ratios, rarer->count);
    free(ratios);
    return estimate;
}

Estimate estimate_overall(const Estimate *each, int count) {
    double mean = 0, below = 0, above = 0;
    for (int i = 0; i < count; i++) {
        mean += log(each[i].value) / count;
        below += pow(log(each[i].value / each[i].low), 2);
        above += pow(log(each[i].high / each[i].value), 2);
    }
    return (Estimate){.value = exp(mean),
                      .low = exp(mean - sqrt(below) / count),
                      .high = exp(mean + sqrt(above) / count)};
}

Change change_of(Estimate ratio, double threshold) {
    if (ratio.low > 1 + threshold)
        return CHANGE_SLOWER;
    return ratio.high < 1 / (1 + threshold) ? CHANGE_FASTER : CHANGE_UNCLEAR;
}

int supported_digits(Estimate estimate) {
    double width = estimate.high - estimate.low;
    double supported = width > 0 ? floor(log10(estimate.value)) - floor(log10(width)) + 1 : 3;
    int digits = (int)fmax(1, fmin(supported, 3));
    double shown = round_to(estimate.value, digits);
    return MIN(digits + (shown < estimate.low || shown > estimate.high), 3);
}
