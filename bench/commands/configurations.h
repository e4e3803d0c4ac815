/* Handles `bench --config NAME=OPTIONS`, which times one program with several compilers, flags
 * or interpreters. */
#pragma once

#include "bench/benchmark/benchmark.h"

/* `lines` has one NAME=OPTIONS on each line. Each chosen program is replaced by solvers named
 * PROGRAM:NAME, one for each configuration. A program that no configuration changes stays as it
 * is. */
void apply_configurations(const char *lines, BenchRequest *request);
