/* A priority queue: the least key first. It starts as {0}.
 *
 * A node has four children, which share a cache line, so a large heap misses the cache half as
 * often as a binary one. Places past the end hold the largest key, so that all four can be read. */
#pragma once

#include "solvers/common/memory.h"
#include "solvers/common/sort.h"

#include <string.h>

enum { HEAP_ROOT = 3 }; /* the children of place p are then the four from 4 (p - 2) */

typedef struct {
    Keyed *items;
    size_t count, room;
} Heap;

static inline void heap_release(Heap *heap) {
    free_aligned(heap->items);
}

static inline void heap_grow(Heap *heap) {
    size_t room = 4 * heap->room + 32;
    Keyed *items = allocate_aligned(room, sizeof *items);
    if (heap->items)
        memcpy(items, heap->items, heap->room * sizeof *items);
    heap_release(heap);
    *heap = (Heap){items, heap->count, room};
}

static inline void heap_push(Heap *heap, Keyed item) {
    if (HEAP_ROOT + heap->count + 4 > heap->room)
        heap_grow(heap);
    Keyed *items = heap->items;
    size_t at = HEAP_ROOT + heap->count++;
    items[at + 1].key = items[at + 2].key = items[at + 3].key = INT64_MAX;
    for (; at > HEAP_ROOT && items[at / 4 + 2].key > item.key; at = at / 4 + 2)
        items[at] = items[at / 4 + 2];
    items[at] = item;
}

static inline Keyed heap_pop(Heap *heap) {
    size_t end = HEAP_ROOT + --heap->count, at = HEAP_ROOT;
    Keyed *items = heap->items, first = items[HEAP_ROOT], moved = items[end];
    items[end].key = INT64_MAX;
    for (size_t child; (child = 4 * (at - 2)) < end; at = child) {
        for (size_t i = 0; i < 4; i++)
            __builtin_prefetch(items + MIN(4 * (child + i - 2), end));
        size_t left = child + (items[child + 1].key < items[child].key);
        size_t right = child + 2 + (items[child + 3].key < items[child + 2].key);
        child = left + (right - left) * (items[right].key < items[left].key);
        if (items[child].key >= moved.key)
            break;
        items[at] = items[child];
    }
    if (at < end)
        items[at] = moved;
    return first;
}
