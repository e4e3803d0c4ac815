/* Whether the counts explain why one solver is slower than another on the same input. A cause is
 * named only if it accounts for most of the difference, and no other could. */
#pragma once

#include "bench/timing/work.h"

typedef enum { CAUSE_NONE, CAUSE_INSTRUCTIONS, CAUSE_CACHE, CAUSE_BRANCHES, CAUSE_SYSTEM } Cause;

/* As JSON has them. That of CAUSE_NONE is NULL. */
extern const char *const cause_names[];

/* One solver on the input. */
typedef struct {
    double seconds;
    double system_seconds; /* of those, in the operating system */
    Work work;
    double waiting_share; /* of a whole run: the part in which it used no CPU, as when asleep */
} Cost;

Cause cause_of(Cost slower, Cost faster);

/* Whether the first one's extra slow instructions could take most of the difference. Its others may
 * then cost next to nothing, since the CPU runs them while it waits, as for a quotient. */
bool may_wait_for_slow_instructions(Cost slower, Cost faster);

/* Whether most of the first one's extra time is spent in the operating system. */
bool is_mostly_in_system(Cost slower, Cost faster);

/* Why each of the first one's instructions takes longer: the cache, branches, or no known cause. */
Cause cause_of_slower_pace(Cost slower, Cost faster);
