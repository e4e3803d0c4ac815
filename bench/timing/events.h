/* What valgrind's simulated CPU counts. */
#pragma once

#include "bench/system/words.h"

typedef enum {
    EVENT_INSTRUCTIONS,
    EVENT_CACHE_MISSES, /* reads and writes that miss the first-level data cache */
    EVENT_MISPREDICTIONS,
    EVENT_SYSTEM_CALLS,
    /* Bytes that were loaded into the first-level cache and evicted without being used, and the
     * same for the larger cache behind it. They are counted only for programs. */
    EVENT_UNUSED_BYTES,
    EVENT_UNUSED_FAR_BYTES,
    EVENT_COUNT
} Event;

/* The number of events, from the first, that are shown to users. */
enum { SHOWN_EVENTS = EVENT_UNUSED_BYTES };

/* The event that a column of valgrind's files belongs to, or EVENT_COUNT for one of no interest. */
static inline Event event_of_column(const char *name) {
    static const char *const columns[EVENT_COUNT] = {"Ir",       "D1mr,D1mw", "Bcm,Bim",
                                                     "sysCount", "SpLoss1",   "SpLoss2"};
    Event event = 0;
    while (event < EVENT_COUNT && !list_has(columns[event], name))
        event++;
    return event;
}
