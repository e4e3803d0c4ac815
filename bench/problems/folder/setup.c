/* Loads a folder's examples and tries out its supporting programs, so that their faults are found
 * before any solution runs. */
#include "bench/output/terminal.h"
#include "bench/problems/folder/parts.h"
#include "bench/problems/oracle.h"
#include "bench/problems/test_files.h"
#include "bench/system/clock.h"
#include "bench/system/files.h"

#include <string.h>

enum {
    SMALL_EXAMPLE_BYTES = 200,
    SMALL_EXAMPLE_VALUE = 20,
    FIRST_SECONDS = 5,
    EXAMPLE_SECONDS = 1,
    TRIAL_SECONDS = 2,
    SEEDS_COMPARED = 6
};

/* An example is trusted more than the description. If the description refuses it, joust warns and
 * still uses it. */
static void load_example(Task *task, const char *path) {
    size_t size;
    char *raw = file_read_given(path, &size), *reason = NULL;
    char *input = task->rules.tidy(task, raw, size, &reason);
    if (input)
        reason = task->rules.objection(task, input, strlen(input));
    if (reason && input)
        die("the example %s is not valid: %s", path, reason);
    if (!reason) {
        char *warning = warning_of_line_breaks(path, raw, input);
        if (warning)
            note("%s", warning);
        free(warning);
    } else {
        note("warning: the example %s does not obey the description: %s", path, reason);
        Spec *spec = folder_of(task)->spec;
        folder_of(task)->spec = NULL;
        input = task->rules.tidy(task, raw, size, &reason);
        folder_of(task)->spec = spec;
    }
    if (!input)
        die("%s, %s", path, reason);
    const char *inside = path + strlen(task->home) + (path[strlen(task->home)] == '/');
    inside = strchr(inside, '/') + 1;
    size_t ending = *path_ending(inside) ? strlen(path_ending(inside)) + 1 : 0;
    Example example = {.name = copy_text(path),
                       .input = input,
                       .answer = answer_beside(path),
                       .label = formatted("%.*s", (int)(strlen(inside) - ending), inside)};
    APPEND(task->examples.each, task->examples.count, example);
    free(reason);
    free(raw);
}

static bool is_named_sample(const Example *example) {
    return strstr(example->label, "sample") || strstr(example->label, "example");
}

/* An example counts as a sample if its label contains "sample" or "example". If no example is named
 * so and none was loaded before, the short examples count as samples. An example in a folder named
 * secret never does. */
void folder_load_examples(Task *task) {
    Words *paths = &folder_of(task)->example_paths;
    int first = task->examples.count;
    bool any_is_named = first > 0;
    note_files_not_run(&folder_of(task)->other_paths);
    for (int i = 0; i < paths->count; i++) {
        load_example(task, paths->words[i]);
        any_is_named |= is_named_sample(&task->examples.each[first + i]);
    }
    for (int i = first; i < task->examples.count; i++) {
        Example *each = &task->examples.each[i];
        each->is_sample = !strstr(each->name, "/secret/") &&
                          (any_is_named ? is_named_sample(each) : fits_on_screen(each->input));
    }
    words_clear(paths);
}

/* A line to add to the message when the reference fails, which says what else may be at fault.
 * `answer` is NULL for an input that joust made, and `output` is NULL if the reference gave
 * none. */
static const char *other_cause(const Task *task, const char *input, const char *answer,
                               const char *output) {
    if (!task_example(task, input))
        return advice_on_made_input(task);
    if (!answer || !output || task->grading.checker_count)
        return "";
    if (!has_tokens(output))
        return "\nIt prints nothing. If it exits early on large inputs, remove that exit: joust "
               "itself stops a reference that takes too long.";
    const char *advice = advice_on_difference(task, answer, output);
    return lasting(formatted(
        "\n%s", advice ? advice : "If several answers are right, the folder needs a checker."));
}

/* Runs the reference on one input, and exits if it fails. A slow reference is allowed to run out of
 * time on a large example. `keeps_up` then becomes false, and later large examples are skipped. */
static void try_reference(Task *task, const char *where, const char *input, const char *answer,
                          bool *keeps_up) {
    /* A sample may be short and still too hard for a brute force, if one of its numbers is large.
     */
    bool is_small = !answer || (strlen(input) <= SMALL_EXAMPLE_BYTES &&
                                measure_text(input, 0).scales[1] <= scale_of(SMALL_EXAMPLE_VALUE));
    if (!task->solvers.reference || (!is_small && !*keeps_up))
        return;
    Measure measure = task->measures.measure(task, input, task->inputs.least_size);
    Question question = {.input = input,
                         .seconds = is_small ? FIRST_SECONDS : EXAMPLE_SECONDS,
                         .purpose = RUN_QUICK,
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
        task->solvers.reference->program->starts_fresh |= !wrong;
    }
    bool must_answer = own.reference_crashed ? fits_on_screen(input) : is_small;
    /* The reference is held to the same rules as any program. */
    Evidence evidence =
        evidence_of_run(task, input, own.failure && must_answer ? END_CRASHED : END_WELL);
    evidence.answer = answer ? ANSWER_BY_FILE : ANSWER_NONE;
    evidence.output_differs = wrong;
    Decision decision = decide(evidence, POLICY_TRIAL);
    const Solver *reference = task->solvers.reference;
    if (decision.reason == REASON_NO_CHECKER)
        note("on %s the reference, %s, gives another answer than the example's. Several may be "
             "right, and there is no checker to tell",
             where, solver_summary(reference));
    if (decision.verdict != VERDICT_AC && decision.verdict != VERDICT_DISPUTED)
        task_fault(task, reference->program, input, "the reference, %s, fails on %s: %s%s",
                   solver_summary(reference), where, wrong ? wrong : own.failure,
                   other_cause(task, input, answer, own.output));
    free(wrong);
    *keeps_up &= own.output != NULL;
    ruling_release(&own);
}

/* Warns if the generator prints the same input for several seeds. The test stops at the deadline,
 * since the search notices repeated inputs too. */
static void warn_if_seed_is_ignored(Task *task, int family, double deadline) {
    Recipe recipe = {.family = family, .size = task->inputs.small_size, .seed = 1};
    char *first = now() < deadline ? task->inputs.make(task, recipe) : NULL;
    bool same = first;
    while (same && ++recipe.seed <= SEEDS_COMPARED) {
        char *next = now() < deadline ? task->inputs.make(task, recipe) : NULL;
        same = next && strcmp(first, next) == 0;
        free(next);
    }
    if (same)
        note("warning: the generator %s prints the same input for different seeds; its first "
             "argument is the seed",
             task->inputs.families[family].name);
    free(first);
}

static char *smallest_input(Task *task) {
    uint64_t listed = task->inputs.small_files(task);
    char *input = NULL;
    for (uint64_t number = 0; !input && number < MIN(listed, 300); number++)
        input = task->inputs.small_file(task, number, NO_DEADLINE);
    for (int64_t size = task->inputs.least_size; !input && task->inputs.family_count; size++) {
        input = task->inputs.make(task, (Recipe){.family = 0, .size = size, .seed = 1});
        if (!input && size >= task->inputs.small_size)
            task_fault(task, task->rules.validators->program, NULL,
                       "the validator, %s, rejects every input that the description gives",
                       program_name(task->rules.validators->program));
    }
    return input;
}

void folder_try_judge(Task *task) {
    if (task->rules.draft.needs_interactor && !task->grading.interactor)
        die("%s says that the problem is interactive, so no program can be judged until the folder "
            "has an interactor, such as interactor.py. `joust new DIR --example guess` shows one",
            task->rules.draft.path);
    for (int i = 0; i < task->grading.checker_count; i++)
        task_build(task, task->grading.checkers[i], "the checker");
    if (task->grading.interactor)
        task_build(task, task->grading.interactor, "the interactor");
    require_strict_checkers(task, task->examples.each, task->examples.count);
}

void folder_build_support(Task *task) {
    for (int i = 0; i < task->rules.validator_count; i++)
        if (!follows_package(task->rules.validators[i].program))
            task_build(task, task->rules.validators[i].program, "the validator");
    task->examples.load(task);
    folder_try_judge(task);
}

void folder_try_reference(Task *task) {
    const Folder *folder = folder_of(task);
    for (int i = 0; i < folder->generator_count; i++)
        task_build(task, folder->generators[i].program, "the generator");
    double deadline = now() + (double)TRIAL_SECONDS;
    const char *probe = task_probe_input(task);
    char *smallest = folder->spec || now() < deadline ? smallest_input(task) : NULL;
    for (int i = 0; i < folder->generator_count - folder->scripted_count; i++)
        warn_if_seed_is_ignored(task, folder->spec_families + i, deadline);
    if (task->solvers.reference) {
        task_build(task, task->solvers.reference->program, "the reference");
        if (probe && task->grading.allows_own_files)
            program_find_own_files(task->solvers.reference->program, probe, task->limits);
    }
    /* The examples are tried first. A failure there is surely the reference's fault, while one on a
     * generated input may be the description's. */
    bool keeps_up = true;
    for (const Example *each = task->examples.each;
         each && each < task->examples.each + task->examples.count; each++)
        if (each->answer && !folder->package)
            try_reference(task, each->name, each->input, each->answer, &keeps_up);
    if (smallest && task->inputs.origin != FROM_SCRIPT)
        try_reference(task, "the smallest input", smallest, NULL, &keeps_up);
    if (probe && task->grading.checker_count && !task->examples.count) {
        char *answer = oracle_answer(task, probe, EXAMPLE_SECONDS);
        require_strict_checkers(task, &(Example){.input = probe, .answer = answer}, 1);
        free(answer);
    }
    free(smallest);
}

void folder_try_out(Task *task) {
    if (folder_of(task)->is_tried_out)
        return;
    folder_of(task)->is_tried_out = true;
    folder_build_support(task);
    folder_try_reference(task);
}
