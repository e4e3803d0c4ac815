/* The values that a sweep goes through. */
#pragma once

#include "bench/problems/task.h"

/* What `joust gen` needs to make an input, apart from the seed. */
typedef struct {
    Task *task;
    int family;
    int64_t size;
    const char *settings; /* as given; "" for the family's own */
    /* In a sweep of one setting: its name and value, and the other settings. */
    const char *swept, *other_settings;
    int64_t swept_value;
    const char *file, *text; /* set if it is the user's own file: its name, and what it holds */
} InputKind;

typedef struct {
    int64_t each[64];
    int count;
} Sizes;

static inline int64_t largest_size_to_time(const Task *task) {
    return task->inputs.origin == FROM_DESCRIPTION || task->inputs.origin == FROM_TESTS
               ? task->inputs.largest_size
               : GENERATOR_SWEEP;
}

/* Round sizes from `least` up to and with `largest`. A sparse sweep has about half as many. */
Sizes round_sizes(int64_t least, int64_t largest, bool is_sparse);

/* Settings such as "n=9,q=10,100" with each list cut to its last value. They last until joust ends.
 */
const char *without_lists(const char *settings);

bool has_list(const char *settings);

/* One kind of input for each value of each list in the settings; just this one if there is none. */
InputKind *with_each_value(InputKind kind, int *count);
