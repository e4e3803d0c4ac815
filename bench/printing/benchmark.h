/* What `joust bench` and `joust compare` measured. */
#pragma once

#include "bench/benchmark/benchmark.h"
#include "bench/benchmark/pairs.h"
#include "bench/output/terminal.h"

/* Every measurement (timings.c), and one screen about the main size (summary.c). */
void print_timings(const Benchmark *benchmark);
void print_summary(const Benchmark *benchmark);

/* Its first part, which is known as soon as the rounds are over. */
void print_main_sizes(FILE *out, const Benchmark *benchmark);

void print_pairs(const PairRequest *request, const PairComparison *comparison);
void print_pairs_json(const PairComparison *comparison);

/* With the digits that the interval supports. */
static inline Figure supported_time(Estimate time) {
    return duration_to(time.value, supported_digits(time));
}

static inline Figure supported_ratio(Estimate ratio) {
    return rounded(ratio.value, supported_digits(ratio));
}

/* How many decimals of a percentage the interval of a ratio supports. */
static inline int percent_decimals(Estimate ratio) {
    return ratio.high - ratio.low < 0.01;
}
