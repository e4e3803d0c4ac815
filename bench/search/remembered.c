#include "bench/search/remembered.h"

#include "bench/judging/cache.h"
#include "bench/system/files.h"

#include "solvers/common/hash.h"
#include <string.h>
#include <unistd.h>
#include <utime.h>

/* An input's hash chooses its place, so new ones take the places of old ones in time. Large ones
 * have few places, since each costs every later check a run. */
enum { SMALL_PLACES = 256, LARGE_PLACES = 3, SMALL_BYTES = 4 << 10, MOST_BYTES = 16 << 20 };

void remember_input(const Task *task, const char *input) {
    size_t size = strlen(input);
    uint64_t hash = hash_text(0, input);
    char *folder = cache_path(task->inputs.identity, ".inputs"),
         *staged = formatted("%s/.%ld", folder, (long)getpid());
    char *path = formatted(
        "%s/%d.in", folder,
        (int)(size <= SMALL_BYTES ? hash % SMALL_PLACES : SMALL_PLACES + hash % LARGE_PLACES));
    FILE *file = size <= MOST_BYTES && folder_try_make(folder) ? fopen(staged, "wb") : NULL;
    if (file && (((fputs(input, file) == EOF) | fclose(file)) || rename(staged, path) != 0))
        remove(staged);
    free(folder);
    free(staged);
    free(path);
}

static int by_length(const void *a, const void *b) {
    size_t first = strlen(*(char *const *)a), second = strlen(*(char *const *)b);
    return (first > second) - (first < second);
}

Words remembered_inputs(Task *task) {
    char *folder = cache_path(task->inputs.identity, ".inputs");
    Words names = folder_list(folder), inputs = {0};
    for (int i = 0; i < names.count; i++) {
        char *path = formatted("%s/%s", folder, names.words[i]),
             *input = file_read(path, MOST_BYTES, NULL);
        char *objection = input ? task->inputs.objection(task, input, strlen(input)) : NULL;
        if (input && !objection)
            words_add(&inputs, input);
        free(objection);
        free(input);
        free(path);
    }
    if (inputs.count)
        qsort(inputs.words, (size_t)inputs.count, sizeof(char *), by_length);
    utime(folder, NULL);
    words_clear(&names);
    free(folder);
    return inputs;
}
