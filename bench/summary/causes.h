/* Decides whether valgrind's counts explain why one solver is slower than another on the same
 * input. A cause is named only if it accounts for most of the difference, and no other could. */
#pragma once

#include "bench/timing/work.h"

typedef enum { CAUSE_NONE, CAUSE_INSTRUCTIONS, CAUSE_CACHE, CAUSE_BRANCHES, CAUSE_SYSTEM } Cause;

/* The causes' names in JSON. The name of CAUSE_NONE is NULL. */
extern const char *const cause_names[];

/* The time and the counts of one solver on one input. */
typedef struct {
    double seconds;
    double system_seconds; /* how many of the seconds were spent in the operating system */
    Work work;
    double waiting_share; /* the fraction of a whole run that used no CPU, as when asleep */
} Cost;

Cause cause_of(Cost slower, Cost faster);

/* Whether the slower solver's extra slow instructions (slow_instructions.h) could take most of the
 * difference. Its other instructions may then cost almost nothing, since the CPU runs them while it
 * waits for a result such as a quotient. */
bool may_wait_for_slow_instructions(Cost slower, Cost faster);

/* Whether most of the slower solver's extra time is spent in the operating system. */
bool is_mostly_in_system(Cost slower, Cost faster);

/* Why the slower solver takes longer for each instruction: the cache, branches, or no known
 * cause. */
Cause cause_of_slower_pace(Cost slower, Cost faster);
