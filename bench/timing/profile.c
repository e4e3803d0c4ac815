#include "bench/timing/profile.h"

#include "solvers/common/memory.h"

#include <string.h>

/* A block is kept only if it has more than this fraction of the growth in steps over the inputs. */
#define LEAST_SHARE 5e-4

/* The largest count minus the smallest. With only one input, it is that input's count. */
static double growth_of(const int64_t *counts, int inputs) {
    int64_t least = inputs > 1 ? INT64_MAX : 0, most = 0;
    for (int i = 0; i < inputs; i++) {
        least = MIN(least, counts[i]);
        most = MAX(most, counts[i]);
    }
    return (double)(most - least);
}

/* The last input may be far larger than the others, so a block is also kept if it matters without
 * that input. */
static bool matters(const Profile *profile, const CountedBlock *block) {
    for (int inputs = MAX(profile->input_count - 1, 1); inputs <= profile->input_count; inputs++)
        if ((double)block->instructions * growth_of(block->visits, inputs) >
            LEAST_SHARE * growth_of(profile->steps, inputs))
            return true;
    return false;
}

static int by_visits(const void *a, const void *b) {
    const CountedBlock *first = a, *second = b;
    return memcmp(first->visits, second->visits, sizeof first->visits);
}

static void find_blocks(Profile *profile, const Records *records) {
    CountedBlock *all = NULL;
    size_t count = 0;
    for (const Record *each = records->each; each < records->each + records->count; each++) {
        if (each->callee != NO_CALL)
            continue;
        APPEND(all, count, (CountedBlock){.instructions = 1});
        memcpy(all[count - 1].visits, each->steps, sizeof each->steps);
    }
    if (count)
        qsort(all, count, sizeof *all, by_visits);
    for (size_t at = 0; at < count;) {
        CountedBlock block = all[at];
        while (++at < count && by_visits(&block, &all[at]) == 0)
            block.instructions++;
        if (matters(profile, &block))
            APPEND(profile->blocks, profile->block_count, block);
    }
    free(all);
}

bool profile_read(Profile *profile, const Words *paths, OwnCode own) {
    Records records;
    bool is_whole = records_read(&records, paths);
    *profile = (Profile){.input_count = paths->count};
    if (is_whole) {
        memcpy(profile->steps, records.totals, sizeof profile->steps);
        find_blocks(profile, &records);
        if (own.binary)
            profile->lines = find_lines(&records, own);
    }
    records_release(&records);
    return is_whole;
}

void profile_release(Profile *profile) {
    lines_release(&profile->lines);
    free(profile->blocks);
    *profile = (Profile){0};
}
