/* Trying a folder's own parts out, so that their faults are found before any solution runs. */
#include "bench/output/terminal.h"
#include "bench/problems/folder/folder.h"
#include "bench/problems/oracle.h"
#include "bench/problems/package/package.h"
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
    const char *inside = path + strlen(task->path) + (path[strlen(task->path)] == '/');
    inside = strchr(inside, '/') + 1;
    Example example = {copy_text(path), input, folder_answer_beside(path),
                       .label = formatted("%.*s", (int)(strlen(inside) - strlen(".in")), inside)};
    APPEND(task->examples, task->example_count, example);
    free(reason);
    free(raw);
}

static bool is_named_sample(const Example *example) {
    return strstr(example->label, "sample") || strstr(example->label, "example");
}

/* A statement's samples are those that are named so; and if none is, the short ones. */
void folder_load_examples(Task *task) {
    Words *paths = &task->folder->example_paths;
    if (task->package)
        package_load_tests(task);
    int first = task->example_count;
    bool any_is_named = first > 0;
    for (int i = 0; i < paths->count; i++) {
        load_example(task, paths->words[i]);
        any_is_named |= is_named_sample(&task->examples[first + i]);
    }
    for (int i = first; i < task->example_count; i++) {
        Example *each = &task->examples[i];
        each->is_sample = !strstr(each->name, "/secret/") &&
                          (any_is_named ? is_named_sample(each) : fits_on_screen(each->input));
    }
    words_clear(paths);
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
            task_fault(task, task->folder->validators->program, NULL,
                       "the validator, %s, rejects every input that the description gives",
                       program_name(task->folder->validators->program));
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
    if (task->interactor)
        support_build(task, task->interactor, "the interactor");
    for (int i = 0; i < folder->validator_count; i++)
        if (!folder->validators[i].is_of_package)
            support_build(task, folder->validators[i].program, "the validator");
    folder_load_examples(task);
    if (task->package)
        package_try_out(task);
    if (task->has_only_tests)
        return;
    for (int i = 0; i < folder->generator_count - folder->scripted_count; i++)
        warn_if_seed_is_ignored(task, folder->spec_families + i);

    char *smallest = smallest_input(task);
    if (task->reference) {
        Program *reference = task->reference->program;
        char *plain =
            task->family_count
                ? task->methods.make(
                      task, (Recipe){0, MIN(task->small_size, task->least_size + 3), .seed = 1})
                : NULL;
        support_build(task, reference, "the reference");
        if ((plain || task->example_count) && task_allows_own_files(task))
            program_find_own_files(reference, plain ? plain : task->examples[0].input,
                                   task->limits);
        free(plain);
    }
    bool keeps_up = true;
    if (smallest && !task->has_no_sizes)
        try_reference(task, "the smallest input", smallest, NULL, &keeps_up);
    for (const Example *each = task->examples; each && each < task->examples + task->example_count;
         each++)
        if (each->answer && !task->package)
            try_reference(task, each->name, each->input, each->answer, &keeps_up);
    free(smallest);
}
