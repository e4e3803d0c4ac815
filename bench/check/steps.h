/* The steps of a check. */
#pragma once

#include "bench/problems/strategies.h"
#include "bench/search/attempt.h"
#include "bench/search/failures.h"
#include "bench/search/findings.h"
#include "bench/search/flaws.h"
#include "bench/search/shrinking.h"

/* formats.c: sets the task to the format that the solver speaks. */
void find_format(const CheckRequest *request, Findings *findings);

/* A file that the user named, tidied; the task may change to one that can read it. */
char *read_given_input(Findings *findings, const char *path);

/* undefined.c: what comes of a flaw on an input that passed: a warning, UB, or after all a wrong
 * answer. With `seconds`, the input is shrunk first. */
void settle_flaw(const CheckRequest *request, Findings *findings, double seconds);

/* The same, from the start, for a file that has just passed. */
void look_for_flaw_on(const CheckRequest *request, Findings *findings, const char *input);

/* narrowing.c: warns of an integer that stops fitting only past the reference's reach. */
void look_for_narrowing(const CheckRequest *request, Findings *findings);

/* consistency.c: for output that changes from run to run, or when each case is run alone. */
void look_for_inconsistency(const CheckRequest *request, Findings *findings);
bool is_consistent_on(const CheckRequest *request, Findings *findings, const char *input);
