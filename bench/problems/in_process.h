/* An optional part of a task: what is needed to run its variants inside joust's own process. They
 * are then given parsed cases, called instances, and no text. */
#pragma once

#include "bench/problems/inputs.h"
#include "generators/plan.h"
#include "solvers/problem.h"

typedef struct {
    const Problem *problem; /* has the functions that read, write and free instances */
    const Plan *plan;       /* what `joust bench` times */
    const char *symbols;    /* what the letters in the variants' stated costs stand for */
    /* The largest size of an instance. A judge's own limit is usually lower. */
    int64_t largest_size;

    /* Case `recipe.number` of the file that `joust gen` makes from this recipe. */
    void *(*make_instance)(const Task *task, Recipe recipe);
    /* Says why the recipe's family has no instance with this size and these settings. Returns NULL
     * if there is such an instance. */
    const char *(*refusal)(const Task *task, Recipe recipe);
    /* Optional: makes a new instance that looks different, but whose answer follows from the given
     * instance's answer. Changes `answer` into the answer to the new instance. */
    void *(*disguise)(const void *instance, Random *random, Answer *answer);
} TaskInProcess;
