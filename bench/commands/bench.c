/* joust bench: checks the solvers' answers, times them, and saves the samples. */
#include "bench/benchmark/hyperfine.h"
#include "bench/benchmark/sweeps.h"
#include "bench/commands/choices.h"
#include "bench/commands/configurations.h"
#include "bench/commands/programs.h"
#include "bench/printing/benchmark.h"
#include "bench/results/folder.h"
#include "bench/system/files.h"

#include <string.h>
#include <unistd.h>

/* If --seconds is less than this, only the inputs of --quick are timed. */
#define FULL_PLAN_SECONDS 60.0

static BenchRequest read_request(const Call *call) {
    if (!call->operands[1])
        refuse_options(call, "format", "the built-in variants alone");
    Tasks problems = choose_tasks(call, call->operands[0]);
    Task *first = problems.tasks[0];
    for (char *const *source = call->operands + 1; *source; source++)
        add_source(call, first, *source);
    BenchRequest request = {.tasks = problems.tasks,
                            .task_count = problems.count,
                            .variants = option_text(call, "variant"),
                            .inputs =
                                choose_timed_inputs(call, call->operands[1] || !first->in_process),
                            .baseline = option_text(call, "baseline"),
                            .seconds = option_seconds(call, "seconds", 0),
                            .jobs = option_jobs(call),
                            .limits = choose_limits(call, first)};
    request.limits.seconds = option_seconds(call, "time-limit", first->grading.time.stated);
    request.inputs.quick =
        option_text(call, "quick") || (request.seconds > 0 && request.seconds < FULL_PLAN_SECONDS);
    require_known(problems, VARIANT_NAMES, request.variants);
    if (option_text(call, "config"))
        apply_configurations(option_text(call, "config"), &request);
    require_known(problems, VARIANT_NAMES, request.baseline);
    require_known(problems, FAMILY_NAMES, request.inputs.families);
    require_known(problems, SETTING_NAMES, without_lists(request.inputs.settings));
    if (request.baseline && strchr(request.baseline, ','))
        die("--baseline takes one variant");
    if (request.inputs.file && problems.count > 1)
        die("--input needs the problem that the file is for");
    if (!request.inputs.file)
        task_require_inputs(first);
    if (first->grading.compare)
        task_require_reference(first);
    choose_isa(option_text(call, "isa"));
    return request;
}

/* Gives each chosen program a brief check, which also finds out which format the program
 * uses. */
static void check_programs(const Call *call, BenchRequest *request) {
    Task *task = request->tasks[0];
    CheckRequest brief = choose_trial(call, task, request->inputs.quick ? 0.5 : 1.5);
    brief.limits.seconds = benchmark_budget(request);
    brief.skips_examples =
        /* A package's tests are skipped here, because they are judged while they are timed. */
        task->inputs.origin == FROM_TESTS;
    task_prepare(task);
    for (int i = 0; i < task->solvers.count; i++) {
        Solver *solver = task->solvers.each[i];
        if (!solver->program || solver == task->solvers.reference ||
            !solver_is_chosen(request, solver))
            continue;
        Findings *findings = check_solver(&brief, solver);
        if (verdict_of(&findings->outcome) == VERDICT_CE)
            fputs(solver->program->compile_error, stderr);
        APPEND(request->programs, request->program_count, findings);
    }
}

/* Checks the answers, and then takes all the measurements. Returns false if a built-in variant
 * gives a wrong answer. */
static bool measure(Benchmark *benchmark, const char *staging) {
    note("checking the answers on %d kind%s of input", benchmark->point_count,
         plural((uint64_t)benchmark->point_count));
    if (benchmark->request.inputs.is_for_processes)
        verify_programs(benchmark);
    else if (!verify_in_process(benchmark))
        return false;
    if (benchmark_has_work(benchmark))
        time_rounds(benchmark);
    if (benchmark->request.inputs.is_for_processes)
        settle_rejections(benchmark);
    else if (!timed_answers_were_right(benchmark))
        return false;
    count_all_steps(benchmark);
    count_program_costs(benchmark);
    if (benchmark->file_count == 0 || !benchmark_has_work(benchmark))
        return true;
    if (isatty(STDERR_FILENO))
        print_main_sizes(stderr, benchmark);
    note("timing whole processes on %d file%s", benchmark->file_count,
         plural((uint64_t)benchmark->file_count));
    return time_files(benchmark, staging);
}

/* Returns advice for a solver that was stopped. The size limits only how many items an input
 * has, so another number in it can make even the smallest input slow. */
static const char *advice_after_stop(const Point *point) {
    return point->kind.task->inputs.origin == FROM_DESCRIPTION
               ? ". --time-limit gives it longer, and --set NAME=VALUE makes a number of the input "
                 "smaller"
               : "";
}

static ExitStatus refuse_to_save(const Benchmark *benchmark, const char *folder) {
    if (benchmark->rejection_count > 0) {
        print_summary(benchmark);
        note("nothing was timed, so %s is left as it was", folder);
        return EXIT_FINDING;
    }
    EACH_POINT (point, benchmark)
        EACH_ENTRY (entry, point)
            if (!point->is_startup)
                die("nothing was timed, so %s is left as it was; %s stopped: %s%s", folder,
                    entry->solver->name, entry->stopped, advice_after_stop(point));
    die("nothing was timed, so %s is left as it was: there is no such input", folder);
}

static void say_what_next(const char *folder) {
    char *page = formatted("%s/report.html", folder);
    fflush(stdout);
    fprintf(stderr, "\njoust: saved in %s. To %s: joust report ", folder,
            file_exists(page) ? "replace the earlier run's plots and report there" : "draw it");
    print_shell_word(stderr, folder);
    fputc('\n', stderr);
    free(page);
}

static ExitStatus run(const Call *call) {
    prepare_to_run_programs(option_jobs(call));
    BenchRequest request = read_request(call);
    const char *folder = option_text(call, "out") ? option_text(call, "out") : "results/latest";
    Benchmark *benchmark = request.inputs.is_for_processes ? NULL : benchmark_plan(request);
    results_claim(folder);
    if (request.inputs.is_for_processes) {
        check_programs(call, &request);
        benchmark = benchmark_plan(request);
    }
    char *obstacle = benchmark->file_count > 0 ? hyperfine_obstacle() : NULL;
    if (obstacle) {
        fputs(obstacle, stderr);
        lasting(benchmark->files);
        benchmark->file_count = 0;
    }
    const char *staging = results_stage(folder, benchmark);
    lasting(obstacle);
    if (!measure(benchmark, staging))
        return EXIT_FINDING;
    note_reference_crash(call, request.tasks[0]);
    if (!benchmark_has_work(benchmark))
        return refuse_to_save(benchmark, folder);
    results_commit(folder, staging, benchmark);
    progress_clear();
    if (option_text(call, "all") || !(isatty(STDOUT_FILENO) || option_text(call, "brief")))
        print_timings(benchmark);
    print_summary(benchmark);
    fflush(stdout);
    fputs(obstacle ? obstacle : "", stderr);
    say_what_next(folder);
    return benchmark->rejection_count > 0 ? EXIT_FINDING : EXIT_WELL;
}

const Command bench_command = {
    .name = "bench",
    .operands = "[PROBLEM [SOURCE...]]",
    .most_operands = ANY_NUMBER,
    .summary = "Check the solvers' answers, then time them and save the timings.\nWith your own "
               "programs, or a problem folder, each solver is timed as a whole process.",
    .example = "joust bench duel --variant bitset,closure --family upsets --size 100,500",
    .options =
        {LIST_OPTION("variant", "V,...",
                     "time only these variants (default: those that are meant to be right)"),
         LIST_OPTION("family", "F,...", "time only these families of inputs"),
         LIST_OPTION("size", "N,...", "time inputs of these sizes"),
         LIST_OPTION(
             "set", "NAME=N,...",
             "change a setting of the inputs, or time each value in a list; may be repeated"),
         OPTION("input", "FILE", "time whole processes on this input alone"),
         OPTION("isa", "I",
                "the instruction set: portable, avx2, avx512 or neon (default: this CPU's best)"),
         OPTION("baseline", "V",
                "compare the other variants with this one (default: the textbook one)"),
         OPTION("quick", NULL, "make a short run, which takes seconds instead of minutes"),
         OPTION("seconds", "T",
                "take timings for about this many seconds; if T is under 60, only the smaller "
                "inputs that --quick uses are timed"),
         OPTION("all", NULL, "print every measurement, even on a terminal"),
         OPTION("brief", NULL, "print only the summary, even into a pipe or a file"),
         REPEATED_OPTION(
             "config", "NAME=OPTIONS",
             "time each program with these --cflags, --cc, --cxx or --python; may be repeated"),
         OPTION("seed", "S", "the seed (default: 1)"),
         OPTION("out", "DIR", "the results folder (default: results/latest)"),
         OPTION("format", "F",
                "the judge's format that the programs use (default: found by trying)"),
         LIMIT_OPTIONS("the limit on one run; a solver that passes it gets no larger inputs "
                       "(default: 1.5, or 0.5 for variants timed inside joust; 12 with --size or "
                       "--input; less with --quick)"),
         FOLDER_OPTIONS, JUDGING_OPTIONS},
    .run = run,
};
