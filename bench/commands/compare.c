/* joust compare: times two builds of joust, or two programs, in turn. It can also compare two
 * results folders, which it leaves to scripts/compare.py. */
#include "bench/commands/choices.h"
#include "bench/commands/programs.h"
#include "bench/printing/benchmark.h"
#include "bench/system/coprocess.h"
#include "bench/system/files.h"
#include "bench/timing/subjects.h"

#include <string.h>
#include <unistd.h>

enum { USUAL_SECONDS = 30 };

/* The default of --threshold when memory is compared. */
#define MEMORY_PERCENT 10.0

/* How long each program is checked before it is timed. */
#define CHECKING_SECONDS 1.5

/* What is compared: two results folders, two builds of joust, or two source files. */
typedef enum { OF_RUNS, OF_BUILDS, OF_PROGRAMS } Kind;

static Kind kind_of(const char *path) {
    if (is_folder(path))
        return OF_RUNS;
    if (language_of(path))
        return OF_PROGRAMS;
    return access(path, X_OK) == 0 ? OF_BUILDS : OF_RUNS;
}

/* Checks each of the two programs on small inputs, with the other as its witness. Exits unless
 * both pass. */
static void check_programs(const Call *call, PairRequest *request) {
    Task *task = request->tasks[0];
    if (!task->in_process && !request->inputs.file)
        task_require_inputs(task);
    for (int i = 0; i < 2; i++) {
        request->programs[i] = add_source(call, task, call->operands[i]);
        task_build(task, request->programs[i]->program, "the program");
    }
    for (int i = 0; i < 2; i++) {
        CheckRequest brief = choose_trial(call, request->tasks[0], CHECKING_SECONDS);
        brief.format_is_given |= i > 0;
        brief.others = &request->programs[1 - i];
        brief.other_count = 1;
        Findings *findings = check_solver(&brief, request->programs[i]);
        request->tasks[0] = findings->task;
        request->limits = brief.limits;
        if (was_accepted(findings))
            continue;
        save_findings(call, &brief, findings, findings->solver->name);
        note("nothing is timed: %s does not pass a short check (%s)%s%s", call->operands[i],
             decision_meaning(decision_on(&findings->outcome)),
             findings->saved_as ? "; the input is saved as " : "",
             findings->saved_as ? findings->saved_as : "");
        exit(EXIT_FINDING);
    }
}

static void choose_timed_parts(PairRequest *request) {
    Solver *marked[2] = {marked_solver(request->programs[OLD]),
                         marked_solver(request->programs[NEW])};
    if (!marked[OLD] != !marked[NEW])
        note("only the %s version has joust:start and joust:stop, so both are timed as a whole",
             marked[OLD] ? "old" : "new");
    for (int i = 0; i < 2; i++)
        request->timed[i] = marked[OLD] && marked[NEW] ? marked[i] : request->programs[i];
}

static Criterion choose_criterion(const Call *call) {
    static const char *const names[] = {"time", "steps", "memory"};
    const char *given = option_text(call, "by");
    for (Criterion by = BY_TIME; by <= BY_MEMORY; by++)
        if (!given || strcmp(given, names[by]) == 0)
            return by;
    die("--by takes time, steps or memory, not '%s'", given);
}

/* Counts the steps, and prints the results. The plain table is printed before the counting
 * unless it needs the steps, since counting takes a while. */
static void count_and_print(const Call *call, const PairRequest *request,
                            PairComparison *comparison) {
    bool is_json = option_text(call, "json"), is_markdown = option_text(call, "markdown");
    bool prints_times_first = !is_json && !is_markdown && request->by != BY_STEPS;
    if (prints_times_first)
        print_pairs(request, comparison);
    fflush(stdout);
    if (request->programs[NEW])
        count_rows(request, comparison);
    for (int i = 0; request->by == BY_STEPS && i < comparison->count; i++)
        if (comparison->rows[i].not_counted)
            die("cannot compare by steps: %s", comparison->rows[i].not_counted);
    if (is_json)
        print_pairs_json(request, comparison);
    else if (is_markdown)
        print_pairs_markdown(request, comparison);
    else if (!prints_times_first)
        print_pairs(request, comparison);
    if (!is_json)
        print_pair_counts(request, comparison);
}

static ExitStatus status_of(const PairRequest *request, const PairComparison *comparison) {
    int compared = 0;
    for (int i = 0; i < comparison->count; i++) {
        if (is_finding(request, &comparison->rows[i]))
            return EXIT_FINDING;
        compared += comparison->rows[i].state == ROW_TIMED;
    }
    if (compared == 0)
        die("nothing was timed: the two cannot both run any of those rows");
    return EXIT_WELL;
}

static ExitStatus run(const Call *call) {
    char *const *paths = call->operands;
    Kind kind = kind_of(paths[0]);
    if (kind != kind_of(paths[1]))
        die("%s and %s are not of one kind; compare two sources, two builds, or two results "
            "folders",
            paths[0], paths[1]);
    Criterion by = choose_criterion(call);
    if (option_text(call, "json"))
        refuse_options(call, "markdown", "--json");
    if (kind == OF_BUILDS && by != BY_TIME)
        die("two builds are compared only by time; for steps or memory, run `joust bench` with "
            "each "
            "and compare the two folders");
    if (kind != OF_PROGRAMS)
        refuse_options(call, "input,format,time-limit,memory-limit,files,cflags,python",
                       kind == OF_RUNS ? "results folders" : "builds of joust");
    if (kind == OF_RUNS) {
        refuse_options(call,
                       "variant,family,size,set,seconds,seed,spec,generator,validator,interactor,"
                       "reference,checker,tolerance,ignore-case,exact",
                       "results folders");
        if (paths[2])
            die("unexpected '%s': two results folders are compared whole", paths[2]);
        run_script("compare.py", call, paths);
    }
    int jobs = kind == OF_PROGRAMS ? option_jobs(call) : 0;
    /* The two programs are timed on one core, but their steps are counted on all cores. */
    if (kind == OF_PROGRAMS) {
        refuse_options(call, "variant", "two sources");
        launcher_start_for_workers(jobs);
        stay_on_one_core();
    }
    prepare_to_run_programs(jobs);
    if (kind == OF_BUILDS && paths[2])
        choose_problem(paths[2]);
    Tasks problems = choose_tasks(call, problem_named_in(call));
    PairRequest request = {
        .paths = {lasting(realpath(paths[0], NULL)), lasting(realpath(paths[1], NULL))},
        .tasks = problems.tasks,
        .task_count = problems.count,
        .variants = option_text(call, "variant"),
        .inputs = choose_timed_inputs(call, kind == OF_PROGRAMS),
        .seconds = option_seconds(call, "seconds", USUAL_SECONDS),
        .threshold = option_real(call, "threshold", 0, 1e6,
                                 by == BY_MEMORY ? MEMORY_PERCENT : 100 * USUAL_THRESHOLD) /
                     100,
        .by = by,
        .jobs = jobs};
    require_known(problems, VARIANT_NAMES, request.variants);
    require_known(problems, FAMILY_NAMES, request.inputs.families);
    require_known(problems, SETTING_NAMES, request.inputs.settings);
    if (kind == OF_PROGRAMS) {
        check_programs(call, &request);
        choose_timed_parts(&request);
    }
    PairComparison comparison = (kind == OF_BUILDS ? compare_builds : compare_programs)(&request);
    count_and_print(call, &request, &comparison);
    return status_of(&request, &comparison);
}

const Command compare_command = {
    .name = "compare",
    .operands =
        "(OLD_SOURCE NEW_SOURCE [PROBLEM] | OLD_JOUST NEW_JOUST [PROBLEM] | OLD_DIR NEW_DIR)",
    .least_operands = 2,
    .most_operands = 3,
    .problem_at = 2,
    .summary = "Say what is faster or slower in one program, build or run than in another.\nExit "
               "status 1 means a clear slowdown, or a version that fails.",
    .example = "joust compare old.cpp new.cpp sums --family uniform",
    .options = {OPTION("threshold", "PERCENT",
                       "the smallest change that counts (default: 2; but 10 for memory, and 15 for "
                       "times when two results folders are compared)"),
                OPTION("by", "WHAT",
                       "what decides the exit status: time, steps (machine instructions) or memory "
                       "(default: time)"),
                OPTION("input", "FILE", "for sources: compare them on this input alone"),
                OPTION("markdown", NULL, "print the table in Markdown, as for a pull request"),
                OPTION("json", NULL, "print one JSON object per measurement"),
                LIST_OPTION("variant", "V,...", "for builds of joust: compare only these variants"),
                LIST_OPTION("family", "F,...", "compare only on these families of inputs"),
                LIST_OPTION("size", "N,...", "compare on inputs of these sizes"),
                LIST_OPTION("set", "NAME=N", "change a setting of the families; may be repeated"),
                OPTION(
                    "seconds", "T",
                    "stop timing after about this long, even if a result is unclear (default: 30)"),
                OPTION("seed", "S", "the seed (default: 1)"),
                OPTION("format", "F",
                       "the judge's format that the programs use (default: found by trying)"),
                LIMIT_OPTIONS("the limit on one run of a program (default: 10)"), FOLDER_OPTIONS,
                JUDGING_OPTIONS},
    .run = run,
};
