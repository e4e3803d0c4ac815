/* Records what an AC rests on: the inputs that passed, and those that the search did not get to. */
#pragma once

#include "bench/search/search.h"

void passed_inputs_add(PassedInputs *passed, const Task *task, const Candidate *candidate,
                       const Outcome *outcome);

/* Fills in the findings' `gaps`. Also sets `unmet` if less was run than an AC needs. */
void note_gaps(const Search *search, Findings *findings);
