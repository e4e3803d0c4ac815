/* Trying a package's parts out on its smallest tests. One that fails there is named and left out,
 * since it was written for other tools and other years' compilers. */
#include "bench/output/terminal.h"
#include "bench/problems/oracle.h"
#include "bench/problems/package/package.h"

#include <string.h>

enum { TESTS_TRIED = 3, TRIAL_SECONDS = 10 };

static int by_length(const void *a, const void *b) {
    size_t first = strlen(((const Example *)a)->input),
           second = strlen(((const Example *)b)->input);
    return (first > second) - (first < second);
}

static bool can_be_run(Program *program) {
    return program_find_tool(program) && program_build(program);
}

static void give_up_new_inputs(Task *task, char *why) {
    task->package->why_no_new_inputs = lasting(why);
}

static void try_validators(Task *task, const Example *tests, int count) {
    Folder *folder = task->folder;
    int kept = 0;
    for (int i = 0; i < folder->validator_count; i++) {
        const Validator *validator = &folder->validators[i];
        const char *name = program_name(validator->program);
        char *fault = can_be_run(validator->program)
                          ? NULL
                          : formatted("the validator %s cannot be built here", name);
        for (const Example *test = tests; !fault && test < tests + count; test++) {
            char *objection = run_validator(task, validator, test->input, false);
            fault = objection ? formatted("on the package's own %s, the validator %s", test->name,
                                          objection)
                              : NULL;
            free(objection);
        }
        if (fault) {
            note("%s; it is not used", (char *)lasting(printable(fault)));
            give_up_new_inputs(task, fault);
            lasting(validator->arguments.words);
        } else {
            folder->validators[kept++] = *validator;
        }
    }
    folder->validator_count = kept;
}

static bool is_accepted(Task *task, const char *input, const char *answer, const char *output) {
    Judgement judgement = task->methods.judge(task, input, answer, output, RUN_JUDGED);
    free(judgement.objection);
    return !judgement.objection;
}

static bool passes(Task *task, Solver *solver, const Example *tests, int count) {
    bool has_passed = can_be_run(solver->program);
    for (const Example *test = tests; has_passed && test < tests + count; test++) {
        Expected own = run_reference(task, solver->program, test->input, TRIAL_SECONDS, RUN_JUDGED);
        has_passed = own.output &&
                     (!test->answer || is_accepted(task, test->input, test->answer, own.output));
        free(own.output);
        free(own.failure);
    }
    return has_passed;
}

void package_use_reference(Task *task, Solver *solver) {
    if (task->reference)
        task->reference->role = ROLE_EXACT;
    if ((task->reference = solver))
        solver->role = ROLE_REFERENCE;
}

/* The first accepted solution that works here, and if it can be helped not the one under test. */
static void choose_reference(Task *task, const Example *tests, int count) {
    Solver *chosen = task->reference && !task->reference->promise.name ? task->reference : NULL;
    for (int named = 0; named <= 1; named++) {
        for (int i = 0; i < task->solver_count; i++) {
            Solver *solver = task->solvers[i];
            if (!solver->promise.name || !is_promised_right(solver) ||
                solver->program->options.is_named != named)
                continue;
            if (chosen && !named && !task->folder->second_reference)
                task->folder->second_reference = solver->program;
            if (!chosen && passes(task, solver, tests, count))
                chosen = solver;
        }
    }
    package_use_reference(task, chosen);
    if (!chosen && !task->interactor)
        give_up_new_inputs(task, copy_text("no accepted solution can be run here"));
}

/* A new input gets the reference's output for its answer file; or, in a dialogue, the one that all
 * the tests have. That fails where answer files hold something else for the validator. */
static void try_answers(Task *task, const Example *tests, int count) {
    const char *first = count && tests->answer ? tests->answer : "";
    bool are_alike = true, are_outputs = true;
    for (const Example *test = task->examples; test && test < task->examples + task->example_count;
         test++)
        are_alike &= !test->answer || compare_outputs(first, test->answer, (Leniency){0}).same;
    for (const Example *test = tests; task->checker && test < tests + count; test++)
        are_outputs &= !test->answer || is_accepted(task, test->input, test->answer, test->answer);
    task->package->common_answer = first;
    task->answers_are_hints = !are_outputs;
    if (task->interactor ? !are_alike : !are_outputs && !(are_alike && !count_tokens(first)))
        give_up_new_inputs(
            task,
            copy_text(
                "its answer files hold more than an output, and joust cannot write such a file"));
}

void package_try_out(Task *task) {
    Package *package = task->package;
    Example *tests = duplicate(task->examples, (size_t)task->example_count, sizeof *tests);
    qsort(tests, (size_t)task->example_count, sizeof *tests, by_length);
    int count = MIN(task->example_count, TESTS_TRIED);
    try_validators(task, tests, count);
    const char *why_no_edits = package->why_no_new_inputs;
    package->why_no_new_inputs = NULL;
    try_answers(task, tests, count);
    choose_reference(task, tests, count);
    if (package->why_no_new_inputs && !task->has_only_tests && task->family_count &&
        task->reference)
        die("%s: %s, so its input.spec and its generators cannot be used", task->path,
            package->why_no_new_inputs);
    package->why_no_new_inputs = why_no_edits ? why_no_edits : package->why_no_new_inputs;
    free(tests);
}
