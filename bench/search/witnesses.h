/* Chooses the witnesses: other solutions, which the oracle asks where the reference gives no
 * answer. */
#pragma once

#include "bench/search/findings.h"

typedef void Searcher(const CheckRequest *request, Findings *findings);

/* Tests the request's other solutions on the short examples and with a brief `search`. Those
 * that pass become the oracle's witnesses. `asker` is the solver under test, and is left out. */
void call_witnesses(const CheckRequest *request, const Solver *asker, Searcher *search);
