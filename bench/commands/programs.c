#include "bench/commands/programs.h"

#include "bench/check/counterexample.h"
#include "bench/printing/check.h"
#include "bench/search/remembered.h"
#include "bench/system/files.h"
#include "bench/system/scratch.h"

#include <string.h>

void prepare_to_run_programs(int jobs) {
    launcher_start(jobs);
    scratch_folder();
}

BuildOptions choose_build_options(const Call *call) {
    Words flags = {0};
    if (!words_split_quoted(&flags, option_if_any(call, "cflags")))
        die("--cflags has a quote that is not closed; its value is split as a shell would split "
            "it");
    words_clear(&flags);
    return (BuildOptions){.cflags = option_if_any(call, "cflags"),
                          .python = option_if_any(call, "python")};
}

/* Whether the name is a relative path to a file inside the folder in which the program runs. The
 * path may lead through subfolders. */
static bool is_inner_path(const char *name) {
    char *whole = formatted("/%s/", name);
    bool inner = *name && !strstr(whole, "//") && !strstr(whole, "/../") &&
                 strcmp(path_name(name), ".") != 0;
    free(whole);
    return inner;
}

Limits choose_limits(const Call *call, const Task *task) {
    Limits limits = task->limits;
    limits.seconds = option_seconds(call, "time-limit", limits.seconds);
    limits.memory_bytes = option_number(call, "memory-limit", 1, 1 << 20, limits.memory_bytes >> 20)
                          << 20;
    const char *rest = option_text(call, "files");
    for (int i = 0; option_text(call, "files") && i < 2; i++) {
        const char *name = list_next(&rest);
        if (!name || !is_inner_path(name) ||
            (i == 1 && (rest || strcmp(name, limits.files[0]) == 0)))
            die("--files takes two different relative paths without '..', as in "
                "input.txt,output.txt");
        limits.files[i] = name;
    }
    return limits;
}

CheckRequest choose_check(const Call *call, Task *task, double seconds) {
    CheckRequest request = {.task = task,
                            .format_is_given = option_if_any(call, "format"),
                            .limits = choose_limits(call, task),
                            .seconds = seconds,
                            .most_cases =
                                option_if_any(call, "cases")
                                    ? (uint64_t)option_number(call, "cases", 1, INT64_MAX / 2, 0)
                                    : 0,
                            .shard = option_shard(call),
                            .seed = option_seed(call),
                            .jobs = option_jobs(call)};
    request.kind = request.most_cases ? SEARCH_COUNTED : SEARCH_TIMED;
    /* A timed search has no fixed sequence of inputs that the shards could divide between them.
     * So each shard gets a seed of its own instead. */
    if (request.kind == SEARCH_TIMED) {
        request.seed = request.seed * request.shard.count + request.shard.own;
        request.shard = (Shard){0, 1};
    }
    return request;
}

CheckRequest choose_trial(const Call *call, Task *task, double seconds) {
    CheckRequest request = choose_check(call, task, seconds);
    request.policy = POLICY_TRIAL;
    request.kind = SEARCH_BRIEF;
    return request;
}

void choose_witnesses(CheckRequest *request, bool also_named) {
    const Task *task = request->task;
    Solver **others = NULL;
    request->other_count = 0;
    for (int i = 0; i < task->solvers.count; i++) {
        Solver *solver = task->solvers.each[i];
        if (solver->program && solver->role == ROLE_EXACT &&
            (also_named || !solver->program->options.is_named))
            APPEND(others, request->other_count, solver);
    }
    request->others = others ? lasting(others) : NULL;
}

Solver *add_source(const Call *call, Task *task, const char *source) {
    char *inside = formatted("%s/%s", task->home ? task->home : ".", source);
    Program *program = program_from_source(
        !file_exists(source) && file_exists(inside) ? inside : source, choose_build_options(call));
    free(inside);
    Solver *solver = NULL;
    for (int i = 0; i < task->solvers.count; i++) {
        const Program *own = task->solvers.each[i]->program;
        const char *known_as = task_source_of(task, task->solvers.each[i]);
        if (known_as && (strcmp(own->absolute, program->absolute) == 0 ||
                         (own->origin && is_same_file(known_as, program->absolute))))
            solver = task->solvers.each[i];
    }
    if (!solver) {
        solver = solver_of_program(program, ROLE_EXACT, task->solvers.each, task->solvers.count);
        APPEND(task->solvers.each, task->solvers.count, solver);
    }
    solver->program->options.is_named = true;
    return solver;
}

const Words *options_to_repeat(const Call *call) {
    Words *kept = lasting(allocate_zeroed(1, sizeof *kept));
    const char *names = "time-limit,memory-limit,cflags,files,python,spec,reference,generator,"
                        "checker,validator,interactor,tolerance,ignore-case,exact";
    for (char *name; (name = list_next(&names));) {
        const char *value = option_is_typed(call, name) ? option_if_any(call, name) : NULL;
        if (value && (*value || IS_ONE_OF(name, "ignore-case", "exact")))
            words_take(kept, formatted("--%s", name));
        if (value && *value)
            words_add(kept, value);
    }
    return kept;
}

/* Returns the folder for saved inputs, or NULL for the current folder. joust writes nothing into
 * a problem's folder unless asked to, so if that is the current folder, it uses a temporary one. */
static const char *place_to_save(const Call *call, const Task *task) {
    char *here = realpath(".", NULL), *folder = task->home ? realpath(task->home, NULL) : NULL;
    bool in_folder = here && folder && strcmp(here, folder) == 0;
    free(here);
    free(folder);
    return option_if_any(call, "save") || !in_folder ? option_if_any(call, "save")
                                                     : temporary_folder();
}

static char *save_reference_crash(const Call *call, const Task *task) {
    char *input = oracle_crash_input(task);
    char *path =
        input ? counterexample_save(place_to_save(call, task), task->solvers.reference->name, input)
              : NULL;
    free(input);
    return path;
}

void note_reference_crash(const Call *call, const Task *task) {
    char *path = save_reference_crash(call, task);
    fflush(stdout);
    print_reference_crash(stderr, task, path);
    free(path);
}

void save_findings(const Call *call, const CheckRequest *request, Findings *findings,
                   const char *name) {
    const char *folder = place_to_save(call, request->task);
    if (findings->input && request->input_paths.count && !request->shrinks_input)
        findings->saved_as = copy_text(findings->input_name);
    else if (findings->input)
        findings->saved_as = counterexample_save(folder, name, findings->input);
    bool is_vouched_for = !request->input_paths.count || task_can_validate(findings->task);
    if (findings->input && is_vouched_for && findings->format_state == FORMAT_KNOWN &&
        !findings->runs)
        remember_input(findings->task, findings->solver, findings->input);
    if (findings->flawed_input)
        findings->warning_saved_as = warning_input_save(folder, name, findings->flawed_input);
    findings->crash_saved_as = save_reference_crash(call, findings->task);
}

static const Call *faulting_call;

static void report_fault(const Task *task, const Program *culprit, const char *input,
                         const char *message) {
    char *name = path_stem(program_name(culprit));
    char *path =
        input ? counterexample_save(place_to_save(faulting_call, task), name, input) : NULL;
    if (path)
        note("the input is saved as %s", path);
    if (option_if_any(faulting_call, "json"))
        print_fault_json(task, culprit, input, path, message);
    free(name);
    free(path);
}

void report_faults_of(const Call *call, Task *task) {
    faulting_call = call;
    task->report_fault = report_fault;
}
