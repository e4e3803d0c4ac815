/* The part of a task that says how large an input is. */
#pragma once

#include "bench/problems/inputs.h"

typedef struct {
    /* For the search: the input's size, its number of cases, and how large its values are. `size`
     * is the size that was asked for when the input was made. It is used if the task cannot read
     * the size from the text. */
    Measure (*measure)(Task *task, const char *input, int64_t size);
    /* For the benchmark: the counts, such as n and m, of the input that the recipe gave. A built-in
     * problem needs only the recipe. */
    Counts (*counts)(Task *task, Recipe recipe, const char *input);
    /* For the laws of growth: the numbers in a family's inputs, such as n and m, on which a
     * solver's cost may depend. */
    Dimensions (*dimensions)(Task *task, int family);
} TaskMeasures;
