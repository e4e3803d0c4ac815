/* The endless, numbered sequence of cases that `stress` works through.
 *
 * Seven small cases take turns with one from a family, until the small ones run out. Most family
 * cases are small and varied; some climb a ladder that has every family at every stress size. */
#pragma once

#include "generators/generator.h"

typedef struct {
    const Generator *generator;
    uint64_t seed;
    Shard shard;
    uint64_t small_total, ladder_length;
    Judge judge; /* one that sends anything */
} Campaign;

Campaign campaign_plan(const Generator *generator, uint64_t seed, Shard shard);

/* How many cases it takes to get through every small one and the whole ladder. */
uint64_t campaign_full_length(const Campaign *campaign);

void *campaign_case(const Campaign *campaign, uint64_t index);
/* Seeds the random choices that checking a case makes. */
uint64_t campaign_key(const Campaign *campaign, uint64_t index);
uint64_t campaign_count(const Campaign *campaign, uint64_t first, uint64_t end);

/* Says what the cases from `first` up to `end` cover in full, and what they only sample. */
char *campaign_coverage(const Campaign *campaign, uint64_t first, uint64_t end);
