/* Allocation that cannot fail: running out of memory ends the program with a message and exit 2. */
#pragma once

#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

_Noreturn void out_of_memory(void);

/* Left to itself malloc hands pages back after each case, and the next case faults them in again,
 * which can take longer than solving it. */
void keep_freed_memory(void);

void *allocate_zeroed(size_t count, size_t size);

/* Not cleared, and aligned to a cache line. All else here is released with plain free(). */
void *allocate_aligned(size_t count, size_t size);
void free_aligned(void *block);

void *reallocate(void *block, size_t count, size_t size);
void *duplicate(const void *block, size_t count, size_t size);

/* The most that was allocated at once between the two calls; 0 where the C library cannot tell. */
void heap_watch_begin(void);
size_t heap_watch_end(void);

/* A string that grows as it is printed to. `bytes` and `size` are valid once it is closed. */
typedef struct {
    FILE *stream;
    char *bytes;
    size_t size;
} Buffer;

FILE *buffer_open(Buffer *buffer);
char *buffer_close(Buffer *buffer);

char *formatted(const char *format, ...) PRINTF_LIKE(1);

/* Adds an item to an array that holds `count`, and that only this macro has grown. */
#define APPEND(array, count, ...)                                                                  \
    ((array) = room_for_one_more((array), (size_t)(count), sizeof(__typeof__((array)[0])[1])),     \
     (array)[(count)] = (__VA_ARGS__), (void)(count)++)

void *room_for_one_more(void *array, size_t count, size_t size);

/* Zeroed blocks that are all released together. It starts as {0}. */
typedef struct {
    void **chunks;
    size_t chunk_count, left;
    char *next;
} Arena;

void *arena_allocate(Arena *arena, size_t count, size_t size);
void arena_release(Arena *arena);

/* Marks a block as needed until the process ends, along with all that it points to. */
void *lasting(void *block);

char *copy_text(const char *text);
