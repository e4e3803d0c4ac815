/* joust export: writes a problem package that a judge can import. */
#include "bench/export/export.h"
#include "bench/commands/choices.h"
#include "bench/commands/programs.h"
#include "bench/printing/test_set.h"
#include "bench/printing/verdict.h"

/* USUAL_TESTS keeps the tests and their answers under 60 files. SECONDS_EACH is the default time
 * for searching for an input that fails one solution. */
enum { USUAL_TESTS = 29, SECONDS_EACH = 4 };

static ExitStatus run(const Call *call) {
    const char *folder = option_text(call, "out");
    if (!folder)
        die("name the folder for the tests with --out DIR");
    if (option_text(call, "cases"))
        refuse_options(call, "seconds", "--cases");
    prepare_to_run_programs(option_jobs(call));
    Task *task = choose_task(call, call->operands[0]);
    task_require_inputs(task);
    if (task->grading.compare)
        task_require_reference(task);
    if (task_lacks_checker(task))
        die("nothing is exported: %s says that several answers may be right, and without a checker "
            "a judge would accept only one. Add checker.py, or delete the line \"# To add\"",
            task->rules.draft.path);
    if (task_doubts_its_inputs(task)) {
        print_unstated_rules(stderr, task);
        die("nothing is exported, since every test of a package must be legal. State each rule, "
            "and "
            "delete its line \"# Not understood\"");
    }
    for (char *const *source = call->operands + 1; *source; source++)
        add_source(call, task, *source);
    Solver **solvers = NULL;
    int count = 0;
    for (int i = 0; i < task->solvers.count; i++)
        if (task->solvers.each[i]->role == ROLE_WRONG ||
            (task->solvers.each[i]->program && task->solvers.each[i] != task->solvers.reference))
            APPEND(solvers, count, task->solvers.each[i]);
    CheckRequest request =
        choose_check(call, task, option_seconds(call, "seconds", SECONDS_EACH * MAX(count, 1)));
    choose_witnesses(&request, true);
    request.policy = POLICY_JUDGE;
    int most = (int)option_number(call, "tests", 1, 999, USUAL_TESTS);
    const char *written = export_prepare_place(task, folder);
    const TestSet *set = test_set_make(request, solvers, count, most);
    Words remarks = {0};
    export_write(set, request.limits, written, &remarks);
    export_try(set, written, request.jobs, &remarks);
    export_move_in(written, folder, request.jobs, &remarks);
    print_test_set(set, &remarks, folder);
    words_clear(&remarks);
    note_reference_crash(call, task);
    free(solvers);
    return EXIT_WELL;
}

const Command export_command = {
    .name = "export",
    .operands = "PROBLEM [SOURCE...] --out DIR",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .summary =
        "Write a problem package for Kattis or DOMjudge, with a small, strong set of tests.\n"
        "It has a counterexample for every wrong variant and every failing SOURCE.",
    .example = "joust export camelot --out camelot-tests",
    .options = {OPTION("out", "DIR", "the package's folder, or a file that ends with .zip"),
                OPTION("tests", "K",
                       "write at most this many tests, each an input and an answer (default: 29)"),
                OPTION("format", "F",
                       "the format (default: the first SOURCE's, or the problem's first)"),
                OPTION("seed", "S", "the seed (default: 1)"),
                OPTION("seconds", "T",
                       "how long to search for failing inputs (default: 4 for each solution)"),
                OPTION("cases", "K",
                       "try this many cases on each solution instead of searching for a time; they "
                       "are the same on every machine"),
                OPTION("jobs", "J", "how many runs to make at a time (default: one per core)"),
                LIMIT_OPTIONS("the limit on CPU time for one run of a solution (default: 10)"),
                FOLDER_OPTIONS, JUDGING_OPTIONS},
    .run = run,
};
