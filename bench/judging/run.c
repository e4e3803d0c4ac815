#include "bench/judging/run.h"

#include "bench/output/terminal.h"
#include "bench/system/clock.h"
#include "bench/system/files.h"
#include "bench/system/installation.h"
#include "bench/system/scratch.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct {
    char *input, *output_file, *standard_output, *output_path;
} Paths;

/* Links what a command names in the current folder, so that relative paths work in another. */
static void link_named_paths(const Program *program, const char *const reserved[2]) {
    /* Split again, for the paths inside the script of `sh -c`. */
    Words named = {0};
    for (int i = 0; i < program->typed.count; i++) {
        words_add(&named, program->typed.words[i]);
        words_split(&named, program->typed.words[i]);
    }
    char *here = realpath(".", NULL);
    for (int i = 0; here && i < named.count; i++) {
        char *name = named.words[i];
        while (strncmp(name, "./", 2) == 0)
            name += 2;
        name[strcspn(name, "/")] = '\0';
        bool is_reserved = false;
        for (int j = 0; j < 2; j++)
            is_reserved |=
                !strncmp(reserved[j], name, strlen(name)) && strchr("/", reserved[j][strlen(name)]);
        if (!*name || !file_exists(name) || is_reserved)
            continue;
        char *target = formatted("%s/%s", here, name);
        char *link = formatted("%s/%s", program->workspace, name);
        if (symlink(target, link) != 0 && errno != EEXIST)
            die("cannot link %s into the scratch folder: %s", name, strerror(errno));
        free(target);
        free(link);
    }
    free(here);
    words_clear(&named);
}

const char *program_workspace(Program *program) {
    static int made;
    if (program->runner != getpid()) {
        program->runner = getpid();
        program->warm.id = 0;
        free(program->workspace);
        program->workspace = formatted("%s/run-%ld-%d", scratch_folder(), (long)getpid(), ++made);
    }
    return program->workspace;
}

/* A folder on the way may be a link to one of the user's, which nothing may be written into. */
static char *path_in_workspace(const char *workspace, const char *name) {
    char *path = formatted("%s/%s", workspace, name);
    for (char *slash = path + strlen(workspace); (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        unlink(path);
        folder_make(path);
        *slash = '/';
    }
    return path;
}

static Paths prepare_files(Program *program, const char *input, Limits limits) {
    const char *workspace = program_workspace(program);
    const char *files[2] = {program->own_files[0] ? program->own_files[0] : limits.files[0],
                            program->own_files[1] ? program->own_files[1] : limits.files[1]};
    if (!is_folder(workspace)) {
        remove_tree(workspace);
        folder_make(workspace);
        link_named_paths(program, files);
    }
    Paths paths = {path_in_workspace(workspace, files[0]), path_in_workspace(workspace, files[1]),
                   formatted("%s.stdout", workspace), formatted("%s.output", workspace)};
    file_write(paths.input, input);
    remove_tree(paths.output_file);
    remove_tree(paths.output_path);
    return paths;
}

/* An allocation too large to be granted never shows in the resident memory. */
static bool says_out_of_memory(const char *errors) {
    static const char *const signs[] = {"std::bad_alloc", "MemoryError", "out of memory",
                                        "memory allocation of", "Runtime error 203"};
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        if (strstr(errors, signs[i]))
            return true;
    return false;
}

static Verdict verdict_of(const Exit *ending, const Launch *request, size_t output_bytes) {
    if (request->memory_bytes && ending->peak_bytes > request->memory_bytes)
        return VERDICT_MLE;
    if ((int64_t)output_bytes >= request->output_bytes ||
        (WIFSIGNALED(ending->status) && WTERMSIG(ending->status) == SIGXFSZ))
        return VERDICT_OLE;
    if (ending->timed_out)
        return VERDICT_TLE;
    if (ending->status != 0)
        return says_out_of_memory(ending->errors) ? VERDICT_MLE : VERDICT_RE;
    return VERDICT_AC;
}

/* A zero byte would end the text early and hide what follows it. */
static char *read_output(const Paths *paths, size_t most, size_t *size) {
    char *text = file_read(paths->output_file, most, size);
    if (!text && (text = file_read(paths->output_path, most, size)) && *size == 0) {
        free(text);
        text = NULL;
    }
    text = text ? text : file_read(paths->standard_output, most, size);
    for (char *zero = text; zero && (zero = memchr(zero, 0, *size - (size_t)(zero - text)));)
        *zero = '?';
    return text ? text : copy_text("");
}

/* False if there is no warm interpreter to be had. */
static bool run_warm(Program *program, const Launch *request, const Words *arguments,
                     Exit *ending) {
    if (!program->warm.id) {
        char *server = installation_find("warm_start.py");
        if (!server)
            return false;
        Words command = {0};
        words_add_all(&command, &program->tool);
        words_take(&command, server);
        words_add(&command, program->absolute);
        words_add(&command, request->input);
        words_add(&command, request->output);
        Launch start = *request;
        start.command = &command;
        start.seconds = 0;
        coprocess_start(&program->warm, &start);
        words_clear(&command);
    }
    Buffer line;
    FILE *out = buffer_open(&line);
    for (int i = 0; arguments && i < arguments->count; i++)
        fprintf(out, "\t%s", arguments->words[i]);
    remove_tree(request->output);
    double start = now();
    const char *reply =
        coprocess_ask(&program->warm, "%g%s\n", request->seconds, buffer_close(&line));
    free(line.bytes);
    *ending = (Exit){.seconds = now() - start, .errors = ""};
    char *rest = "";
    ending->status = reply ? (int)strtol(reply, &rest, 10) : 0;
    /* When a fork ends, its CPU time includes its earlier runs. */
    ending->cpu_seconds = MIN(strtod(rest, NULL), ending->seconds);
    ending->timed_out = WIFSIGNALED(ending->status) && WTERMSIG(ending->status) == SIGALRM;
    return reply;
}

static Words environment_for(const Paths *paths, Start start) {
    Words environment = {0};
    words_add(&environment, "ONLINE_JUDGE=1");
    words_add(&environment, "PYTHONDONTWRITEBYTECODE=1");
    words_take(&environment, formatted("OUTPUT_PATH=%s", paths->output_path));
    if (start == START_SANITIZED)
        words_add(&environment, "ASAN_OPTIONS=detect_leaks=0");
    return environment;
}

Execution run_program(Program *program, const char *input, const Words *arguments, Limits limits,
                      Start start) {
    const int64_t usual_stack = INT64_C(1) << 30;
    Paths paths = prepare_files(program, input, limits);
    Words command = program_command(program, limits.memory_bytes, start == START_SANITIZED);
    Words environment = environment_for(&paths, start);
    if (arguments)
        words_add_all(&command, arguments);
    int64_t spare = program->language ? (int64_t)program->language->spare_megabytes << 20 : 0;
    Launch request = {.command = &command,
                      .environment = &environment,
                      .folder = program->workspace,
                      .input = paths.input,
                      .output = paths.standard_output,
                      .seconds = limits.seconds,
                      .memory_bytes = start == START_SANITIZED || !limits.memory_bytes
                                          ? 0
                                          : limits.memory_bytes + spare,
                      .stack_bytes = limits.memory_bytes ? limits.memory_bytes : usual_stack,
                      .output_bytes = limits.output_bytes};

    Execution run = {0};
    if (start == START_WARM && program->language == python_language && !program->starts_fresh) {
        run.was_warm = run_warm(program, &request, arguments, &run.ending);
        program->starts_fresh = !run.was_warm;
    }
    if (!run.was_warm)
        run.ending = launch(&request);
    if (run.ending.start_error)
        die("cannot run %s: %s", command.words[0], strerror(run.ending.start_error));
    size_t size = 0;
    run.output = read_output(&paths, (size_t)limits.output_bytes, &size);
    run.verdict = verdict_of(&run.ending, &request, size);
    words_clear(&command);
    words_clear(&environment);
    free(paths.input);
    free(paths.output_file);
    free(paths.standard_output);
    free(paths.output_path);
    return run;
}

char *describe_ending(Verdict verdict, Exit ending, Limits limits) {
    if (verdict == VERDICT_TLE && ending.slept)
        return formatted("it slept or waited, and was stopped after %g s", 2 * limits.seconds + 1);
    if (verdict == VERDICT_TLE)
        return formatted("%g s", limits.seconds);
    if (verdict == VERDICT_MLE && !limits.memory_bytes)
        return copy_text("out of memory");
    if (verdict == VERDICT_MLE || verdict == VERDICT_OLE)
        return formatted(
            "%g MB", megabytes(verdict == VERDICT_MLE ? limits.memory_bytes : limits.output_bytes));
    if (WIFSIGNALED(ending.status))
        return copy_text(strsignal(WTERMSIG(ending.status)));
    return formatted("exit status %d", WEXITSTATUS(ending.status));
}
