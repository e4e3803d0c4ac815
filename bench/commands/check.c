/* joust check: tests people's programs, and hands back the smallest input that breaks each. */
#include "bench/printing/check.h"
#include "bench/check/ranking.h"
#include "bench/commands/choices.h"
#include "bench/commands/programs.h"
#include "bench/marking/classmates.h"
#include "bench/marking/time_limit.h"
#include "bench/output/terminal.h"
#include "bench/printing/marks.h"
#include "bench/problems/test_files.h"
#include "bench/system/files.h"

#include <string.h>

/* Adds the path of an input file. For a folder it adds the tests in it (test_files.h). If the
 * folder has no tests, it adds every file that does not end with .ans or .out. */
static void add_inputs(Words *paths, const char *path) {
    int before = paths->count;
    if (!is_folder(path)) {
        words_add(paths, path);
        return;
    }
    Words others = {0};
    find_inputs(paths, path, &others);
    if (paths->count > before)
        note_files_not_run(&others);
    words_clear(&others);
    Words names = paths->count == before ? folder_list(path) : (Words){0};
    for (int i = 0; i < names.count; i++) {
        char *inner = formatted("%s/%s", path, names.words[i]);
        if (!is_folder(inner) && !IS_ONE_OF(path_ending(inner), "ans", "out"))
            words_add(paths, inner);
        free(inner);
    }
    words_clear(&names);
    if (paths->count == before)
        die("the folder %s has no input files", path);
}

static Words choose_inputs(const Call *call) {
    Words paths = {0};
    char *given = copy_text(option_text(call, "input") ? option_text(call, "input") : ""), *rest;
    for (char *path = strtok_r(given, "\n", &rest); path; path = strtok_r(NULL, "\n", &rest))
        add_inputs(&paths, path);
    free(given);
    lasting(paths.words);
    return paths;
}

static void choose_families(const Call *call, Task *task) {
    const char *names = option_text(call, "family");
    for (char *name; (name = list_next(&names));)
        APPEND(task->inputs.named_families, task->inputs.named_family_count,
               choose_family(task, name));
}

static CheckRequest read_request(const Call *call, const char *problem) {
    Task *task = choose_task(call, problem);
    CheckRequest request = choose_check(call, task, option_seconds(call, "seconds", 10));
    if (option_text(call, "cases"))
        refuse_options(call, "seconds", "--cases");
    if (option_text(call, "shard") && !option_text(call, "cases"))
        die("--shard goes with --cases, which makes the inputs the same on every machine");
    if (option_text(call, "input"))
        refuse_options(call, "family,cases", "--input");
    request.input_paths = choose_inputs(call);
    choose_families(call, task);
    if (task->inputs.named_family_count && request.kind == SEARCH_TIMED)
        request.kind = SEARCH_NARROWED;
    request.shrinks_input = option_text(call, "shrink");
    if (request.shrinks_input && !request.input_paths.count)
        die("--shrink goes with --input; other failing inputs are always shrunk");
    if (task->inputs.origin == FROM_DESCRIPTION)
        refuse_options(call, "size", "a problem that states its own limits");
    task->inputs.largest_size =
        option_number(call, "size", 1, INT64_MAX, task->inputs.largest_size);
    task->inputs.small_size = MIN(task->inputs.small_size, task->inputs.largest_size);
    if (option_text(call, "tests-only"))
        refuse_options(call, "input,family,cases,seconds", "--tests-only");
    else if (!request.input_paths.count && !task->examples.has_files)
        task_require_inputs(task);
    if (option_text(call, "save"))
        folder_make(option_text(call, "save"));
    return request;
}

static void save_csv(const Call *call, Buffer *csv) {
    buffer_close(csv);
    if (option_text(call, "csv"))
        file_replace(option_text(call, "csv"), csv->bytes, csv->size);
    free(csv->bytes);
}

static void write_csv(const Call *call, Findings *const *all, int count) {
    Buffer csv;
    print_class_csv(buffer_open(&csv), all, count);
    save_csv(call, &csv);
}

/* Works out the time limit for a package that states none, but has a rule for deriving one. */
static void settle_limit(const Call *call, CheckRequest *request, Solver *const *solvers,
                         int count) {
    TimeRules rules = request->task->grading.time;
    if (rules.multiplier == 0 || rules.stated > 0 || option_text(call, "time-limit") ||
        request->input_paths.count)
        return;
    task_prepare(request->task);
    settle_time_limit(request, solvers, count);
}

/* `unable` is the number of programs that could not be run, because their tools are missing. */
static ExitStatus exit_status_for(int rejected, int unable) {
    if (rejected)
        return EXIT_FINDING;
    return unable ? EXIT_BAD_CALL : EXIT_WELL;
}

static ExitStatus check_on_tests(const Call *call, CheckRequest *request, Solver *const *solvers,
                                 int count, int unable) {
    Task *task = request->task;
    request->policy = POLICY_JUDGE;
    task->examples.load(task);
    if (task->examples.count == 0)
        die("%s has no tests: files NAME.in under tests/, with NAME.ans or NAME.out beside them",
            task->path);
    for (const Example *test = task->examples.each;
         test < task->examples.each + task->examples.count; test++)
        if (!test->answer && !task_can_judge(task))
            die("%s has no answer beside it, and there is no reference to give one", test->name);
    if (task->grading.prepare)
        task->grading.prepare(task);
    settle_limit(call, request, solvers, count);
    const Marks *all =
        mark_on_tests(request, solvers, count, task->examples.each, task->examples.count, false);
    int rejected = 0;
    for (const Marks *marks = all; marks < all + count; marks++) {
        for (int i = 0; i < marks->count; i++)
            if (mark_is_unchecked(&marks->marks[i]))
                die("the reference gives no answer for %s, so nobody is marked",
                    task->examples.each[i].name);
        rejected += marks_verdict(marks) != VERDICT_AC;
    }
    for (const Marks *marks = all; marks < all + count; marks++) {
        if (marks_verdict(marks) == VERDICT_CE)
            fprintf(stderr, "%s does not compile:\n%s", marks->solver->name,
                    marks->solver->program->compile_error);
        if (marks_verdict(marks) == VERDICT_RE)
            print_stack_advice(stderr, marks->solver, request->limits);
        if (option_text(call, "json"))
            print_marks_json(task, marks);
    }
    if (!option_text(call, "json"))
        print_marks_table(task, all, count);
    Buffer csv;
    print_marks_csv(buffer_open(&csv), task, all, count);
    save_csv(call, &csv);
    if (count == 1 && marks_verdict(all) == VERDICT_CE)
        return EXIT_BAD_CALL;
    return exit_status_for(rejected, unable);
}

static ExitStatus check_one(const Call *call, CheckContext context, Solver *solver) {
    Findings *findings = check_solver(context.request, solver);
    require_enough_evidence(findings);
    rank_beside_variants(context.request, findings);
    save_findings(call, context.request, findings, context.request->task->name);
    (option_text(call, "json") ? print_findings_json : print_findings)(context, findings);
    write_csv(call, &findings, 1);
    if (was_accepted(findings))
        return EXIT_WELL;
    return verdict_of(&findings->outcome) == VERDICT_CE ? EXIT_BAD_CALL : EXIT_FINDING;
}

/* Makes a solver of each source file. Other files are skipped, since a shell wildcard may match
 * notes and headers too. A program whose compiler or interpreter is missing is counted in `unable`,
 * and is not rejected. */
static Solver **choose_class(const Call *call, Task *task, char *const *sources, int *count,
                             int *unable) {
    Solver **class = NULL;
    for (char *const *source = sources; *source; source++) {
        if (file_exists(*source) && (is_folder(*source) || !language_of(*source))) {
            note("%s is passed over: it is not a source file", (char *)lasting(printable(*source)));
            continue;
        }
        Program *program = add_source(call, task, *source)->program;
        if (program_find_tool(program))
            APPEND(class, *count, solver_of_program(program, ROLE_EXACT, class, *count));
        else
            ++*unable;
    }
    if (*count == 0)
        die("none of those files is a program that can be run");
    keep_apart(class, *count);
    return lasting(class);
}

/* In a timed search each program gets different inputs. To be fair to all, an input on which one
 * program failed is also tried on every accepted program that uses the same format. */
static void share_counterexamples(const CheckRequest *request, Findings *const *all, int count) {
    for (int from = 0;
         from < count && !request->input_paths.count && plan_of(request->kind).goes_by_clock;
         from++)
        for (int to = 0; all[from]->input && all[from]->format_state == FORMAT_KNOWN && to < count;
             to++)
            if (was_accepted(all[to]) && task_format(all[to]->task) == task_format(all[from]->task))
                check_one_more(request, all[to], all[from]->input);
}

static ExitStatus check_class(const Call *call, CheckRequest *request, char *const *sources) {
    CheckContext context = {request, options_to_repeat(call)};
    int count = 0, unable = 0, rejected = 0;
    Solver **class = choose_class(call, request->task, sources, &count, &unable);
    if (option_text(call, "tests-only"))
        return check_on_tests(call, request, class, count, unable);
    settle_limit(call, request, class, count);
    Findings **all = lasting(allocate_zeroed((size_t)count, sizeof(Findings *)));
    /* Students in a class often make the same mistake, so their programs serve as witnesses only
     * if there is no reference. */
    choose_witnesses(request, !request->task->solvers.reference);
    for (int i = 0; i < count; i++) {
        all[i] = check_solver(request, class[i]);
        require_enough_evidence(all[i]);
        note("%d of %d: %s: %s", i + 1, count, all[i]->solver->name,
             was_accepted(all[i]) ? "no failure so far"
                                  : decision_meaning(decision_on(&all[i]->outcome)));
    }
    share_counterexamples(request, all, count);
    rank_programs(context.request, all, count);
    for (int i = 0; i < count; i++) {
        save_findings(call, context.request, all[i], class[i] -> name);
        rejected += !was_accepted(all[i]);
        if (option_text(call, "json")) {
            print_findings_json(context, all[i]);
        } else if (!was_accepted(all[i])) {
            printf("%s: ", class[i] -> name);
            print_findings(context, all[i]);
            putchar('\n');
        }
    }
    if (!option_text(call, "json"))
        print_class_table(all, count);
    note_reference_crash(call, request->task);
    write_csv(call, all, count);
    if (unable)
        note("%d more could not be run here, for want of a toolchain", unable);
    return exit_status_for(rejected, unable);
}

static ExitStatus run(const Call *call) {
    prepare_to_run_programs(option_jobs(call));
    const char *problem = problem_named_in(call);
    char *const *sources = call->operands + (problem == call->operands[0]);
    CheckRequest request = read_request(call, problem);
    CheckContext context = {&request, options_to_repeat(call)};
    if (!sources[0] == !call->after_dashes[0])
        die("give one program: a source file, or -- and then its command; or several source files");
    if (sources[0] && sources[1])
        return check_class(call, &request, sources);
    Program *program = sources[0] ? add_source(call, request.task, sources[0])->program
                                  : program_from_command(call->after_dashes);
    program->options.is_edited = !option_text(call, "tests-only");
    Solver *solver = solver_of_program(program, ROLE_EXACT, NULL, 0);
    if (option_text(call, "tests-only"))
        return check_on_tests(call, &request, &solver, 1, 0);
    settle_limit(call, &request, &solver, 1);
    choose_witnesses(&request, false);
    return check_one(call, context, solver);
}

const Command check_command = {
    .name = "check",
    .operands = "[PROBLEM] (SOURCE... | -- COMMAND...)",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .takes_command = true,
    .folder_is_optional = true,
    .summary =
        "Test your own programs, and shrink the input that breaks each.\nSOURCE is C, C++, Python, "
        "Java, JavaScript, Rust, Go or Pascal. This is no sandbox.",
    .example = "joust check camelot solution.cpp",
    .options =
        {OPTION("format", "F",
                "the judge's format that the program uses (default: found by trying each)"),
         OPTION("seed", "S", "the seed (default: 1)"),
         OPTION("seconds", "T", "how long to test each program (default: 10)"),
         OPTION("cases", "K",
                "test this many cases instead of for a time; they are the same on every machine"),
         OPTION("shard", "I/N", "with --cases, run only part I of N of the cases, counting from 1"),
         LIST_OPTION("family", "F,...", "send only inputs of these families"),
         LIMIT_OPTIONS("the limit on CPU time for one run of the program (default: 10)"),
         REPEATED_OPTION("input", "FILE",
                         "run only this input, or a folder of them; may be repeated"),
         OPTION("shrink", NULL, "with --input, shrink the input if the program fails on it"),
         OPTION("tests-only", NULL,
                "mark each program on all of a folder's tests, and on nothing else"),
         OPTION("size", "N", "the largest SIZE to give a folder's generator (default: 1000)"),
         OPTION("jobs", "J", "how many runs to make at a time (default: one per core)"),
         OPTION("save", "DIR", "where a failing input is saved (default: here)"),
         OPTION("json", NULL, "print one JSON object per program"),
         RESULT_OPTION("csv", "FILE", "also write the table of programs to this file, as CSV"),
         FOLDER_OPTIONS, JUDGING_OPTIONS},
    .run = run,
};
