/* joust check: tests people's programs, and hands back the smallest input that breaks each. */
#include "bench/printing/check.h"
#include "bench/check/ranking.h"
#include "bench/commands/choices.h"
#include "bench/commands/programs.h"
#include "bench/output/terminal.h"
#include "bench/problems/folder.h"
#include "bench/system/files.h"

static CheckRequest read_request(const Call *call) {
    Task *task = choose_task(call, call->operands[0]);
    CheckRequest request = choose_check(call, task, option_seconds(call, "seconds", 10));
    request.input_path = option_text(call, "input");
    request.shrinks_input = option_text(call, "shrink");
    if (request.shrinks_input && !request.input_path)
        die("--shrink goes with --input; other failing inputs are always shrunk");
    if (task->is_described)
        refuse_options(call, "size", "a problem that states its own limits");
    task->largest_size = option_number(call, "size", 1, INT64_MAX, task->largest_size);
    task->small_size = MIN(task->small_size, task->largest_size);
    if (task->folder && !request.input_path && task->folder->example_paths.count == 0)
        folder_require_inputs(task);
    if (task->folder && (task->family_count > 0 || task->folder->example_paths.count == 0) &&
        !request.input_path)
        folder_require_reference(task);
    if (option_text(call, "save"))
        folder_make(option_text(call, "save"));
    return request;
}

static void write_csv(const Call *call, Findings *const *all, int count) {
    if (!option_text(call, "csv"))
        return;
    Buffer csv;
    print_class_csv(buffer_open(&csv), all, count);
    buffer_close(&csv);
    file_replace(option_text(call, "csv"), csv.bytes, csv.size);
    free(csv.bytes);
}

static ExitStatus check_one(const Call *call, CheckContext context, Solver *solver) {
    Findings *findings = check_solver(context.request, solver);
    rank_beside_variants(context.request, findings);
    save_findings(call, context.request, findings, context.request->task->name);
    (option_text(call, "json") ? print_findings_json : print_findings)(context, findings);
    write_csv(call, &findings, 1);
    return was_accepted(findings)                    ? EXIT_WELL
           : findings->outcome.verdict == VERDICT_CE ? EXIT_BAD_CALL
                                                     : EXIT_FINDING;
}

/* A wildcard may name notes and headers too. A program that joust cannot run is not rejected. */
static Solver **choose_class(const Call *call, Task *task, int *count, int *unable) {
    Solver **class = NULL;
    for (char *const *source = call->operands + 1; *source; source++) {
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
    return lasting(class);
}

static ExitStatus check_class(const Call *call, CheckContext context) {
    int count = 0, unable = 0, rejected = 0;
    Solver **class = choose_class(call, context.request->task, &count, &unable);
    Findings **all = lasting(allocate_zeroed((size_t)count, sizeof(Findings *)));
    for (int i = 0; i < count; i++) {
        all[i] = check_solver(context.request, class[i]);
        note("%d of %d: %s: %s", i + 1, count, class[i] -> name,
             verdict_meaning(all[i]->outcome.verdict));
    }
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
    write_csv(call, all, count);
    if (unable)
        note("%d more could not be run here, for want of a toolchain", unable);
    return rejected ? EXIT_FINDING : unable ? EXIT_BAD_CALL : EXIT_WELL;
}

static ExitStatus run(const Call *call) {
    prepare_to_run_programs(option_jobs(call));
    CheckRequest request = read_request(call);
    CheckContext context = {&request, options_to_repeat(call)};
    if (!call->operands[1] == !call->after_dashes[0])
        die("give one program: a source file, or -- and then its command; or several source files");
    if (call->operands[1] && call->operands[2])
        return check_class(call, context);
    Program *program = call->operands[1]
                           ? add_source(call, request.task, call->operands[1])->program
                           : program_from_command(call->after_dashes);
    return check_one(call, context, solver_of_program(program, ROLE_EXACT, NULL, 0));
}

const Command check_command = {
    .name = "check",
    .operands = "PROBLEM (SOURCE... | -- COMMAND...)",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .takes_command = true,
    .summary =
        "Test your own programs, and shrink the input that breaks each.\nSOURCE is C, C++, Python, "
        "Java, JavaScript, Rust, Go or Pascal. This is no sandbox.",
    .example = "joust check camelot solution.cpp",
    .options = {OPTION("format", "F", "the format that it speaks (default: found by trying each)"),
                OPTION("seed", "S", "the seed (default: 1)"),
                OPTION("seconds", "T", "how long to test each program (default: 10)"),
                LIMIT_OPTIONS("of CPU time, for one run of the program (default: 10)"),
                OPTION("input", "FILE", "run only this input"),
                OPTION("shrink", NULL, "and if it fails, shrink it"),
                OPTION("size", "N",
                       "the largest SIZE to give a folder's generator (default: 1000)"),
                OPTION("jobs", "J", "runs at a time (default: one per core)"),
                OPTION("save", "DIR", "where a failing input is saved (default: here)"),
                OPTION("json", NULL, "print one JSON object per program"),
                OPTION("csv", "FILE", "also write the table of programs there"), FOLDER_OPTIONS,
                JUDGING_OPTIONS},
    .run = run,
};
