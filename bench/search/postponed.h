/* Inputs on which the solver is slow must not hold up the cheap ones. In the first half of the
 * time, one worker is always kept from long runs: it stops a slow run early, and the input waits
 * here. */
#pragma once

#include "bench/problems/sources.h"

/* It is in shared memory, and lasts until joust ends. */
typedef struct Postponed Postponed;

Postponed *postponed_create(int jobs);

/* Leave for one long run, if another worker is still without it. */
bool long_run_begin(Postponed *postponed);
void long_run_end(Postponed *postponed);

typedef struct {
    Turn turn;
    Recipe recipe;
    Measure measure;
    uint64_t cases; /* that had been admitted, with this input's own */
    char *input;
} Candidate;

/* Once too many are waiting, an input is only counted. */
void postpone(Postponed *postponed, const Candidate *candidate);

/* The one that has waited longest, if there is any. */
bool take_postponed(Postponed *postponed, Candidate *candidate);

/* The cases of all that were postponed and never taken. */
uint64_t postponed_cases(const Postponed *postponed);
