/* The kinds of search, and all that differs between them. */
#pragma once

#include <stdbool.h>

typedef enum {
    SEARCH_TIMED,    /* the usual one, which lasts for --seconds */
    SEARCH_COUNTED,  /* --cases: it sends the same inputs on every machine */
    SEARCH_NARROWED, /* a timed one among inputs of one kind, such as a family that the user named
                      */
    SEARCH_BRIEF     /* a quick look at small inputs, before a program is timed */
} SearchKind;

typedef struct {
    bool goes_by_clock;       /* the time ends it, and decides which inputs are worth waiting for */
    bool learns;              /* it edits and repeats inputs according to what runs have shown */
    bool uses_earlier_inputs; /* those that failed a program in an earlier call of joust */
    bool sends_large_inputs;
    bool checks_more_than_answers; /* it runs the sanitizers, and sees whether the output varies */
} SearchPlan;

static inline SearchPlan plan_of(SearchKind kind) {
    static const SearchPlan plans[] = {
        [SEARCH_TIMED] = {.goes_by_clock = true,
                          .learns = true,
                          .uses_earlier_inputs = true,
                          .sends_large_inputs = true,
                          .checks_more_than_answers = true},
        [SEARCH_COUNTED] = {.sends_large_inputs = true, .checks_more_than_answers = true},
        [SEARCH_NARROWED] = {.goes_by_clock = true,
                             .learns = true,
                             .sends_large_inputs = true,
                             .checks_more_than_answers = true},
        [SEARCH_BRIEF] = {.goes_by_clock = true, .learns = true}};
    return plans[kind];
}
