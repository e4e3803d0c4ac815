/* The kinds of search, and all that differs between them. */
#pragma once

#include <stdbool.h>

typedef enum {
    SEARCH_TIMED,   /* the usual one, which lasts for --seconds */
    SEARCH_COUNTED, /* --cases: it sends the same inputs on every machine */
    /* Like SEARCH_TIMED, but only among inputs of one kind, such as a family that the user
     * named. */
    SEARCH_NARROWED,
    SEARCH_BRIEF /* a quick look at small inputs, before a program is timed */
} SearchKind;

typedef struct {
    /* The search ends when its time is up, and the clock decides which inputs are worth waiting
     * for. */
    bool goes_by_clock;
    /* The search mutates and repeats inputs according to what its runs have shown. */
    bool learns;
    /* The search includes the inputs that earlier calls of joust kept (remembered.h). */
    bool uses_earlier_inputs;
    bool sends_large_inputs;
    /* The search also runs the sanitizers, and tests whether the output varies between runs. */
    bool checks_more_than_answers;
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
