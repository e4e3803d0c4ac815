#include "bench/judging/cache_limit.h"

#include "bench/system/files.h"
#include "bench/system/scratch.h"
#include "solvers/common/memory.h"

#include <stdint.h>
#include <string.h>
#include <sys/stat.h>

/* An entry's name begins with its key. Anything else in the folder is not joust's, and stays. */
enum { KEY_DIGITS = 16 };
enum { MOST_BYTES = 1 << 30, SECONDS_KEPT = 30 * 24 * 60 * 60 };

typedef struct {
    char *path;
    time_t last_used;
    int64_t bytes;
} Entry;

static int64_t bytes_in(const char *path) {
    struct stat status;
    if (lstat(path, &status) != 0)
        return 0;
    int64_t bytes = status.st_size;
    Words names = S_ISDIR(status.st_mode) ? folder_list(path) : (Words){0};
    for (int i = 0; i < names.count; i++) {
        char *inner = formatted("%s/%s", path, names.words[i]);
        bytes += bytes_in(inner);
        free(inner);
    }
    words_clear(&names);
    return bytes;
}

/* The cache sets an entry's time of modification whenever the entry is used. */
static time_t last_use_of(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 ? status.st_mtime : 0;
}

static int by_last_use(const void *a, const void *b) {
    time_t first = ((const Entry *)a)->last_used, second = ((const Entry *)b)->last_used;
    return (first > second) - (first < second);
}

void cache_trim(const char *root) {
    Words names = folder_list(root);
    Entry *entries = allocate_zeroed((size_t)names.count, sizeof *entries);
    size_t count = 0;
    int64_t total = 0;
    for (int i = 0; i < names.count; i++) {
        if (strspn(names.words[i], "0123456789abcdef") != KEY_DIGITS)
            continue;
        char *path = formatted("%s/%s", root, names.words[i]);
        entries[count] =
            (Entry){.path = path, .last_used = last_use_of(path), .bytes = bytes_in(path)};
        total += entries[count++].bytes;
    }
    qsort(entries, count, sizeof *entries, by_last_use);
    time_t in_use_since = scratch_oldest_in(root);
    for (const Entry *entry = entries; entry < entries + count; entry++) {
        bool is_due = total > MOST_BYTES || entry->last_used < time(NULL) - SECONDS_KEPT;
        if (is_due && last_use_of(entry->path) < in_use_since) {
            remove_tree(entry->path);
            total -= entry->bytes;
        }
        free(entry->path);
    }
    free(entries);
    words_clear(&names);
}
