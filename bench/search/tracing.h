/* Traced runs within a search: for the sanitizers, for the code that an input reaches, and for the
 * numbers that the programs compare with. They are slow, so they get only a share of the time. */
#pragma once

#include "bench/search/flaws.h"
#include "bench/search/search.h"

#include <limits.h>

enum { MOST_SOURCES = 512 };

/* A build that one worker makes for all. */
typedef struct {
    atomic_bool is_ready;
    char folder[PATH_MAX];
} SharedBuild;

/* It is in shared memory. */
typedef struct {
    const Findings *findings;
    SharedBuild own, reference;
    uint64_t taken_before[MOST_SOURCES]; /* the turns of each source until its own was ready */
    Allowance small, largest;
    _Atomic uint64_t traced;
} Tracing;

/* In the main process. The first tells whether this search traces at all. */
bool open_tracing(const CheckRequest *request, Findings *findings, Tracing *tracing);
void end_tracing(const Search *search, Tracing *tracing, Findings *findings);

/* In one worker: the solver's traced build, and afterwards those that can wait. */
bool begin_tracing(const Search *search, Tracing *tracing);
void build_for_later(const Search *search, Tracing *tracing, bool has_unanswered);

bool is_due_a_trace(const Search *search, Tracing *tracing, const Candidate *candidate);
Flaw trace_candidate(const Search *search, Tracing *tracing, const Candidate *candidate,
                     const Outcome *outcome);

/* As an aim's find_operand. */
bool trace_for_operand(const Search *search, Tracing *tracing, const char *input, Random *random,
                       int64_t *operand);
