/* An optional part of a task: what is needed to run its variants inside joust's own process. They
 * are then given parsed cases, called instances, and no text. */
#pragma once

#include "bench/problems/inputs.h"
#include "generators/plan.h"
#include "solvers/problem.h"

typedef struct {
    const Problem *problem; /* it reads, writes and frees instances */
    const Plan *plan;       /* what `joust bench` times */
    const char *symbols;    /* what the letters in the variants' stated costs stand for */
    int64_t largest_size;   /* of an instance; a judge's own limit is usually lower */

    /* Case `recipe.number` of the file that `joust gen` makes from this recipe. */
    void *(*make_instance)(const Task *task, Recipe recipe);
    /* Why the recipe's family has no instance with this size and these settings; or NULL. */
    const char *(*refusal)(const Task *task, Recipe recipe);
    /* Optional: an instance that looks different, and whose answer follows from this one's. It
     * changes `answer` to match. */
    void *(*disguise)(const void *instance, Random *random, Answer *answer);
} TaskInProcess;
