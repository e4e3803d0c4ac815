/* What an AC rests on: the inputs that passed, and those that were not reached. */
#pragma once

#include "bench/search/search.h"

void passed_inputs_add(PassedInputs *passed, const Candidate *candidate, const Outcome *outcome);

/* Fills in the findings' gaps, and what is unmet of the least that an AC needs. */
void note_gaps(const Search *search, Findings *findings);
