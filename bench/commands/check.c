/* joust check: tests someone's program, and hands back the smallest input that breaks it. */
#include "bench/check/verdict.h"
#include "bench/commands/case_file.h"
#include "bench/commands/choices.h"
#include "bench/output/terminal.h"
#include "bench/system/files.h"
#include "bench/system/launcher.h"

#include <string.h>

static Limits choose_limits(const Call *call, const char *problem) {
    Limits limits = {.seconds = option_seconds(call, "time-limit", 10),
                     .memory_bytes = option_number(call, "memory-limit", 1, 1 << 20, 256) << 20};
    const char *given = option_text(call, "files"), *rest = given;
    for (int i = 0; i < 2; i++) {
        ListItem name;
        if (given && (!list_next(&rest, name) || !name[strspn(name, ".")] || strchr(name, '/') ||
                      (i == 1 && (rest || strcmp(name, limits.files[0]) == 0))))
            die("--files takes two different names without folders, as in input.txt,output.txt");
        limits.files[i] =
            given ? formatted("%s", name) : formatted("%s.%s", problem, i ? "out" : "in");
    }
    return limits;
}

static void try_given_input(Checking *checking, const char *path) {
    const Source *source = &checking->source;
    Batch batch = {.problem = source->generator->problem};
    CaseFile input;
    case_file_open(&input, path, batch.problem, source->format);
    bool sent = input.cases.count <= source->judge->most_cases;
    for (void *instance; (instance = case_file_next(&input)); batch_add(&batch, instance))
        sent &= source->judge->sends(instance);
    case_file_close(&input);
    if (!sent)
        note("the %s judge would not send %s, so a right program may fail on it",
             source->format->name, path);
    checking_try(checking, batch);
}

static void try_everything(Checking *checking, int jobs) {
    bool passed = checking_try(checking, inputs_example(&checking->source, 0));
    /* Under a format that is only a guess, a shrunk input would mislead. */
    if (!passed && checking->format_is_a_guess)
        return;
    checking->format_is_a_guess = false;
    for (int i = 1; passed && checking->source.judge->examples[i]; i++)
        passed = checking_try(checking, inputs_example(&checking->source, i));
    if (passed)
        checking_run_streams(checking, jobs);
    if (checking->failing.count > 0)
        checking_shrink(checking);
}

static ExitStatus examine(const Call *call, Checking *checking, int jobs) {
    if (checking->program.compile_error) {
        print_compile_error(call, checking);
        return EXIT_BAD_CALL;
    }
    checking->desk = desk_open(checking->scratch, "main", &checking->program, &checking->limits);
    if (checking->source.format)
        checking->source.judge =
            generator_judge(checking->source.generator, checking->source.format);
    else
        checking_choose_format(checking);
    if (option_text(call, "input"))
        try_given_input(checking, option_text(call, "input"));
    else
        try_everything(checking, jobs);
    if (checking->failing.count > 0) {
        checking_sanitize_failure(checking);
        print_rejection(call, checking);
        return EXIT_FINDING;
    }
    print_acceptance(call, checking);
    return EXIT_WELL;
}

static ExitStatus run(const Call *call) {
    const Generator *generator = choose_problem(call->operands[0]);
    const char *source = call->operands[1];
    if (!source == !call->after_dashes[0])
        die("give one program: a source file, or -- and then its command");
    Checking checking = {.source = {generator,
                                    choose_format(generator->problem, option_text(call, "format")),
                                    .seed = option_seed(call)},
                         .limits = choose_limits(call, generator->problem->name),
                         .seconds = option_seconds(call, "seconds", 10)};
    int jobs = option_jobs(call);
    if (option_text(call, "save"))
        folder_make(option_text(call, "save"));
    launcher_start();
    checking.scratch = scratch_create(NULL);
    checking.program =
        source ? program_from_source(source, option_text(call, "cflags"), checking.scratch)
               : program_from_command(call->after_dashes);
    ExitStatus status = examine(call, &checking, jobs);
    batch_clear(&checking.failing);
    batch_clear(&checking.warned);
    desk_close(&checking.desk);
    program_release(&checking.program);
    free(checking.limits.files[0]);
    free(checking.limits.files[1]);
    return status;
}

const Command check_command = {
    .name = "check",
    .operands = "PROBLEM (SOURCE | -- COMMAND...)",
    .least_operands = 1,
    .most_operands = 2,
    .takes_command = true,
    .summary = "Test your own program, and shrink the input that breaks it.\nSOURCE is C, C++ or "
               "Python; CC and CXX name the compilers. This is no sandbox.",
    .example = "joust check camelot solution.cpp",
    .options = {OPTION("format", "F", "the format that it speaks (default: found by trying each)"),
                OPTION("seed", "S", "the seed (default: 1)"),
                OPTION("seconds", "T", "how long to test (default: 10)"),
                OPTION("time-limit", "SECONDS", "for one run of the program (default: 10)"),
                OPTION("memory-limit", "MB", "for its memory, and its stack (default: 256)"),
                OPTION("input", "FILE", "run only this input"),
                OPTION("cflags", "FLAGS", "more flags for the compiler"),
                OPTION("files", "IN,OUT",
                       "the files that it uses (default: PROBLEM.in,PROBLEM.out)"),
                OPTION("jobs", "J", "runs at a time (default: one per core)"),
                OPTION("save", "DIR", "where a failing input is saved (default: here)"),
                OPTION("json", NULL, "print one JSON object")},
    .run = run,
};
