/* A stable sort of key-value pairs, in time linear in their number whatever the keys are. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct {
    int64_t key; /* not negative */
    int64_t value;
} Keyed;

void sort_by_key(Keyed *items, size_t count);
