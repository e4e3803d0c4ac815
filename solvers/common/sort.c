#include "solvers/common/sort.h"

#include "solvers/common/memory.h"

#include <string.h>

enum { FEW = 32 };

static void insertion_sort(Keyed *items, size_t count) {
    for (size_t i = 1; i < count; i++) {
        Keyed item = items[i];
        size_t place = i;
        for (; place > 0 && items[place - 1].key > item.key; place--)
            items[place] = items[place - 1];
        items[place] = item;
    }
}

/* Radix sort from the highest bits in which keys differ: spread-out keys need only a pass or two,
 * however long they are. */
static void radix_sort(Keyed *items, Keyed *spare, size_t count) {
    if (count <= FEW) {
        insertion_sort(items, count);
        return;
    }
    uint64_t differing = 0;
    for (size_t i = 1; i < count; i++)
        differing |= (uint64_t)(items[i].key ^ items[0].key);
    if (!differing)
        return;
    int shift = MAX(0, 56 - __builtin_clzll(differing));

    size_t next[257] = {0};
    for (size_t i = 0; i < count; i++)
        next[(items[i].key >> shift & 255) + 1]++;
    for (size_t digit = 0; digit < 256; digit++)
        next[digit + 1] += next[digit];
    for (size_t i = 0; i < count; i++)
        spare[next[items[i].key >> shift & 255]++] = items[i];
    memcpy(items, spare, count * sizeof *items);
    for (size_t digit = 0, start = 0; digit < 256; start = next[digit++])
        if (next[digit] - start > 1)
            radix_sort(items + start, spare, next[digit] - start);
}

void sort_by_key(Keyed *items, size_t count) {
    Keyed *spare = count > FEW ? reallocate(NULL, count, sizeof *spare) : NULL;
    radix_sort(items, spare, count);
    free(spare);
}
