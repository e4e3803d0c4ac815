#include "solvers/common/memory.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>
#include <sys/mman.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

enum { CACHE_LINE = 64, HUGE_PAGE = 2 << 20 };

void out_of_memory(void) {
    fputs("joust: out of memory\n", stderr);
    exit(2);
}

static bool is_watched;
static size_t heap_before, heap_peak;

static size_t heap_in_use(void) {
#if defined(__GLIBC__) && __GLIBC__ * 100 + __GLIBC_MINOR__ >= 233
    struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
#else
    return 0;
#endif
}

void heap_watch_begin(void) {
    heap_before = heap_peak = heap_in_use();
    is_watched = true;
}

size_t heap_watch_end(void) {
    is_watched = false;
    return heap_peak - heap_before;
}

static void *checked(void *block) {
    if (!block)
        out_of_memory();
    if (is_watched) {
        size_t in_use = heap_in_use();
        heap_peak = MAX(heap_peak, in_use);
    }
    return block;
}

static size_t bytes_for(size_t count, size_t size) {
    if (count > SIZE_MAX / 2 / size)
        out_of_memory();
    return MAX(count, 1) * size;
}

void *allocate_zeroed(size_t count, size_t size) {
    return checked(calloc(1, bytes_for(count, size)));
}

void keep_freed_memory(void) {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 64 << 20);
#endif
}

/* On top of malloc, since glibc's aligned_alloc does not reuse a freed block for the next request
 * of the same size, and every case of a file would then fault in fresh pages. */
void *allocate_aligned(size_t count, size_t size) {
    size_t bytes = bytes_for(count, size);
    size_t alignment = bytes >= HUGE_PAGE && !is_watched ? HUGE_PAGE : CACHE_LINE;
    bytes += -bytes & (alignment - 1);
    char *whole = checked(malloc(bytes + alignment + sizeof whole));
    char *block = whole + sizeof whole;
    block += -(uintptr_t)block & (alignment - 1);
    memcpy(block - sizeof whole, &whole, sizeof whole);
#ifdef MADV_HUGEPAGE
    /* Faulting a large table in, 4 KB at a time, costs more than filling it. */
    if (alignment == HUGE_PAGE)
        madvise(block, bytes, MADV_HUGEPAGE);
#endif
    return block;
}

void free_aligned(void *block) {
    if (block)
        free(((void **)block)[-1]);
}

void *reallocate(void *block, size_t count, size_t size) {
    return checked(realloc(block, bytes_for(count, size)));
}

void *duplicate(const void *block, size_t count, size_t size) {
    void *copy = reallocate(NULL, count, size);
    return count ? memcpy(copy, block, count * size) : copy;
}

FILE *buffer_open(Buffer *buffer) {
    buffer->stream = checked(open_memstream(&buffer->bytes, &buffer->size));
    return buffer->stream;
}

char *buffer_close(Buffer *buffer) {
    /* glibc drops a write that it cannot make room for without setting the error flag, so the
     * only proof that nothing was lost is that the stream still takes a byte. */
    if (fputc('\0', buffer->stream) == EOF || ferror(buffer->stream) || fclose(buffer->stream))
        out_of_memory();
    buffer->size--;
    return checked(buffer->bytes);
}

char *formatted(const char *format, ...) {
    Buffer buffer;
    va_list arguments;
    va_start(arguments, format);
    vfprintf(buffer_open(&buffer), format, arguments);
    va_end(arguments);
    return buffer_close(&buffer);
}

void *room_for_one_more(void *array, size_t count, size_t size) {
    bool full = (count & (count - 1)) == 0;
    return full ? reallocate(array, 2 * count, size) : array;
}

void *arena_allocate(Arena *arena, size_t count, size_t size) {
    enum { ALIGNMENT = 16, CHUNK = 16 << 10 };
    size_t bytes = (bytes_for(count, size) + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if (bytes > arena->left) {
        arena->left = MAX(bytes, CHUNK);
        arena->next = allocate_zeroed(arena->left, 1);
        APPEND(arena->chunks, arena->chunk_count, arena->next);
    }
    arena->left -= bytes;
    arena->next += bytes;
    return arena->next - bytes;
}

void arena_release(Arena *arena) {
    for (size_t i = 0; i < arena->chunk_count; i++)
        free(arena->chunks[i]);
    free(arena->chunks);
    *arena = (Arena){0};
}

void *lasting(void *block) {
    static void **blocks;
    static size_t count;
    APPEND(blocks, count, block);
    return block;
}

char *copy_text(const char *text) {
    return duplicate(text, strlen(text) + 1, 1);
}
