/* Testing one solver on a task, from its examples to a shrunk counterexample. */
#pragma once

#include "bench/search/findings.h"

/* Checks the solver. The findings last until joust ends. */
Findings *check_solver(const CheckRequest *request, Solver *solver);

/* Tries an accepted solver on one more input, which may take the acceptance back. */
void check_one_more(const CheckRequest *request, Findings *findings, const char *input);

/* Confirms a failure that is already in the findings, and adds what helps to understand it, such
 * as the expected output. */
void conclude_failure(const CheckRequest *request, Findings *findings);

/* Exits with a message if the solver failed nothing, but too little could be run to give an AC. */
void require_enough_evidence(const Findings *findings);

/* An AC with fewer checked cases than this is thin evidence, unless the problem has no more. */
enum { THIN_CASES = 300 };

bool has_few_cases(const Findings *findings);

/* The chief reason why an AC rests on too little, worded to follow "since". NULL if there is no
 * such reason. */
const char *why_evidence_is_thin(const Findings *findings);
