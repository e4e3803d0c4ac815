/* Saves a run in a results folder. The folder's files change only once the run is complete. */
#pragma once

#include "bench/benchmark/benchmark.h"

/* Makes the folder and locks it for this run. Exits if another run holds the lock, or if saving
 * there would replace a file that joust did not write. */
void results_claim(const char *folder);

/* Makes a scratch folder inside the results folder, where the new files are written first, and
 * returns its path. */
const char *results_stage(const char *folder, const Benchmark *benchmark);

/* Writes samples.csv and run.json, and moves all the new files from `staging` into the folder. */
void results_commit(const char *folder, const char *staging, const Benchmark *benchmark);
