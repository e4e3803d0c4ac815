/* One problem's run of `joust stress`. */
#pragma once

#include "bench/commands/command.h"
#include "bench/stress/campaign.h"
#include "bench/stress/counterexample.h"
#include "bench/system/workers.h"

#include <stdatomic.h>

#define NO_FAILURE UINT64_MAX

/* Shared by the workers. They take cases in order and finish what they take, so the lowest failure
 * is found however many of them there are. */
typedef struct {
    Selection selection;
    Campaign campaign;
    uint64_t first, end;
    double started, seconds;
    _Atomic uint64_t next, failure, out_of_reach;
    uint64_t in_hand[MOST_WORKERS];
    int death; /* how the worker with the lowest failure died, if it did */
} Stress;

/* Seeds the random choices that checking a case makes. */
static inline uint64_t key_of(const Stress *stress, uint64_t index) {
    return random_stream(~stress->campaign.seed, index).state;
}

/* In words or as JSON (outcome.c). A failure is first shrunk and saved. */
void report_success(const Call *call, const Stress *stress);
void report_failure(const Call *call, const Stress *stress);
