#include "bench/stress/campaign.h"

#include "generators/judging.h"

#include <inttypes.h>

/* Large cases cost thousands of times more than small ones. So one family case in
 * FIRST_CLIMB_SPACING comes from the ladder at first, and one in LATER_SPACING after the first
 * pass through it. TURN is the length of a group of seven small cases and one family case. */
enum { TURN = 8, FIRST_CLIMB_SPACING = 4, LATER_SPACING = 128, FEWEST_CASES = 1000 };

typedef enum { SMALL, LADDER, VARIED } Part;

typedef struct {
    Part part;
    uint64_t position;
} Slot;

Campaign campaign_plan(const Generator *generator, uint64_t seed, Shard shard) {
    uint64_t sizes = 0;
    while (generator->stress_sizes[sizes])
        sizes++;
    return (Campaign){.generator = generator,
                      .seed = seed,
                      .shard = shard,
                      .small_total = small_cases_total(generator->small_cases),
                      .ladder_length = sizes * (uint64_t)generator_family_count(generator),
                      .judge = generator_open_judge(generator, generator->problem->formats)};
}

static uint64_t turns_with_small_cases(const Campaign *campaign) {
    return (campaign->small_total + TURN - 2) / (TURN - 1);
}

uint64_t campaign_full_length(const Campaign *campaign) {
    uint64_t turns = turns_with_small_cases(campaign),
             climb = FIRST_CLIMB_SPACING * campaign->ladder_length;
    return MAX(TURN * turns + (climb > turns ? climb - turns : 0), FEWEST_CASES);
}

static Slot slot_at(const Campaign *campaign, uint64_t index) {
    uint64_t turns = turns_with_small_cases(campaign), turn = index / TURN;
    if (turn < turns && index % TURN < TURN - 1) {
        uint64_t position = index - turn;
        return (Slot){position < campaign->small_total ? SMALL : VARIED, position};
    }
    uint64_t drawn = turn < turns ? turn : index - (TURN - 1) * turns;
    uint64_t spacing =
        drawn < FIRST_CLIMB_SPACING * campaign->ladder_length ? FIRST_CLIMB_SPACING : LATER_SPACING;
    if (campaign->ladder_length == 0)
        return (Slot){VARIED, 0};
    return (Slot){drawn % spacing ? VARIED : LADDER, drawn / spacing % campaign->ladder_length};
}

void *campaign_case(const Campaign *campaign, uint64_t index) {
    const Generator *generator = campaign->generator;
    Slot slot = slot_at(campaign, index);
    if (slot.part == SMALL)
        return small_case_at(generator->small_cases, slot.position);
    Random random = random_stream(campaign->seed, index);
    uint64_t families = (uint64_t)generator_family_count(generator);
    if (slot.part == LADDER)
        return family_make(&generator->families[slot.position % families],
                           shape_of_size(generator->stress_sizes[slot.position / families]),
                           &random);
    void *instance = NULL;
    while (!instance)
        instance = judged_random_case(generator, &campaign->judge, generator->small_size, &random);
    return instance;
}

uint64_t campaign_key(const Campaign *campaign, uint64_t index) {
    return random_stream(~campaign->seed, index).state;
}

uint64_t campaign_count(const Campaign *campaign, uint64_t first, uint64_t end) {
    uint64_t count = 0;
    for (uint64_t index = first; index < end; index++)
        count += shard_includes(campaign->shard, index);
    return count;
}

/* How much of a group of small cases was run. */
enum { IN_FULL, SAMPLED, NOT_REACHED, HEADINGS };

static int heading_for(uint64_t done, uint64_t count) {
    if (done == count)
        return IN_FULL;
    return done > 0 ? SAMPLED : NOT_REACHED;
}

static void say_small_cases(FILE *out, const SmallCases *small, const uint64_t *done) {
    static const char *const headings[] = {"in full", "sampled", "not reached"};
    for (int heading = 0; heading < HEADINGS; heading++) {
        int listed = 0;
        for (int group = 0; group < small->groups; group++) {
            uint64_t count = small->count(group);
            if (heading != heading_for(done[group], count))
                continue;
            char *name = small->name(group);
            if (listed++ == 0)
                fprintf(out, "  small cases %s:", headings[heading]);
            fprintf(out, "%s %s (", listed > 1 ? "," : "", name);
            if (heading == SAMPLED)
                fprintf(out, "%" PRIu64 " of ", done[group]);
            fprintf(out, "%" PRIu64 ")", count);
            free(name);
        }
        fputs(listed ? "\n" : "", out);
    }
}

char *campaign_coverage(const Campaign *campaign, uint64_t first, uint64_t end) {
    const Generator *generator = campaign->generator;
    uint64_t *done = allocate_zeroed((size_t)generator->small_cases->groups, sizeof *done);
    bool *climbed = allocate_zeroed(campaign->ladder_length + 1, sizeof *climbed);
    uint64_t from_families = 0, families = (uint64_t)generator_family_count(generator), rungs = 0;
    for (uint64_t index = first; index < end; index++) {
        Slot slot = slot_at(campaign, index);
        if (!shard_includes(campaign->shard, index))
            continue;
        from_families += slot.part != SMALL;
        if (slot.part == SMALL)
            done[small_case_group(generator->small_cases, slot.position)]++;
        else if (slot.part == LADDER)
            climbed[slot.position] = true;
    }
    while (climbed[rungs])
        rungs++;

    Buffer text;
    FILE *out = buffer_open(&text);
    say_small_cases(out, generator->small_cases, done);
    fprintf(out, "  families sampled: %" PRIu64 " cases", from_families);
    if (rungs >= families)
        fprintf(out, ", with all %" PRIu64 " families at %" PRIu64 " sizes up to %" PRId64,
                families, rungs / families, generator->stress_sizes[rungs / families - 1]);
    fputc('\n', out);
    free(done);
    free(climbed);
    return buffer_close(&text);
}
