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

/* A string that grows as it is printed to. `bytes` and `size` are valid once it is closed. */
typedef struct {
    FILE *stream;
    char *bytes;
    size_t size;
} Buffer;

FILE *buffer_open(Buffer *buffer);
char *buffer_close(Buffer *buffer);

char *formatted(const char *format, ...) PRINTF_LIKE(1);
