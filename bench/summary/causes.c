#include "bench/summary/causes.h"

#include <math.h>

const char *const cause_names[] = {NULL, "instructions", "cache", "branches", "system"};

/* About the most seconds that a cache miss and a mispredicted branch can cost. Many cost far less,
 * since a real CPU fetches ahead and guesses better than the simulated one. */
#define LONGEST_MISS 15e-9
/* A miss in the second cache too, as when a program follows a long linked list. */
#define LONGEST_FAR_MISS 40e-9
#define LONGEST_MISPREDICTION 9e-9
#define LONGEST_SLOW_INSTRUCTION 8e-9

/* A miss caused by a jump in memory leaves at least this many of its cache line's 64 bytes
 * unread. */
#define UNUSED_BYTES_OF_A_JUMP 32

/* With this many times the instructions, a program would be far slower even if it had no slow
 * instructions. */
#define FAR_MORE_INSTRUCTIONS 6

/* A cause must account for more than MOST_OF_IT of the difference in time, and no other cause for
 * TOO_MUCH_OF_IT. */
#define MOST_OF_IT 0.55
#define TOO_MUCH_OF_IT 0.35

static double instruction_ratio(Cost slower, Cost faster) {
    return slower.work.counts[EVENT_INSTRUCTIONS] / faster.work.counts[EVENT_INSTRUCTIONS];
}

/* How many more of these events the slower solver has than it would at the faster one's rate per
 * instruction. Returns 0 unless the rate has more than doubled, since a smaller difference may be
 * an error of the simulation. */
static double extra_stalls(Cost slower, Cost faster, Event event) {
    double expected = faster.work.counts[event] * instruction_ratio(slower, faster);
    return slower.work.counts[event] > 2 * expected ? slower.work.counts[event] - expected : 0;
}

static bool may_be_cache(Cost slower, Cost faster, double seconds) {
    return extra_stalls(slower, faster, EVENT_CACHE_MISSES) * LONGEST_MISS > MOST_OF_IT * seconds;
}

static bool may_be_branches(Cost slower, Cost faster, double seconds) {
    return extra_stalls(slower, faster, EVENT_MISPREDICTIONS) * LONGEST_MISPREDICTION >
           MOST_OF_IT * seconds;
}

Cause cause_of_slower_pace(Cost slower, Cost faster) {
    double excess = slower.seconds - faster.seconds * instruction_ratio(slower, faster);
    bool is_cache = may_be_cache(slower, faster, excess);
    if (excess <= 0 || is_cache == may_be_branches(slower, faster, excess))
        return CAUSE_NONE;
    return is_cache ? CAUSE_CACHE : CAUSE_BRANCHES;
}

/* Whether extra system calls could take `seconds`. Time in the operating system can also be spent
 * on providing memory, which takes few calls. */
static bool has_more_system_calls(Cost slower, Cost faster, double seconds) {
    const double longest_call = 2e-5;
    double more = slower.work.counts[EVENT_SYSTEM_CALLS] - faster.work.counts[EVENT_SYSTEM_CALLS];
    return more > faster.work.counts[EVENT_SYSTEM_CALLS] && more * longest_call > seconds;
}

bool may_wait_for_slow_instructions(Cost slower, Cost faster) {
    double more = instruction_ratio(slower, faster);
    double own = slower.work.slow_instructions, expected = faster.work.slow_instructions * more;
    return more < FAR_MORE_INSTRUCTIONS && own > 2 * expected &&
           (own - expected) * LONGEST_SLOW_INSTRUCTION >
               MOST_OF_IT * (slower.seconds - faster.seconds);
}

bool is_mostly_in_system(Cost slower, Cost faster) {
    return slower.system_seconds - faster.system_seconds >
           MOST_OF_IT * (slower.seconds - faster.seconds);
}

/* A scan in order misses once for each line of the cache and then reads all of it. A real CPU sees
 * that coming and loses almost no time, so only the misses that jump about can be a cause. */
static bool has_enough_jumps(Cost slower, Cost faster, double seconds) {
    double near = extra_stalls(slower, faster, EVENT_UNUSED_BYTES) * LONGEST_MISS;
    double far = extra_stalls(slower, faster, EVENT_UNUSED_FAR_BYTES) * LONGEST_FAR_MISS;
    return fmax(near, far) / UNUSED_BYTES_OF_A_JUMP > MOST_OF_IT * seconds;
}

/* Whether most of the extra time is spent without the CPU, as when asleep, which no count explains.
 * On a busy machine both solvers wait, so the fractions of their times are compared. */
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
    /* The system samples at clock ticks, so it splits the time between itself and a program only
     * roughly. A smaller share is therefore enough here. */
    if (in_system > TOO_MUCH_OF_IT * difference && has_more_system_calls(slower, faster, in_system))
        return in_system > (1 - MOST_OF_IT) * difference ? CAUSE_SYSTEM : CAUSE_NONE;
    if (is_mostly_in_system(slower, faster) || may_wait_for_slow_instructions(slower, faster))
        return CAUSE_NONE;

    /* This is what the extra instructions would take at the faster one's pace. */
    double more = instruction_ratio(slower, faster);
    double for_instructions = (more - 1) * (faster.seconds - faster.system_seconds);
    if (for_instructions > MOST_OF_IT * difference)
        return CAUSE_INSTRUCTIONS;
    /* A large ratio of times is judged by its factors. With 1,000 times the instructions in 2,500
     * times the time, the instructions are by far the larger factor. */
    const double larger_factor = 0.75;
    if (log(more) > larger_factor * log(slower.seconds / faster.seconds))
        return CAUSE_INSTRUCTIONS;
    if (for_instructions >= TOO_MUCH_OF_IT * difference)
        return CAUSE_NONE;
    if (may_be_branches(slower, faster, difference))
        return may_be_cache(slower, faster, difference) ? CAUSE_NONE : CAUSE_BRANCHES;
    bool has_more_misses = extra_stalls(slower, faster, EVENT_CACHE_MISSES) > 0;
    return has_more_misses && has_enough_jumps(slower, faster, difference) ? CAUSE_CACHE
                                                                           : CAUSE_NONE;
}
