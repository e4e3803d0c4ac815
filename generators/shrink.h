/* Makes a failing input smaller, until no step keeps it failing. */
#pragma once

#include "generators/generator.h"

typedef enum { TRIAL_PASSES, TRIAL_FAILS, TRIAL_OUT_OF_TIME } Trial;

typedef Trial TryBatch(const Batch *batch, void *context);
/* With NULL for the input, it only says whether there is time left. */
typedef Trial TryText(const char *input, void *context);

/* Replaces the batch's cases. Returns false if it was told that time ran out. */
bool shrink_batch(const Generator *generator, Batch *batch, TryBatch *try_batch, void *context);
