/* The values that a sweep goes through. */
#pragma once

#include "bench/problems/task.h"

/* What `joust gen` needs to make an input, apart from the seed. */
typedef struct {
    Task *task;
    int family;
    int64_t size;
    const char *settings; /* as given; "" for the family's own */
    /* In a sweep of one setting: that setting's name, the other settings, and the swept value. */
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

/* Sizes that are round numbers, from `least` upwards. The last is always `largest`. With
 * `is_sparse`, a wide range gets fewer of them. */
Sizes round_sizes(int64_t least, int64_t largest, bool is_sparse);

/* Cuts each list in the settings to its last value, so "n=9,q=10,100" becomes "n=9,q=100". The
 * result lasts until joust ends. */
const char *without_lists(const char *settings);

bool has_list(const char *settings);

/* Returns one kind of input for each value of each list in the settings. If there is no list,
 * returns only `kind`. */
InputKind *with_each_value(InputKind kind, int *count);
