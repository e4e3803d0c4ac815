/* Accepted programs timed side by side, on the largest inputs that they were slowest on. A wrong
 * answer or a crash there takes the acceptance back. */
#pragma once

#include "bench/check/check.h"

/* Beside the problem's own variants. */
void rank_beside_variants(const CheckRequest *request, Findings *findings);

/* Those that speak one format get the same inputs, and each is given its worst time. */
void rank_programs(const CheckRequest *request, Findings *const *all, int count);
