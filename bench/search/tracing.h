/* Traced runs within a search. They give the sanitizers' reports and the code that an input
 * reaches. They are slow, so they get only a share of the time. */
#pragma once

#include "bench/search/flaws.h"
#include "bench/search/search.h"

#include <limits.h>

/* An input that is run before the traced build is ready can be traced late. That holds for the
 * first LATE_TURNS turns of the first LATE_STRATEGIES strategies. A long script has more
 * strategies. */
enum { LATE_STRATEGIES = 512, LATE_TURNS = 8 };

/* A traced build that one worker makes and all the workers use. */
typedef struct {
    atomic_bool is_ready;
    char folder[PATH_MAX];
} SharedBuild;

/* The state of a search's tracing. It is in shared memory. */
typedef struct {
    const Findings *findings;
    SharedBuild build;
    /* The turns that ended before the solver's traced build was ready, by strategy and number. */
    atomic_bool was_missed[LATE_STRATEGIES][LATE_TURNS];
    /* The time for tracing. `largest` is for long inputs of more than half the largest size, and
     * `small` is for the rest. */
    Allowance small, largest;
    _Atomic uint64_t traced;
} Tracing;

/* The main process calls these before and after the search. open_tracing returns whether this
 * search traces at all. */
bool open_tracing(const CheckRequest *request, Findings *findings, Tracing *tracing);
void end_tracing(const Search *search, Tracing *tracing, Findings *findings);

/* One worker calls these. begin_tracing makes the solver's traced build, and returns false if it
 * cannot. build_for_narrowing makes the build that the main process needs after the search, to look
 * for narrowed integers. That process finds it in the cache. */
bool begin_tracing(const Search *search, Tracing *tracing);
void build_for_narrowing(const Search *search);

/* Without sanitizers, a trace only steers the search. That is not worth repeating a slow run. */
bool is_too_slow_to_trace(const Search *search, const Outcome *outcome);

/* Whether this input should get a traced run, given the time that tracing has used so far. */
bool is_due_a_trace(const Search *search, Tracing *tracing, const Candidate *candidate,
                    const Outcome *outcome);
Flaw trace_candidate(const Search *search, Tracing *tracing, const Candidate *candidate,
                     const Outcome *outcome);
