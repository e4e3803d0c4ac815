/* --config NAME=OPTIONS: one program, timed in several ways. */
#pragma once

#include "bench/benchmark/benchmark.h"

/* Puts a solver PROGRAM:NAME for each of the lines in place of each chosen program. One for which
 * they all come to the same stays as it is. */
void apply_configurations(const char *lines, BenchRequest *request);
