/* Trying a folder's own parts out, so that their faults are found before any solution runs. */
#include "bench/output/terminal.h"
#include "bench/problems/folder.h"
#include "bench/system/files.h"

#include <string.h>

enum { SMALL_EXAMPLE_BYTES = 200, FIRST_SECONDS = 10, EXAMPLE_SECONDS = 1, SEEDS_COMPARED = 6 };

char *folder_answer_beside(const char *input_path) {
    static const char *const endings[] = {"ans", "out"};
    char *answer = NULL;
    for (size_t i = 0; !answer && i < COUNT_OF(endings) && !strcmp(path_ending(input_path), "in");
         i++) {
        char *path = formatted("%.*s%s", (int)strlen(input_path) - 2, input_path, endings[i]);
        answer = file_read(path, SIZE_MAX, NULL);
        free(path);
    }
    if (answer)
        memmove(answer, past_byte_order_mark(answer), strlen(past_byte_order_mark(answer)) + 1);
    return answer;
}

/* Being an example vouches for it, so one that the description refuses is still used. */
static void load_example(Task *task, const char *path) {
    size_t size;
    char *raw = file_read_given(path, &size), *reason = NULL;
    char *input = task->methods.tidy(task, raw, size, &reason);
    if (input)
        reason = task->methods.objection(task, input, strlen(input));
    if (reason && input)
        die("the example %s is not valid: %s", path, reason);
    if (reason) {
        note("warning: the example %s does not obey the description: %s", path, reason);
        Spec *spec = task->folder->spec;
        task->folder->spec = NULL;
        input = task->methods.tidy(task, raw, size, &reason);
        task->folder->spec = spec;
    }
    if (!input)
        die("%s, %s", path, reason);
    Example example = {copy_text(path), input, folder_answer_beside(path),
                       !strstr(path, "/secret/")};
    APPEND(task->examples, task->example_count, example);
    free(reason);
    free(raw);
}

static _Noreturn void die_of_reference(const Task *task, const char *where, const char *input,
                                       const char *failure) {
    note("the reference, %s, fails on %s: %s", solver_summary(task->reference), where, failure);
    if (fits_on_screen(input)) {
        fputs("The input:\n", stderr);
        print_quoted(stderr, input, INT32_MAX);
    }
    give_up();
}

/* A judge's own large test may be beyond a slow reference. */
static void try_reference(Task *task, const char *where, const char *input, const char *answer,
                          bool *keeps_up) {
    bool small = strlen(input) <= SMALL_EXAMPLE_BYTES || !answer;
    if (!task->reference || (!small && !*keeps_up))
        return;
    Expected own =
        task->methods.answer(task, input, small ? FIRST_SECONDS : EXAMPLE_SECONDS, RUN_JUDGED);
    if (!own.output && (small || (!own.ran_out && fits_on_screen(input))))
        die_of_reference(task, where, input, own.failure);
    char *wrong = own.output && answer
                      ? task->methods.judge(task, input, answer, own.output, RUN_JUDGED)
                      : NULL;
    if (wrong)
        die_of_reference(task, where, input, wrong);
    *keeps_up &= own.output != NULL;
    free(own.output);
    free(own.failure);
}

static void warn_if_seed_is_ignored(Task *task, int family) {
    Recipe recipe = {.family = family, .size = task->small_size, .seed = 1};
    char *first = task->methods.make(task, recipe);
    bool same = true;
    while (same && ++recipe.seed <= SEEDS_COMPARED) {
        char *next = task->methods.make(task, recipe);
        same = strcmp(first, next) == 0;
        free(next);
    }
    if (same)
        note("warning: the generator %s prints the same input for different seeds; its first "
             "argument is the seed",
             task->families[family].name);
    free(first);
}

static char *smallest_input(Task *task) {
    uint64_t listed = task->methods.small_files(task);
    char *input = NULL;
    for (uint64_t number = 0; !input && number < MIN(listed, 300); number++)
        input = task->methods.small_file(task, number);
    for (int64_t size = task->least_size; !input && task->family_count; size++) {
        input = task->methods.make(task, (Recipe){.family = 0, .size = size, .seed = 1});
        if (!input && size >= task->small_size)
            die("the validator, %s, rejects every input that the description gives",
                task->folder->validator->source);
    }
    return input;
}

/* A description whose largest input is past the limit is refused now, and not after ten seconds. */
static void try_largest(const Task *task) {
    SpecFault fault;
    char *input = spec_make(task->folder->spec, (SpecRequest){.size = task->largest_size},
                            &(Random){1}, &fault);
    if (!input)
        die_in_description(task->folder, &fault);
    free(input);
}

void folder_try_out(Task *task) {
    Folder *folder = task->folder;
    if (!folder || folder->is_tried_out)
        return;
    folder->is_tried_out = true;
    if (folder->spec)
        try_largest(task);
    if (folder->checker)
        folder_build(folder->checker, "the checker");
    if (folder->validator)
        folder_build(folder->validator, "the validator");
    for (int i = 0; i < folder->example_paths.count; i++)
        load_example(task, folder->example_paths.words[i]);
    for (int family = folder->spec_families; family < task->family_count; family++)
        warn_if_seed_is_ignored(task, family);

    char *smallest = smallest_input(task);
    if (task->reference) {
        Program *reference = task->reference->program;
        char *plain =
            task->family_count
                ? task->methods.make(
                      task, (Recipe){0, MIN(task->small_size, task->least_size + 3), .seed = 1})
                : NULL;
        folder_build(reference, "the reference");
        if (plain || task->example_count)
            program_find_own_files(reference, plain ? plain : task->examples[0].input,
                                   task->limits);
        free(plain);
    }
    bool keeps_up = true;
    for (const Example *each = task->examples; each && each < task->examples + task->example_count;
         each++)
        if (each->answer || strlen(each->input) <= SMALL_EXAMPLE_BYTES)
            try_reference(task, each->name, each->input, each->answer, &keeps_up);
    if (smallest)
        try_reference(task, "the smallest input", smallest, NULL, &keeps_up);
    free(smallest);
}
