#include "bench/commands/programs.h"

#include "bench/check/counterexample.h"
#include "bench/system/files.h"
#include "bench/system/scratch.h"

#include <string.h>

void prepare_to_run_programs(int jobs) {
    launcher_start(jobs);
    scratch_folder();
}

BuildOptions choose_build_options(const Call *call) {
    return (BuildOptions){option_if_any(call, "cflags"), option_if_any(call, "python"), false};
}

/* It may have folders, but must stay inside the program's own. */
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
        ListItem name;
        if (!list_next(&rest, name) || !is_inner_path(name) ||
            (i == 1 && (rest || strcmp(name, limits.files[0]) == 0)))
            die("--files takes two different relative paths without '..', as in "
                "input.txt,output.txt");
        limits.files[i] = lasting(copy_text(name));
    }
    return limits;
}

CheckRequest choose_check(const Call *call, Task *task, double seconds) {
    return (CheckRequest){.task = task,
                          .format_is_given = option_if_any(call, "format"),
                          .limits = choose_limits(call, task),
                          .seconds = seconds,
                          .seed = option_seed(call),
                          .jobs = option_jobs(call)};
}

Solver *add_source(const Call *call, Task *task, const char *source) {
    char *inside = formatted("%s/%s", task->path, source);
    Program *program = program_from_source(
        task->folder && !file_exists(source) && file_exists(inside) ? inside : source,
        choose_build_options(call));
    free(inside);
    Solver *solver = NULL;
    for (int i = 0; i < task->solver_count; i++) {
        const Program *own = task->solvers[i]->program;
        if (own && own->absolute && strcmp(own->absolute, program->absolute) == 0)
            solver = task->solvers[i];
    }
    if (!solver) {
        solver = solver_of_program(program, ROLE_EXACT, task->solvers, task->solver_count);
        APPEND(task->solvers, task->solver_count, solver);
    }
    solver->program->options.is_named = true;
    return solver;
}

const Words *options_to_repeat(const Call *call) {
    Words *kept = lasting(allocate_zeroed(1, sizeof *kept));
    const char *names = "time-limit,memory-limit,cflags,files,python,spec,reference,generator,"
                        "checker,validator,tolerance,ignore-case";
    for (ListItem name; list_next(&names, name);) {
        const char *value = option_if_any(call, name);
        if (value && (*value || strcmp(name, "ignore-case") == 0))
            words_take(kept, formatted("--%s", name));
        if (value && *value)
            words_add(kept, value);
    }
    return kept;
}

/* Nothing is written into a problem's folder unasked, even when it is the current one. */
static const char *place_to_save(const Call *call, const Task *task) {
    char *here = realpath(".", NULL), *folder = task->folder ? realpath(task->path, NULL) : NULL;
    bool in_folder = here && folder && strcmp(here, folder) == 0;
    free(here);
    free(folder);
    return option_text(call, "save") || !in_folder ? option_text(call, "save") : temporary_folder();
}

void save_findings(const Call *call, const CheckRequest *request, Findings *findings,
                   const char *name) {
    const char *folder = place_to_save(call, request->task);
    if (findings->input && request->input_path && !request->shrinks_input)
        findings->saved_as = copy_text(request->input_path);
    else if (findings->input)
        findings->saved_as = counterexample_save(folder, name, findings->input);
    if (findings->warned_input)
        findings->warning_saved_as = counterexample_save(folder, name, findings->warned_input);
}
