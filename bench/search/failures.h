/* The search for an input that a solver fails on. */
#pragma once

#include "bench/search/findings.h"

/* Runs the solver on inputs from every strategy, until it fails or the search is over. */
void search_for_failure(const CheckRequest *request, Findings *findings);
