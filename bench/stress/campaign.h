/* A campaign is the endless, numbered sequence of cases that `stress` works through.
 *
 * Seven of the problem's listed small cases alternate with one case from a family, until the
 * list runs out. Most cases from a family are small and random. The others work through the
 * ladder, which is the list of every family at every stress size. */
#pragma once

#include "generators/generator.h"

typedef struct {
    const Generator *generator;
    uint64_t seed;
    Shard shard;
    /* The number of listed small cases, and the number of cases in the ladder. */
    uint64_t small_total, ladder_length;
    Judge judge; /* a judge with no limits on its inputs */
} Campaign;

Campaign campaign_plan(const Generator *generator, uint64_t seed, Shard shard);

/* How many cases it takes to get through every listed small case and the whole ladder. */
uint64_t campaign_full_length(const Campaign *campaign);

/* Makes the case with this number, for the caller to destroy. */
void *campaign_case(const Campaign *campaign, uint64_t index);
/* The seed for the random choices that are made in checking that case. */
uint64_t campaign_key(const Campaign *campaign, uint64_t index);
/* How many of the cases from `first` up to `end` belong to this shard. */
uint64_t campaign_count(const Campaign *campaign, uint64_t first, uint64_t end);

/* Says what the cases from `first` up to `end` cover in full, and what they only sample. */
char *campaign_coverage(const Campaign *campaign, uint64_t first, uint64_t end);
