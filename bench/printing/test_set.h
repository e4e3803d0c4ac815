#pragma once

#include "bench/export/test_set.h"

/* Which test fails which solution, and which solutions pass them all. */
void print_test_set(const TestSet *set, const Words *remarks, const char *folder);
