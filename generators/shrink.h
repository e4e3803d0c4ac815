/* Shrinks a failing input of a built-in problem, until no further edit keeps it failing. */
#pragma once

#include "generators/generator.h"

typedef enum { TRIAL_PASSES, TRIAL_FAILS, TRIAL_OUT_OF_TIME } Trial;

/* Says whether the solver still fails on these cases. */
typedef Trial TryBatch(const Batch *batch, void *context);
/* The same for an input as text. If `input` is NULL, it only says whether there is time left. */
typedef Trial TryText(const char *input, void *context);

/* Replaces the batch's cases by smaller ones that still fail. Returns false if `try_batch`
 * reported that the time ran out. */
bool shrink_batch(const Generator *generator, Batch *batch, TryBatch *try_batch, void *context);
