/* Prints what `joust bench` and `joust compare` measured. */
#pragma once

#include "bench/benchmark/benchmark.h"
#include "bench/benchmark/pairs.h"
#include "bench/output/terminal.h"

/* print_timings prints every measurement (timings.c). print_summary prints about one screen on
 * the main sizes (summary.c). */
void print_timings(const Benchmark *benchmark);
void print_summary(const Benchmark *benchmark);

/* Prints the first part of the summary, which is known as soon as the rounds are over
 * (main_sizes.c). */
void print_main_sizes(FILE *out, const Benchmark *benchmark);

/* These print the results of `joust compare` (pairs.c). */
void print_pairs(const PairRequest *request, const PairComparison *comparison);
void print_pairs_markdown(const PairRequest *request, const PairComparison *comparison);
void print_pairs_json(const PairRequest *request, const PairComparison *comparison);

/* Prints what the counted steps show, below the plain or the Markdown table. Counting takes a
 * while, so this is separate from printing the table. */
void print_pair_counts(const PairRequest *request, const PairComparison *comparison);

/* These two show only as many digits as the estimate's confidence interval justifies. */
static inline Figure supported_time(Estimate time) {
    return duration_to(time.value, supported_digits(time));
}

static inline Figure supported_ratio(Estimate ratio) {
    return rounded(ratio.value, supported_digits(ratio));
}

/* A summary shows every figure to two digits, so that a reader can divide one figure by
 * another. */
enum { BRIEF_DIGITS = 2 };

static inline Figure brief_time(Estimate time) {
    return duration_to(time.value, BRIEF_DIGITS);
}

static inline Figure brief_ratio(Estimate ratio) {
    return rounded(ratio.value, BRIEF_DIGITS);
}

/* A figure that follows "over" is rounded down, so that the sentence stays true. */
static inline Figure brief_bound_of_time(double seconds) {
    return duration_to(round_down_to(seconds, BRIEF_DIGITS), BRIEF_DIGITS);
}

static inline Figure brief_bound_of_ratio(double ratio) {
    return rounded(round_down_to(ratio, BRIEF_DIGITS), BRIEF_DIGITS);
}

/* How many decimals to show when a ratio is printed as a percentage: one if the ratio's
 * confidence interval is narrower than one percentage point, and otherwise none. */
static inline int percent_decimals(Estimate ratio) {
    return ratio.high - ratio.low < 0.01;
}
