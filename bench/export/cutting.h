/* Cuts a set of tests down to a limit, once the solutions have been run on it. */
#pragma once

#include "bench/export/test_set.h"

/* Keeps tests that between them fail every solution that the whole set fails, and then the earliest
 * of the others. If the limit is too low for that, the solutions that now pass are named in the
 * set's `left_out`. Returns how many tests were removed. */
int cut_down(TestSet *set, int most_tests);
