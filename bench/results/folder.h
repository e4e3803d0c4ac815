/* A results folder, changed only once a run is complete. */
#pragma once

#include "bench/timing/run.h"

/* Makes the folder, and inside it a scratch folder for the new files, whose path it returns. Exits
 * if saving there would replace a file that joust did not write. */
const char *folder_prepare(const char *folder, const BenchRun *run);

void folder_commit(const char *folder, const char *staging, const BenchRun *run);
