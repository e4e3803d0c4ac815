/* The in-process timing. Every round visits every point, so each measurement's samples are spread
 * over the whole run, and a slow minute touches all of them alike. */
#include "bench/cli/terminal.h"
#include "bench/system/clock.h"
#include "bench/system/interrupt.h"
#include "bench/timing/run.h"

#define SHORTEST_SAMPLE 1e-3
#define WORTH_WARMING 0.02 /* a longer solve warms the caches for itself */

/* The fixed workload: arithmetic, cache traffic and unpredictable branches, with no code in common
 * with any solver. Changing it makes the calibration of earlier results meaningless. */
static double time_calibration(void) {
    enum { SLOTS = 1 << 15, STEPS = 60000 };
    static volatile uint32_t slots[SLOTS];
    for (size_t i = 0; i < SLOTS; i++)
        slots[i] = 0;
    Random random = {1};
    double start = now();
    for (int i = 0; i < STEPS; i++) {
        uint64_t drawn = random_next(&random);
        if (drawn >> 63)
            slots[drawn % SLOTS] += slots[(drawn >> 20) % SLOTS] + 1;
    }
    return now() - start;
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
        run->calibration[round] = quantile(calibrations, (int)run->point_count, 0.5);
    }
    free(calibrations);
    isa_select(chosen);
}
