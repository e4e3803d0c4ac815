/* Prints the tests that `joust export` wrote. */
#pragma once

#include "bench/export/test_set.h"

/* Says which solutions fail on each test, and which solutions pass all the tests. */
void print_test_set(const TestSet *set, const Words *remarks, const char *folder);
