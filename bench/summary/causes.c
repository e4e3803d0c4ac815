#include "bench/summary/causes.h"

#include <math.h>

const char *const cause_names[] = {NULL, "instructions", "cache", "branches", "system"};

/* About the most seconds that a cache miss and a mispredicted branch can cost. Many cost far less,
 * since a real CPU fetches ahead and guesses better than the simulated one. */
#define LONGEST_MISS 15e-9
#define LONGEST_MISPREDICTION 9e-9
#define LONGEST_DIVISION 8e-9

/* With this many times the instructions, a program would be far slower without its divisions too.
 */
#define FAR_MORE_INSTRUCTIONS 6

/* A cause must account for the first part of the difference, and no other for the second. */
#define MOST_OF_IT 0.55
#define TOO_MUCH_OF_IT 0.35

static double instruction_ratio(Cost slower, Cost faster) {
    return slower.work.counts[EVENT_INSTRUCTIONS] / faster.work.counts[EVENT_INSTRUCTIONS];
}

/* Those that the slower one has beyond the faster one's rate per instruction. A count that has not
 * even doubled is put down to the simulation. */
static double extra_stalls(Cost slower, Cost faster, Event event) {
    double expected = faster.work.counts[event] * instruction_ratio(slower, faster);
    return slower.work.counts[event] > 2 * expected ? slower.work.counts[event] - expected : 0;
}

static Cause stall_that_explains(Cost slower, Cost faster, double seconds) {
    double misses = extra_stalls(slower, faster, EVENT_CACHE_MISSES);
    double branches = extra_stalls(slower, faster, EVENT_MISPREDICTIONS);
    bool may_be_cache = misses * LONGEST_MISS > MOST_OF_IT * seconds;
    bool may_be_branches = branches * LONGEST_MISPREDICTION > MOST_OF_IT * seconds;
    if (may_be_cache == may_be_branches)
        return CAUSE_NONE;
    return may_be_cache ? CAUSE_CACHE : CAUSE_BRANCHES;
}

Cause cause_of_slower_pace(Cost slower, Cost faster) {
    double excess = slower.seconds - faster.seconds * instruction_ratio(slower, faster);
    return excess > 0 ? stall_that_explains(slower, faster, excess) : CAUSE_NONE;
}

/* Time in the operating system may also go on getting memory, which takes few calls. */
static bool has_more_system_calls(Cost slower, Cost faster, double seconds) {
    const double longest_call = 2e-5;
    double more = slower.work.counts[EVENT_SYSTEM_CALLS] - faster.work.counts[EVENT_SYSTEM_CALLS];
    return more > faster.work.counts[EVENT_SYSTEM_CALLS] && more * longest_call > seconds;
}

bool may_wait_for_divisions(Cost slower, Cost faster) {
    double more = instruction_ratio(slower, faster), expected = faster.work.divisions * more;
    return more < FAR_MORE_INSTRUCTIONS && slower.work.divisions > 2 * expected &&
           (slower.work.divisions - expected) * LONGEST_DIVISION >
               MOST_OF_IT * (slower.seconds - faster.seconds);
}

/* No count explains time that was spent asleep. On a busy machine both wait, so shares are
 * compared. */
static bool is_mostly_waiting(Cost slower, Cost faster) {
    double by_clock = slower.seconds / faster.seconds;
    double by_cpu = by_clock * (1 - slower.waiting_share) / (1 - faster.waiting_share);
    return by_cpu - 1 < TOO_MUCH_OF_IT * (by_clock - 1);
}

Cause cause_of(Cost slower, Cost faster) {
    double difference = slower.seconds - faster.seconds;
    double in_system = slower.system_seconds - faster.system_seconds;
    if (difference <= 0 || is_mostly_waiting(slower, faster))
        return CAUSE_NONE;
    /* The clock's ticks split the time between a program and the system only roughly. */
    if (in_system > TOO_MUCH_OF_IT * difference && has_more_system_calls(slower, faster, in_system))
        return in_system > (1 - MOST_OF_IT) * difference ? CAUSE_SYSTEM : CAUSE_NONE;
    if (in_system > MOST_OF_IT * difference)
        return CAUSE_NONE;

    if (may_wait_for_divisions(slower, faster))
        return CAUSE_NONE;

    /* This is what the extra instructions would take at the faster one's pace. */
    double more = instruction_ratio(slower, faster);
    double for_instructions = (more - 1) * (faster.seconds - faster.system_seconds);
    if (for_instructions > MOST_OF_IT * difference)
        return CAUSE_INSTRUCTIONS;
    Cause stall = stall_that_explains(slower, faster, difference);
    /* Of a large ratio, such as 1,000 times the instructions in 2,500 times the time, the
     * instructions are still the larger factor by far. */
    const double larger_factor = 0.75;
    if (log(more) > larger_factor * log(slower.seconds / faster.seconds))
        return CAUSE_INSTRUCTIONS;
    return for_instructions < TOO_MUCH_OF_IT * difference ? stall : CAUSE_NONE;
}
