/* Trying a folder's own parts out, so that their faults are found before any solution runs. */
#include "bench/output/terminal.h"
#include "bench/problems/folder.h"
#include "bench/problems/oracle.h"
#include "bench/system/files.h"

#include <string.h>

enum {
    SMALL_EXAMPLE_BYTES = 200,
    SMALL_EXAMPLE_VALUE = 20,
    FIRST_SECONDS = 5,
    EXAMPLE_SECONDS = 1,
    SEEDS_COMPARED = 6
};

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

/* A judge's own large test may be beyond a slow reference. */
static void try_reference(Task *task, const char *where, const char *input, const char *answer,
                          bool *keeps_up) {
    /* A sample may be short and still too hard for a brute force, if one of its numbers is large.
     */
    bool is_small = !answer || (strlen(input) <= SMALL_EXAMPLE_BYTES &&
                                measure_text(input, 0).scales[1] <= scale_of(SMALL_EXAMPLE_VALUE));
    if (!task->reference || (!is_small && !*keeps_up))
        return;
    Measure measure = task->methods.measure(task, input, task->least_size);
    Question question = {input, is_small ? FIRST_SECONDS : EXAMPLE_SECONDS, RUN_QUICK,
                         .measure = &measure};
    Ruling own = oracle_ask(task, question);
    char *wrong =
        own.output && answer ? oracle_judge(task, input, answer, own.output, RUN_QUICK) : NULL;
    if (wrong && !own.was_judged) {
        ruling_release(&own);
        free(wrong);
        question.purpose = RUN_JUDGED;
        own = oracle_ask(task, question);
        wrong = own.output ? oracle_judge(task, input, answer, own.output, RUN_JUDGED) : NULL;
        task->reference->program->starts_fresh |= !wrong;
    }
    bool must_answer = own.reference_crashed ? fits_on_screen(input) : is_small;
    if (wrong || (own.failure && must_answer))
        task_fault(task, task->reference->program, input, "the reference, %s, fails on %s: %s",
                   solver_summary(task->reference), where, wrong ? wrong : own.failure);
    *keeps_up &= own.output != NULL;
    ruling_release(&own);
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
            task_fault(task, task->folder->validator, NULL,
                       "the validator, %s, rejects every input that the description gives",
                       program_name(task->folder->validator));
    }
    return input;
}

void folder_try_out(Task *task) {
    Folder *folder = task->folder;
    if (folder->is_tried_out)
        return;
    folder->is_tried_out = true;
    if (task->checker)
        support_build(task, task->checker, "the checker");
    if (folder->validator)
        support_build(task, folder->validator, "the validator");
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
        support_build(task, reference, "the reference");
        if (plain || task->example_count)
            program_find_own_files(reference, plain ? plain : task->examples[0].input,
                                   task->limits);
        free(plain);
    }
    bool keeps_up = true;
    if (smallest)
        try_reference(task, "the smallest input", smallest, NULL, &keeps_up);
    for (const Example *each = task->examples; each && each < task->examples + task->example_count;
         each++)
        if (each->answer)
            try_reference(task, each->name, each->input, each->answer, &keeps_up);
    free(smallest);
}
