/* What `joust bench` and `joust compare` measured. */
#pragma once

#include "bench/benchmark/benchmark.h"
#include "bench/benchmark/pairs.h"
#include "bench/output/terminal.h"

/* Every measurement (timings.c), and one screen about the main size (summary.c). */
void print_timings(const Benchmark *benchmark);
void print_summary(const Benchmark *benchmark);

/* Its first part, which is known as soon as the rounds are over (main_sizes.c). */
void print_main_sizes(FILE *out, const Benchmark *benchmark);

void print_pairs(const PairRequest *request, const PairComparison *comparison);
void print_pairs_markdown(const PairRequest *request, const PairComparison *comparison);
void print_pairs_json(const PairRequest *request, const PairComparison *comparison);

/* What the counts add to either table. They take a while, so they are printed by themselves. */
void print_pair_counts(const PairRequest *request, const PairComparison *comparison);

/* With the digits that the interval supports. */
static inline Figure supported_time(Estimate time) {
    return duration_to(time.value, supported_digits(time));
}

static inline Figure supported_ratio(Estimate ratio) {
    return rounded(ratio.value, supported_digits(ratio));
}

/* A summary shows two digits of everything, so that its figures can be divided by each other. */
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

/* How many decimals of a percentage the interval of a ratio supports. */
static inline int percent_decimals(Estimate ratio) {
    return ratio.high - ratio.low < 0.01;
}
