/* The two files that describe a run, in format 1 (docs/results.md). */
#pragma once

#include "bench/timing/run.h"

#define SAMPLES_HEADER "problem,variant,family,size,seconds,isa,"

void write_samples(FILE *out, const BenchRun *run);
void write_run_json(FILE *out, const BenchRun *run);
