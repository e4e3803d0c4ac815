/* Writes samples.csv and run.json, the two files that describe a run, in format 1
 * (docs/results.md). */
#pragma once

#include "bench/benchmark/benchmark.h"

/* The start of the header of samples.csv, by which joust recognises a file as its own. */
#define SAMPLES_HEADER "problem,variant,family,size,seconds,isa,"

void write_samples(FILE *out, const Benchmark *benchmark);
void write_run_json(FILE *out, const Benchmark *benchmark);
