/* The in-process timing. Every round visits every point, so each measurement's samples are spread
 * over the whole run, and a slow minute touches all of them alike. */
#include "bench/output/terminal.h"
#include "bench/system/clock.h"
#include "bench/system/interrupt.h"
#include "bench/timing/run.h"

#define SHORTEST_SAMPLE 1e-3
#define WORTH_WARMING 0.02 /* a longer solve warms the caches for itself */

/* The fixed workload, with no code in common with any solver. Its steps do not wait for each other,
 * so it fills a core as the solvers do, and slows as they do when a neighbour shares that core.
 * Changing it makes the calibration of earlier results meaningless. */
static double time_calibration(void) {
    enum { SLOTS = 1 << 11, PASSES = 150 };
    static volatile uint64_t slots[SLOTS];
    uint64_t a = 1, b = 2, c = 3, d = 4;
    double start = now();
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
    return now() - start;
}

/* A mean, since a round may be part fast and part slow; capped, since a pause is not a speed. */
static double mean_without_spikes(double *times, int count) {
    double cap = quantile(times, count, 0.9), sum = 0;
    for (int i = 0; i < count; i++)
        sum += MIN(times[i], cap);
    return sum / count;
}

static double time_batch(const Point *point, Entrant *entrant) {
    double start = now();
    for (int i = 0; i < entrant->batch; i++) {
        free(entrant_solve(entrant, point->inputs[entrant->cursor]).members);
        entrant->cursor = entrant->cursor + 1 == entrant->inputs ? 0 : entrant->cursor + 1;
    }
    return now() - start;
}

/* Where it is affordable a batch has every input equally often, so that samples differ by noise
 * alone. Slow entrants sit some rounds out. */
static void plan_samples(const BenchRun *run, Entrant *entrant) {
    bool whole_rotation = entrant->once * entrant->inputs < 10 * SHORTEST_SAMPLE;
    double allowed = run->choice.quick ? 0.25 : 0.6;
    int fewest = run->choice.quick || entrant->once > 0.3 ? 3 : 6;
    entrant->batch = whole_rotation ? entrant->inputs : 1;
    entrant->wanted = (int)MAX(fewest, MIN(allowed / entrant->once, run->rounds));
}

static void take_sample(const Point *point, Entrant *entrant, int round) {
    isa_select(entrant->isa);
    if (entrant->once < WORTH_WARMING)
        time_batch(point, entrant);
    double taken;
    while ((taken = time_batch(point, entrant)) < SHORTEST_SAMPLE)
        entrant->batch *= 2;
    entrant->samples[entrant->count++] = (Sample){round, entrant->batch, taken / entrant->batch};
}

static void sample_point(const BenchRun *run, Point *point, int round, Random *random) {
    int order[MOST_ENTRANTS];
    for (int i = 0; i < point->entrant_count; i++)
        order[i] = i;
    random_shuffle(random, order, (size_t)point->entrant_count, sizeof *order);
    for (int i = 0; i < point->entrant_count; i++) {
        Entrant *entrant = &point->entrants[order[i]];
        if (!entrant->stopped && round == 0)
            plan_samples(run, entrant);
        if (entrant->count * run->rounds < (round + 1) * entrant->wanted)
            take_sample(point, entrant, round);
        interrupt_check();
    }
}

void run_sample_points(BenchRun *run) {
    Isa chosen = isa_active();
    Random random = {run->choice.seed};
    double *calibrations = allocate_zeroed(run->point_count, sizeof *calibrations);
    for (int round = 0; round < run->rounds; round++) {
        for (size_t i = 0; i < run->point_count; i++) {
            progress((round + (double)i / (double)run->point_count) / run->rounds, "round %d of %d",
                     round + 1, run->rounds);
            calibrations[i] = time_calibration();
            sample_point(run, &run->points[i], round, &random);
        }
        run->calibration[round] = mean_without_spikes(calibrations, (int)run->point_count);
    }
    free(calibrations);
    isa_select(chosen);
}
