/* The part of a task that says how large an input is. */
#pragma once

#include "bench/problems/inputs.h"

typedef struct {
    /* For the search: its size, its cases and how large its values are. `size` is the one that it
     * was made at, for a task that cannot tell. */
    Measure (*measure)(Task *task, const char *input, int64_t size);
    /* For the benchmark: the counts, such as n and m, of the input that the recipe gave. A built-in
     * problem needs only the recipe. */
    Counts (*counts)(Task *task, Recipe recipe, const char *input);
    /* For the laws of growth: the numbers of a family's inputs that a solver's cost may depend on.
     */
    Dimensions (*dimensions)(Task *task, int family);
} TaskMeasures;
