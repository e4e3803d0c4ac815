#include "bench/judging/run.h"

#include "bench/judging/server.h"
#include "bench/judging/trace.h"
#include "bench/judging/workspace.h"
#include "bench/output/terminal.h"
#include "bench/system/clock.h"
#include "bench/system/dialogue.h"
#include "bench/system/files.h"
#include "bench/system/processes.h"

#include <math.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

/* Environment variables that are removed, because the user's settings could make a program behave
 * as it would on no judge. */
#define USERS_VARIABLES                                                                            \
    "LANGUAGE JAVA_TOOL_OPTIONS _JAVA_OPTIONS JDK_JAVA_OPTIONS NODE_OPTIONS FORCE_COLOR "          \
    "PYTHONOPTIMIZE PYTHONINSPECT PYTHONWARNINGS PYTHONIOENCODING PYTHONINTMAXSTRDIGITS "          \
    "PYTHONDEVMODE PYTHONUNBUFFERED PYTHONHASHSEED PYTHONVERBOSE PYTHONSAFEPATH MALLOC_PERTURB_ "  \
    "RUST_BACKTRACE JOUST_SERVE JOUST_MAY_SHARE_GLOBALS JOUST_TRACE"
#define JUDGES_VARIABLES "ONLINE_JUDGE=1 LC_ALL=C.UTF-8 TZ=UTC PYTHONDONTWRITEBYTECODE=1"
#define SANITIZER_VARIABLES                                                                        \
    "UBSAN_OPTIONS=print_stacktrace=%d:symbolize=%d "                                              \
    "ASAN_OPTIONS=symbolize=%d:malloc_fill_byte=%d:"                                               \
    "max_malloc_fill_size=67108864:detect_leaks=0:handle_abort=1:alloc_dealloc_mismatch=0:"        \
    "new_delete_type_mismatch=0:detect_stack_use_after_return=0"

/* A server may take this long to start, on top of its first run's limit. */
#define STARTING_SECONDS 1.0
/* A server that starts faster than this is restarted more often (see is_due_a_restart). */
#define QUICK_START_SECONDS 0.1

/* An input this large is emptied from the working folder after the run. When many programs are
 * timed in turn, they must not each keep a copy of it. */
enum { LARGE_INPUT_BYTES = 1 << 14 };

typedef struct Runner {
    pid_t owner;
    Workspace workspace;
    Server servers[BUILD_KINDS];
    /* For Python's server: the runs left until it is restarted, and the runs that the next server
     * will get. */
    double runs_left, runs_per_start;
    bool may_be_silent; /* a run with an ordinary start has also printed nothing */
} Runner;

typedef struct {
    Program *program;
    const char *input;
    const Words *arguments;
    Limits limits;
    RunPurpose purpose;
    BuildKind build;
    Words command, environment;
} Run;

void program_rest(Program *program) {
    if (!program->runner || program->runner->owner != getpid())
        return;
    for (int i = 0; i < BUILD_KINDS; i++)
        server_end(&program->runner->servers[i]);
    workspace_close(&program->runner->workspace);
}

const char *program_workspace(const Program *program) {
    return program->runner->workspace.path;
}

/* A worker cannot use the folder and the servers of the process that it was forked from. */
static Runner *runner_with_input(const Run *run) {
    Program *program = run->program;
    if (!program->runner || program->runner->owner != getpid())
        program->runner = lasting(duplicate(&(Runner){.owner = getpid()}, 1, sizeof(Runner)));
    Workspace *workspace = &program->runner->workspace;
    const char *files[2] = {program->own_files[0] ? program->own_files[0] : run->limits.files[0],
                            program->own_files[1] ? program->own_files[1] : run->limits.files[1]};
    if (!workspace_serves(workspace, files)) {
        program_rest(program);
        workspace_open(workspace, files, &program->typed,
                       program->sees_own_folder ? program->origin : NULL);
    }
    workspace_put_input(workspace, run->input);
    return program->runner;
}

static int64_t memory_allowed(const Run *run) {
    const Language *language = run->program->language;
    if (run->build != BUILD_PLAIN || !run->limits.memory_bytes)
        return 0;
    return run->limits.memory_bytes + (language ? (int64_t)language->spare_megabytes << 20 : 0);
}

static void run_release(Run *run) {
    words_clear(&run->command);
    words_clear(&run->environment);
}

/* Whether the runs in a server may share the program's constructed globals. They may not if the
 * source reads a clock, a source of random numbers or a new address, since a global may hold a seed
 * or a starting time, which must be new in each run. */
static bool may_share_globals(const Program *program) {
    static const char *const signs[] = {"::now",         "time(",   "clock(", "timeofday", "rdtsc",
                                        "random_device", "urandom", "getpid", "new char",  NULL};
    return program->language == cpp_language && !source_has_any(program, signs);
}

static Launch launch_for(Run *run, bool serves) {
    const int64_t usual_stack = INT64_C(1) << 30;
    const Workspace *workspace = &run->program->runner->workspace;
    Limits limits = run->limits;
    run_release(run);
    run->command = program_command(run->program, run->build, serves, limits.memory_bytes);
    words_add_all(&run->command, run->arguments);
    words_split(&run->environment, USERS_VARIABLES " " JUDGES_VARIABLES);
    words_take(&run->environment, formatted("OUTPUT_PATH=%s/" OUTPUT_PATH_NAME, workspace->path));
    bool explains = run->purpose == RUN_EXPLAINED || run->build == BUILD_PLAIN;
    char *sanitizing = formatted(SANITIZER_VARIABLES, explains, explains, explains,
                                 run->build == BUILD_ZEROED ? 0 : 0xbe);
    words_split(&run->environment, sanitizing);
    free(sanitizing);
    if (run->purpose == RUN_EXPLAINED) /* for an overflow inside Rust's library, as in a sum */
        words_add(&run->environment, "RUST_BACKTRACE=1");
    if (serves)
        words_add(&run->environment, "JOUST_SERVE=1");
    bool may_share = serves && may_share_globals(run->program);
    if (may_share)
        words_add(&run->environment, "JOUST_MAY_SHARE_GLOBALS=1");
    if (run->build == BUILD_TRACED && (serves || program_has_sanitizers(run->program)))
        trace_add_variables(&run->environment);
    /* A server and its run may share the program's globals, which then count in both. The run's
     * own peak is held to the real limit when it ends. */
    int64_t processes = may_share ? 2 : 1;
    return (Launch){.command = &run->command,
                    .environment = &run->environment,
                    .folder = workspace->path,
                    .input = workspace->input_path,
                    .seconds = serves ? 0 : limits.seconds,
                    .overrun = limits.overrun,
                    .deadline = serves ? 0 : limits.deadline,
                    .memory_bytes = processes * memory_allowed(run),
                    .stack_bytes = limits.memory_bytes ? limits.memory_bytes : usual_stack,
                    .output_bytes = limits.output_bytes};
}

/* An allocation too large to be granted never shows in the resident memory. */
static bool says_out_of_memory(const char *errors) {
    static const char *const signs[] = {"std::bad_alloc",    "MemoryError",
                                        "out of memory",     "memory allocation of",
                                        "Runtime error 203", NULL};
    return contains_any(errors, signs);
}

/* When one thread crashes, Java, Python and Rust report the crash and go on. Each such report
 * begins a line. */
static bool says_thread_crashed(const char *errors) {
    static const char *const signs[] = {"Exception in thread ",
                                        "Exception ignored in thread started by",
                                        "Unhandled exception in thread started by"};
    for (const char *line = errors; line;
         line = strchr(line, '\n') ? strchr(line, '\n') + 1 : NULL) {
        for (size_t i = 0; i < COUNT_OF(signs); i++)
            if (strncmp(line, signs[i], strlen(signs[i])) == 0)
                return true;
        if (strncmp(line, "thread '", strlen("thread '")) == 0 && strstr(line, " panicked at "))
            return true;
    }
    return false;
}

static RunEnd end_of(const Exit *ending, const Run *run, size_t output_bytes) {
    if (memory_allowed(run) && ending->peak_bytes > memory_allowed(run))
        return END_OUT_OF_MEMORY;
    if ((int64_t)output_bytes >= run->limits.output_bytes ||
        (WIFSIGNALED(ending->status) && WTERMSIG(ending->status) == SIGXFSZ))
        return END_TOO_MUCH_OUTPUT;
    if (ending->timed_out)
        return END_OUT_OF_TIME;
    if (ending->status != 0)
        return says_out_of_memory(ending->errors) ? END_OUT_OF_MEMORY : END_CRASHED;
    return says_thread_crashed(ending->errors) ? END_THREAD_CRASHED : END_WELL;
}

/* The result takes ownership of `output`. Zero bytes in the output become '?', since they would end
 * the text early and hide what follows. */
static Execution execution_of(const Run *run, Exit ending, char *output, size_t size) {
    for (char *zero = output; output && (zero = memchr(zero, 0, size - (size_t)(zero - output)));)
        *zero = '?';
    return (Execution){.end = end_of(&ending, run, size),
                       .ending = ending,
                       .output = output ? output : copy_text("")};
}

static void require_started(const Run *run, Exit ending) {
    if (ending.start_error)
        die("cannot run %s: %s", run->command.words[0], strerror(ending.start_error));
}

static Execution run_fresh(Run *run) {
    const Workspace *workspace = &runner_with_input(run)->workspace;
    Launch request = launch_for(run, false);
    char *printed = formatted("%s.stdout", workspace->path);
    request.output = printed;
    Exit ending = launch(&request);
    require_started(run, ending);
    size_t most = (size_t)run->limits.output_bytes, size = 0;
    char *output = workspace_output(workspace, most, &size);
    output = output ? output : file_read(printed, most, &size);
    remove(printed);
    free(printed);
    if (strnlen(run->input, LARGE_INPUT_BYTES) == LARGE_INPUT_BYTES)
        workspace_drop_input(workspace);
    Execution execution = execution_of(run, ending, output, size);
    execution.was_judged = run->build == BUILD_PLAIN;
    return execution;
}

static double starting_seconds;

double seconds_starting_servers(void) {
    return starting_seconds;
}

/* Python picks a random seed for its hashes when it starts, and a program's output may depend on
 * that seed. The server is restarted now and then, so that the program meets many seeds. The gaps
 * between restarts grow, but more slowly if the server starts quickly. */
static bool is_due_a_restart(const Run *run, Runner *runner) {
    return run->program->language == python_language && run->program->options.is_named &&
           run->build == BUILD_PLAIN && --runner->runs_left < 0;
}

/* Runs the program in its server. The result's output is NULL if the server stopped working. */
static Execution run_served(Run *run) {
    Runner *runner = runner_with_input(run);
    Server *server = &runner->servers[run->build];
    double seconds = run->limits.seconds;
    if (is_due_a_restart(run, runner) || server->argument_count != run->arguments->count)
        server_end(server);
    bool is_new = !server->process.supervisor;
    double start = now();
    if (is_new) {
        server_start(server, launch_for(run, true), run->arguments);
        seconds += run->program->language->is_c_family ? 0 : MIN(seconds, STARTING_SECONDS);
    }
    double left = run->limits.deadline > 0 ? run->limits.deadline - now() : INFINITY;
    Exit ending;
    Execution execution = {0};
    if (server_run(server, run->arguments, MIN(seconds, left), &ending)) {
        size_t most = (size_t)run->limits.output_bytes, size = 0;
        char *output = workspace_output(&runner->workspace, most, &size);
        output = output ? output : server_output(server, most, &size);
        ending.was_cut = ending.timed_out && left < seconds;
        execution = execution_of(run, ending, output, size);
    }
    if (is_new && run->build == BUILD_PLAIN) {
        double taken = now() - start;
        starting_seconds += MIN(taken, STARTING_SECONDS / 2);
        runner->runs_left = runner->runs_per_start;
        runner->runs_per_start =
            (taken < QUICK_START_SECONDS ? 2.5 : 4) * runner->runs_per_start + 1;
    }
    if (!execution.output || ending.timed_out)
        server_end(server);
    return execution;
}

/* Which ends of a run in a server (server.h) are taken as the program's own. After any other end
 * the run is made again with an ordinary start, since the server may be at fault. */
typedef enum {
    NOT_SERVED,     /* the run always has an ordinary start */
    BELIEVE_OUTPUT, /* a good end with some output, or a time-out */
    BELIEVE_STATUS, /* an exit with any status, or a time-out */
    BELIEVE_ANY_END
} Serving;

static const struct {
    BuildKind build;
    Serving serving;
} ways_to_run[] = {[RUN_JUDGED] = {.build = BUILD_PLAIN, .serving = NOT_SERVED},
                   [RUN_QUICK] = {.build = BUILD_PLAIN, .serving = BELIEVE_OUTPUT},
                   [RUN_QUICK_STATUS] = {.build = BUILD_PLAIN, .serving = BELIEVE_STATUS},
                   [RUN_TRACED] = {.build = BUILD_TRACED, .serving = BELIEVE_ANY_END},
                   [RUN_ZEROED] = {.build = BUILD_ZEROED, .serving = BELIEVE_ANY_END},
                   [RUN_EXPLAINED] = {.build = BUILD_TRACED, .serving = NOT_SERVED},
                   [RUN_MEMCHECKED] = {.build = BUILD_MEMCHECKED, .serving = NOT_SERVED},
                   [RUN_NARROWING] = {.build = BUILD_NARROWING, .serving = NOT_SERVED}};

BuildKind build_for(RunPurpose purpose) {
    return ways_to_run[purpose].build;
}

/* Whether the result of a run in a server can be taken as the program's own. An empty output is
 * doubted until an ordinary run has also printed nothing, because a server does not call every kind
 * of exit hook that may flush the output. */
static bool is_believable(const Execution *served, const Runner *runner, Serving serving) {
    if (!served->output)
        return false;
    if (serving == BELIEVE_ANY_END || served->end == END_OUT_OF_TIME)
        return true;
    if (serving == BELIEVE_STATUS)
        return served->end == END_WELL ||
               (served->end == END_CRASHED && WIFEXITED(served->ending.status));
    return served->end == END_WELL && (*served->output || runner->may_be_silent);
}

Execution run_program(Program *program, const char *input, const Words *arguments, Limits limits,
                      RunPurpose purpose) {
    Run run = {.program = program,
               .input = input,
               .arguments = arguments ? arguments : &(Words){0},
               .limits = limits,
               .purpose = purpose,
               .build = build_for(purpose)};
    Serving serving = ways_to_run[purpose].serving;
    bool serves = serving != NOT_SERVED && program_starts_quickly(program);
    if (run.build == BUILD_TRACED)
        trace_clear();
    Execution served = serves ? run_served(&run) : (Execution){0}, result = served;
    if (!is_believable(&served, program->runner, serving)) {
        result = run_fresh(&run);
        bool is_silent = result.end == END_WELL && !*result.output;
        program->runner->may_be_silent |= is_silent;
        program->starts_fresh |= serves && result.end == END_WELL &&
                                 !(is_silent && served.output && served.end == END_WELL);
        free(served.output);
    }
    run_release(&run);
    return result;
}

Execution run_in_dialogue(Program *program, Interactor *interactor, Limits limits,
                          RunPurpose purpose) {
    Run own = {.program = program,
               .input = "",
               .arguments = &(Words){0},
               .limits = limits,
               .purpose = purpose,
               .build = build_for(purpose)};
    Run judge = {.program = interactor->program,
                 .input = "",
                 .arguments = interactor->arguments,
                 .limits = interactor->limits,
                 .build = BUILD_PLAIN};
    program->starts_fresh = true;
    runner_with_input(&own);
    runner_with_input(&judge);
    Dialogue held = dialogue_hold(launch_for(&own, false), launch_for(&judge, false),
                                  interactor->accepting_status);
    require_started(&own, held.program);
    require_started(&judge, held.judge);
    bool was_too_slow = held.end == DIALOGUE_PROGRAM_SLEPT && !held.program.timed_out;
    held.program.slept = was_too_slow && CAN_WATCH_PROCESSES;
    held.program.ran_too_long = was_too_slow && !CAN_WATCH_PROCESSES;
    held.program.was_stuck = held.end == DIALOGUE_STUCK;
    held.program.timed_out |= was_too_slow || held.program.was_stuck;
    held.judge.timed_out |= held.end == DIALOGUE_JUDGE_SLEPT;
    interactor->run = (Execution){.end = end_of(&held.judge, &judge, 0), .ending = held.judge};
    Execution execution = {.end = end_of(&held.program, &own, 0),
                           .ending = held.program,
                           .was_judged = own.build == BUILD_PLAIN,
                           .output = held.transcript};
    if (held.end == DIALOGUE_TOO_LONG)
        execution.end = END_TOO_MUCH_OUTPUT;
    if (held.end == DIALOGUE_JUDGED || held.end == DIALOGUE_JUDGE_SLEPT)
        execution.end = END_REJECTED_IN_DIALOGUE;
    run_release(&own);
    run_release(&judge);
    return execution;
}

char *describe_ending(RunEnd end, Exit ending, Limits limits) {
    if (end == END_OUT_OF_TIME && ending.was_stuck)
        return copy_text("both sides wait: the program probably did not flush its output");
    if (end == END_OUT_OF_TIME && ending.slept)
        return formatted("it slept or waited, and was stopped after %s",
                         duration_to(ending.seconds, 2).text);
    if (end == END_OUT_OF_TIME && ending.ran_too_long)
        return formatted("it had not ended after %s by the clock",
                         duration_to(ending.seconds, 2).text);
    if (end == END_OUT_OF_TIME && (ending.was_cut || ending.cpu_seconds < limits.seconds))
        return formatted("it was stopped after %s", duration_to(ending.seconds, 2).text);
    if (end == END_OUT_OF_TIME)
        return formatted("it %s %s of CPU time, and the limit is %.4g s",
                         ending.ended_late ? "took" : "was stopped after",
                         duration(ending.cpu_seconds).text, limits.seconds);
    if (end == END_OUT_OF_MEMORY && !limits.memory_bytes)
        return copy_text("out of memory");
    if (end == END_OUT_OF_MEMORY || end == END_TOO_MUCH_OUTPUT)
        return formatted("%g MB", megabytes(end == END_OUT_OF_MEMORY ? limits.memory_bytes
                                                                     : limits.output_bytes));
    if (end == END_THREAD_CRASHED)
        return copy_text(
            "an exception; the exit status was still 0, as it is when only one thread crashes");
    if (WIFSIGNALED(ending.status))
        return copy_text(strsignal(WTERMSIG(ending.status)));
    return formatted("exit status %d", WEXITSTATUS(ending.status));
}
