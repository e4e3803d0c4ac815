/* Times accepted programs side by side, on the largest inputs of the families that they were
 * slowest on. A program that fails on such an input is no longer accepted. */
#pragma once

#include "bench/check/check.h"

/* Times one program beside the problem's exact variants. */
void rank_beside_variants(const CheckRequest *request, Findings *findings);

/* Times several programs. Programs that use the same format get the same inputs, and each
 * program is given its worst time. */
void rank_programs(const CheckRequest *request, Findings *const *all, int count);
