#pragma once

#include "bench/search/findings.h"

typedef void Searcher(const CheckRequest *request, Findings *findings);

/* Gives the oracle those of the other solutions that pass the examples and a brief search. */
void call_witnesses(const CheckRequest *request, const Solver *asker, Searcher *search);
