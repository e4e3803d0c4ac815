/* A results folder, changed only once a run is complete. */
#pragma once

#include "bench/benchmark/benchmark.h"

/* Makes the folder and takes it for this run. Exits if another run has it, or if saving there
 * would replace a file that joust did not write. */
void results_claim(const char *folder);

/* A scratch folder inside it, for the new files. */
const char *results_stage(const char *folder, const Benchmark *benchmark);

void results_commit(const char *folder, const char *staging, const Benchmark *benchmark);
