/* Testing one solver on a task, from its examples to a shrunk counterexample. */
#pragma once

#include "bench/search/findings.h"

/* They last until joust ends. */
Findings *check_solver(const CheckRequest *request, Solver *solver);

/* Tries an accepted solver on one more input, which may take the acceptance back. */
void check_one_more(const CheckRequest *request, Findings *findings, const char *input);

/* After a failure that was found elsewhere: confirms it, and adds what helps to understand it. */
void conclude_failure(const CheckRequest *request, Findings *findings);

/* Exits if nothing failed, and the least that an AC needs could not be run. */
void require_enough_evidence(const Findings *findings);

/* Fewer than this is thin evidence, unless the problem has no more. */
enum { THIN_CASES = 300 };

bool has_few_cases(const Findings *findings);

/* Whether an AC rests on too little. */
bool coverage_is_thin(const Findings *findings);
