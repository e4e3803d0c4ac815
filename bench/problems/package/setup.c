/* Tries a package's validators and accepted solutions on its smallest tests. A program that fails
 * there is left out and joust carries on, since the program may have been written for other tools
 * or older compilers. */
#include "bench/output/terminal.h"
#include "bench/problems/folder/support.h"
#include "bench/problems/oracle.h"
#include "bench/problems/package/parts.h"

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
    task->inputs.why_no_new = lasting(why);
}

static void try_validators(Task *task, const Example *tests, int count) {
    int kept = 0;
    for (int i = 0; i < task->rules.validator_count; i++) {
        const Validator *validator = &task->rules.validators[i];
        const char *name = program_name(validator->program);
        char *fault = can_be_run(validator->program)
                          ? NULL
                          : formatted("the validator %s cannot be built here", name);
        for (const Example *test = tests; !fault && test < tests + count; test++) {
            char *objection = run_validator(task, validator, test->input, false, NO_DEADLINE);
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
            task->rules.validators[kept++] = *validator;
        }
    }
    task->rules.validator_count = kept;
}

static bool passes(Task *task, Solver *solver, const Example *tests, int count) {
    bool has_passed = can_be_run(solver->program);
    for (const Example *test = tests; has_passed && test < tests + count; test++) {
        Expected own = run_reference(task, solver->program, test->input, TRIAL_SECONDS, NO_DEADLINE,
                                     RUN_JUDGED);
        has_passed = own.output &&
                     (!test->answer || oracle_agrees(task, test->input, test->answer, own.output));
        free(own.output);
        free(own.failure);
    }
    return has_passed;
}

/* Keeps a reference that is not one of the package's solutions. Otherwise chooses the first
 * accepted solution that passes these tests on this machine, and prefers one that the user has not
 * named for testing. */
static void choose_reference(Task *task, const Example *tests, int count) {
    Solver *chosen = task->solvers.reference && !task->solvers.reference->promise.name
                         ? task->solvers.reference
                         : NULL;
    for (int named = 0; named <= 1; named++) {
        for (int i = 0; i < task->solvers.count; i++) {
            Solver *solver = task->solvers.each[i];
            if (!solver->promise.name || !is_promised_right(solver) ||
                solver->program->options.is_named != named)
                continue;
            if (chosen && !named && !task->solvers.second_reference)
                task->solvers.second_reference = solver->program;
            if (!chosen && passes(task, solver, tests, count))
                chosen = solver;
        }
    }
    use_as_reference(&task->solvers, chosen);
    if (!chosen && !task->grading.interactor)
        give_up_new_inputs(task, copy_text("no accepted solution can be run here"));
}

/* Checks that joust can write an answer file for a new input. That file is normally the reference's
 * output. In an interactive problem it is the text that all the tests' answer files share. If the
 * answer files hold other data for the checker, joust gives up making new inputs. */
static void try_answers(Task *task, const Example *tests, int count) {
    const char *first = count && tests->answer ? tests->answer : "";
    bool are_alike = true, are_outputs = true;
    for (const Example *test = task->examples.each;
         test && test < task->examples.each + task->examples.count; test++)
        are_alike &= !test->answer || compare_outputs(first, test->answer, (Leniency){0}).same;
    for (const Example *test = tests; task->grading.checker_count && test < tests + count; test++)
        are_outputs &=
            !test->answer || oracle_agrees(task, test->input, test->answer, test->answer);
    task->grading.common_answer = first;
    task->grading.answers_are_hints = !are_outputs;
    if (task->grading.interactor ? !are_alike
                                 : !are_outputs && !(are_alike && !count_tokens(first)))
        give_up_new_inputs(task, copy_text("the package's answer files hold extra data for its "
                                           "checker, which joust cannot make for new inputs"));
}

void package_try_out(Task *task) {
    if (folder_of(task)->is_tried_out)
        return;
    folder_of(task)->is_tried_out = true;
    folder_build_support(task);
    Example *tests = duplicate(task->examples.each, (size_t)task->examples.count, sizeof *tests);
    qsort(tests, (size_t)task->examples.count, sizeof *tests, by_length);
    int count = MIN(task->examples.count, TESTS_TRIED);
    try_validators(task, tests, count);
    const char *why_no_edits = task->inputs.why_no_new;
    task->inputs.why_no_new = NULL;
    try_answers(task, tests, count);
    choose_reference(task, tests, count);
    bool is_translated = task->inputs.origin == FROM_DESCRIPTION && !task->rules.description_path;
    if (is_translated && (why_no_edits || task->inputs.why_no_new))
        package_use_tests_as_families(task);
    if (task->inputs.why_no_new && task->inputs.origin != FROM_TESTS && task->inputs.family_count &&
        task->solvers.reference)
        die("%s: %s, so its input.spec and its generators cannot be used", task->path,
            task->inputs.why_no_new);
    task->inputs.why_no_new = why_no_edits ? why_no_edits : task->inputs.why_no_new;
    free(tests);
    /* A description that was translated from the validator allows only what the validator allows.
     * If the reference fails on one of its inputs, that is a finding for the search to report, so
     * the reference is not tried here. */
    if (task->inputs.origin != FROM_TESTS && !is_translated)
        folder_try_reference(task);
}
