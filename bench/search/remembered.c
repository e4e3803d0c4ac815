#include "bench/search/remembered.h"

#include "bench/judging/cache.h"
#include "bench/system/files.h"

#include "solvers/common/hash.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>
#include <utime.h>

/* An input's hash chooses which of a fixed number of files it goes in, so new inputs replace old
 * ones in time. Large inputs have few files, since each costs every later check a slow run. */
enum { SMALL_PLACES = 256, LARGE_PLACES = 3, SMALL_BYTES = 4 << 10, MOST_BYTES = 16 << 20 };

/* Where nothing can validate an input, only the generator that made it vouches for it. Inputs
 * that a description or a validator accepted have a separate folder, so that they are no longer
 * used if the description or the validator is removed. */
static char *folder_for(const Task *task) {
    const char *voucher = task_can_validate(task) ? "validated" : "generated";
    return cache_path(hash_text(task->inputs.identity, voucher), ".inputs");
}

static void keep(const Task *task, const char *name, const char *input) {
    char *folder = folder_for(task);
    char *staged = formatted("%s/.%ld", folder, (long)getpid());
    char *path = formatted("%s/%s", folder, name);
    FILE *file =
        strlen(input) <= MOST_BYTES && folder_try_make(folder) ? fopen(staged, "wb") : NULL;
    if (file && (((fputs(input, file) == EOF) | fclose(file)) || rename(staged, path) != 0))
        remove(staged);
    free(folder);
    free(staged);
    free(path);
}

/* The name of the file for a solver's last counterexample. It starts with a dot, so that
 * folder_list leaves it out. */
static const char *name_of_last(const Solver *solver) {
    return lasting(formatted(".last-%016" PRIx64, hash_text(0, solver->program->absolute)));
}

void remember_input(const Task *task, const Solver *failed, const char *input) {
    /* With nothing to validate it, an example is known to be legal only while it remains an
     * example. During that time it is run anyway, so it is not kept. */
    if (!task_can_validate(task) && task_example(task, input))
        return;
    uint64_t hash = hash_text(0, input);
    bool is_small = strlen(input) <= SMALL_BYTES;
    int place = (int)(is_small ? hash % SMALL_PLACES : SMALL_PLACES + hash % LARGE_PLACES);
    keep(task, lasting(formatted("%d.in", place)), input);
    if (is_small && failed && failed->program && failed->program->source)
        keep(task, name_of_last(failed), input);
}

/* Reads a kept input. Returns NULL if the file is missing, or the input is no longer valid. */
static char *read_kept(Task *task, const char *name) {
    char *folder = folder_for(task);
    char *path = formatted("%s/%s", folder, name), *input = file_read(path, MOST_BYTES, NULL);
    char *objection = input ? task->rules.objection(task, input, strlen(input)) : NULL;
    char *valid = NULL;
    if (input && !objection) {
        /* The description may have changed its line breaks since the input was kept. */
        valid = task->rules.description_path
                    ? task->rules.tidy(task, input, strlen(input), &objection)
                    : copy_text(input);
    }
    free(input);
    free(objection);
    free(folder);
    free(path);
    return valid;
}

char *last_counterexample(Task *task, const Solver *solver) {
    return solver->program && solver->program->source ? read_kept(task, name_of_last(solver))
                                                      : NULL;
}

static int by_length(const void *a, const void *b) {
    size_t first = strlen(*(char *const *)a), second = strlen(*(char *const *)b);
    return (first > second) - (first < second);
}

Words remembered_inputs(Task *task) {
    char *folder = folder_for(task);
    Words names = folder_list(folder), inputs = {0};
    for (int i = 0; i < names.count; i++) {
        char *input = read_kept(task, names.words[i]);
        if (input)
            words_take(&inputs, input);
    }
    if (inputs.count)
        qsort(inputs.words, (size_t)inputs.count, sizeof(char *), by_length);
    utime(folder, NULL);
    words_clear(&names);
    free(folder);
    return inputs;
}
