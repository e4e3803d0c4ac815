/* Chooses which tests to keep when there are too many, from the solutions' marks on all of them. */
#pragma once

#include "bench/marking/marks.h"

/* Returns, for each test, whether it is kept. The caller frees that. Tests that fail the solutions
 * come first, then the samples, and then the earliest of the others. `most_kept` must be below
 * `test_count`. */
bool *choose_tests(const Marks *solutions, int solution_count, const Example *tests, int test_count,
                   int most_kept);

/* Whether the solution fails some test, but none of those that are kept. */
bool escapes(const Marks *marks, const bool *is_kept);
