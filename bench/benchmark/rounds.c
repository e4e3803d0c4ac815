/* Every round visits every point, so each measurement's samples are spread over the whole run, and
 * a slow minute touches all of them alike. */
#include "bench/benchmark/benchmark.h"
#include "bench/system/clock.h"
#include "bench/system/messages.h"

enum { USUAL_ROUNDS = 11, FEWEST_ROUNDS = 7, MOST_ROUNDS = 4000 };
enum { SAMPLES_ON_A_CURVE = 4 };

/* About the least seconds that a sample in process takes. */
#define SHORT_SAMPLE 1.5e-3
/* A batch solves all of an entry's instances only if that takes less than these seconds. */
#define LONGEST_BATCH 3e-3

/* The seconds that an entry may take in a round, on average. */
#define SECONDS_IN_PROCESS 3e-3
#define SECONDS_OF_A_PROGRAM 0.02
#define WORTH_WARMING 2e-3 /* a longer solve warms the caches for itself */

/* Times a fixed workload that has no code in common with any solver, to show how fast the machine
 * is just now. Its operations do not depend on each other, so it keeps a core as busy as the
 * solvers do, and slows down as they do when another process shares that core. Changing it makes
 * the calibration of earlier results meaningless. */
static double time_calibration(void) {
    enum { SLOTS = 1 << 11, PASSES = 150 };
    static volatile uint64_t slots[SLOTS];
    uint64_t a = 1, b = 2, c = 3, d = 4;
    double start = seconds_on(CLOCK_THREAD_CPUTIME_ID);
    for (uint64_t pass = 0; pass < PASSES; pass++) {
        for (size_t i = 0; i < SLOTS; i += 2) {
            uint64_t first = slots[i], second = slots[i + 1];
            a += (first ^ i) >> 1;
            b ^= (second + pass) << 2;
            c += (first | pass) ^ second;
            d ^= (second & i) + first;
        }
    }
    slots[0] = a ^ b ^ c ^ d;
    return seconds_on(CLOCK_THREAD_CPUTIME_ID) - start;
}

/* A mean suits a round that was partly fast and partly slow. The longest times are capped first,
 * because they come from pauses and say nothing about the machine's speed. */
static double mean_without_spikes(double *times, int count) {
    double cap = quantile(times, count, 0.9), sum = 0;
    for (int i = 0; i < count; i++)
        sum += MIN(times[i], cap);
    return sum / count;
}

/* Chooses the entry's batch, and the number of rounds that it takes part in. If there is time, a
 * batch solves every instance equally often, so that samples differ only by noise. A slow entry
 * skips some rounds. Returns the seconds that all the entry's samples will take. */
static double plan_entry(const Benchmark *benchmark, const Point *point, Entry *entry, int rounds) {
    const BenchRequest *request = &benchmark->request;
    Subject *subject = &entry->subject;
    double each = entry->once;
    bool is_process = runs_a_process(entry);
    if (!is_process) {
        int instances = entry->in_process.instance_count;
        subject->batch = entry->once * instances < LONGEST_BATCH ? instances : 1;
        subject->warm_up = entry->once < WORTH_WARMING ? subject->batch : 0;
        each = MAX(each * subject->batch, SHORT_SAMPLE) + each * subject->warm_up;
    }
    double allowed = is_process ? SECONDS_OF_A_PROGRAM : SECONDS_IN_PROCESS;
    if (request->seconds > 0)
        allowed = SECONDS_OF_A_PROGRAM;
    else if (request->inputs.quick && is_process)
        allowed /= 3;
    int fewest = request->inputs.quick || entry->once > (is_process ? 0.2 : 0.02) ? 3 : 6;
    subject->wanted = (int)MAX(fewest, MIN(allowed / each, 1) * rounds);
    /* A stage and the whole solve differ by little, and have to be told apart. */
    if (point->caption && entry_at(point, entry->solver, true))
        subject->wanted = rounds;
    /* The times that the report features are from the same rounds, so that one can be divided by
     * another. */
    if (is_featured(point) && !is_process && !request->inputs.quick && request->seconds == 0)
        subject->wanted = rounds;
    /* The smaller inputs of a sweep are only points on a curve, so they need fewer samples. */
    const Point *next = point + 1 < benchmark->points + benchmark->point_count ? point + 1 : NULL;
    if (next && smaller_point(benchmark, next) && !point->caption && request->seconds == 0 &&
        !request->inputs.sizes)
        subject->wanted = is_process ? fewest : MIN(fewest, SAMPLES_ON_A_CURVE);
    return each * subject->wanted;
}

static double plan_entries(Benchmark *benchmark, int rounds) {
    double seconds = 0;
    EACH_POINT (point, benchmark)
        EACH_ENTRY (entry, point)
            seconds += entry->stopped ? 0 : plan_entry(benchmark, point, entry, rounds);
    return seconds;
}

static int count_rounds(Benchmark *benchmark) {
    if (benchmark->request.seconds == 0)
        return USUAL_ROUNDS;
    int rounds = FEWEST_ROUNDS;
    while (rounds < MOST_ROUNDS && plan_entries(benchmark, rounds) < benchmark->request.seconds)
        rounds += 1 + rounds / 32;
    return rounds;
}

/* Stops an entry in process whose solve is over the budget. (A whole process has a time limit
 * instead.) The first sample may include the cost of touching new memory, and later rounds would
 * pay that again. So if the first sample is over the budget, it is replaced by up to two samples
 * taken at once, while the memory is warm, and the entry skips the later rounds. */
static void hold_to_budget(const Benchmark *benchmark, Entry *entry, Random *random) {
    Subject *subject = &entry->subject;
    double budget = benchmark_budget(&benchmark->request);
    if (subject->samples[0].seconds <= budget)
        return;
    subject->count = 0;
    subject->wanted = 1;
    timer_round(&subject, 1, 0, 1, random);
    if (subject->count == 1 && subject->samples[0].seconds > budget)
        stop_over_budget(benchmark, entry, subject->samples[0].seconds);
    else
        timer_round(&subject, 1, 0, 1, random);
}

static void time_point(const Benchmark *benchmark, Point *point, int round, int rounds,
                       Random *random) {
    Subject **subjects = NULL;
    int count = 0;
    EACH_ENTRY (entry, point)
        if (!entry->stopped)
            APPEND(subjects, count, &entry->subject);
    timer_round(subjects, count, round, rounds, random);
    free(subjects);
    EACH_ENTRY (entry, point)
        if (!runs_a_process(entry) && entry->subject.count == 1 && round == 0)
            hold_to_budget(benchmark, entry, random);
}

void time_rounds(Benchmark *benchmark) {
    int rounds = benchmark->rounds = count_rounds(benchmark);
    plan_entries(benchmark, rounds);
    note("timing %s, %d rounds",
         benchmark->request.inputs.is_for_processes ? "whole processes" : "in process", rounds);
    Random random = {benchmark->request.inputs.seed};
    double *calibrations = allocate_zeroed((size_t)benchmark->point_count, sizeof *calibrations);
    benchmark->calibration = allocate_zeroed((size_t)rounds, sizeof(double));
    for (int round = 0; round < rounds; round++) {
        for (int i = 0; i < benchmark->point_count; i++) {
            progress((round + (double)i / benchmark->point_count) / rounds, "round %d of %d",
                     round + 1, rounds);
            calibrations[i] = time_calibration();
            time_point(benchmark, &benchmark->points[i], round, rounds, &random);
        }
        benchmark->calibration[round] = mean_without_spikes(calibrations, benchmark->point_count);
    }
    free(calibrations);
}
