#include "bench/system/supervise.h"

#include "bench/system/children.h"
#include "bench/system/clock.h"
#include "bench/system/processes.h"
#include "bench/system/scratch.h"
#include "solvers/common/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#ifdef __APPLE__
enum { MAXRSS_UNIT = 1 };
#else
enum { MAXRSS_UNIT = 1024 };
#endif

/* The seconds between checks of /proc. A coprocess has no time limit, so it is checked less
 * often. */
#define WATCH_INTERVAL 0.04
#define COPROCESS_INTERVAL 0.2

/* A program counts as having waited for a core if the time that it ran or was ready to run is over
 * this many times its CPU time. */
#define CROWDED_FACTOR 1.5

typedef struct {
    const Launch *request;
    Exit *ending;
    pid_t child;
    int errors_pipe; /* -1 once it has closed */
    char *errors;
    size_t errors_size;
    double idle_seconds;
} Watch;

static bool redirect(int descriptor, const char *path, int flags) {
    int opened = open(path ? path : "/dev/null", flags, 0666);
    return opened >= 0 && dup2(opened, descriptor) >= 0 &&
           (opened == descriptor || close(opened) == 0);
}

static void set_limit(int resource, int64_t value) {
    struct rlimit limit;
    getrlimit(resource, &limit);
    limit.rlim_cur = MIN((rlim_t)value, limit.rlim_max);
    setrlimit(resource, &limit);
}

/* Returns only if the program could not be started. */
static void exec_program(const Launch *request) {
    sigset_t none;
    sigemptyset(&none);
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    sigprocmask(SIG_SETMASK, &none, NULL);
    set_limit(RLIMIT_CORE, 0);
    if (request->stack_bytes)
        set_limit(RLIMIT_STACK, request->stack_bytes);
    if (request->output_bytes)
        set_limit(RLIMIT_FSIZE, request->output_bytes);
    if (request->seconds > 0) /* for systems on which CPU time cannot be watched */
        set_limit(RLIMIT_CPU, (int64_t)(request->seconds + request->overrun + 1.1));
    for (int i = 0; request->environment && i < request->environment->count; i++) {
        char *setting = request->environment->words[i];
        (void)(strchr(setting, '=') ? putenv(setting) : unsetenv(setting));
    }
    if (!request->folder || chdir(request->folder) == 0)
        execvp(request->command->words[0], request->command->words);
}

/* Gives the request's descriptors the numbers 0, 1, 2 and so on. They are first copied to higher
 * numbers, since one of them may have the number that another is to get. */
static void take_descriptors(const Launch *request) {
    int count = request->descriptor_count, moved[COUNT_OF(request->descriptors)];
    for (int i = 0; i < count; i++)
        moved[i] = fcntl(request->descriptors[i], F_DUPFD_CLOEXEC, count);
    for (int i = 0; i < count; i++)
        dup2(moved[i], i);
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1); /* so that a server sees what a run leaves behind */
#endif
}

static _Noreturn void start_program(const Launch *request, int errors, Exit *ending) {
    /* The input is opened with O_NONBLOCK. Opening a named pipe would otherwise wait for a writer,
     * and the writer may have gone already. */
    if (redirect(STDIN_FILENO, request->input, O_RDONLY | O_NONBLOCK) &&
        fcntl(STDIN_FILENO, F_SETFL, 0) == 0 &&
        redirect(STDOUT_FILENO, request->output, O_WRONLY | O_CREAT) &&
        dup2(request->errors_to_output ? STDOUT_FILENO : errors, STDERR_FILENO) >= 0) {
        if (request->descriptor_count)
            take_descriptors(request);
        exec_program(request);
    }
    ending->start_error = errno;
    _Exit(127);
}

/* Reads more of the program's standard error. Only the end is kept, which is where a crash says
 * what happened. Returns false if there was nothing to read. */
static bool take_errors(Watch *watch) {
    if (watch->errors_size > 3 * ERRORS_KEPT / 2) {
        memmove(watch->errors, watch->errors + watch->errors_size - ERRORS_KEPT, ERRORS_KEPT);
        watch->errors_size = ERRORS_KEPT;
    }
    char *start = watch->errors + watch->errors_size;
    ssize_t got = read(watch->errors_pipe, start, ERRORS_KEPT / 2 - 1);
    for (ssize_t i = 0; i < got; i++)
        start[i] = (char)(start[i] ? start[i] : '?');
    watch->errors_size += (size_t)MAX(got, 0);
    if (got == 0) {
        close(watch->errors_pipe);
        watch->errors_pipe = -1;
    }
    return got > 0;
}

/* The child is not reaped here, so that its id cannot be reused and still names its process
 * group. */
static bool has_ended(pid_t child) {
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)child, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

/* A program that cannot be watched may only be waiting for a core, so it gets more time on a
 * machine that has more work than cores. */
static double stretched_by_load(double seconds) {
    double load = 0;
    getloadavg(&load, 1);
    return seconds * MAX(1, load / (double)sysconf(_SC_NPROCESSORS_ONLN));
}

static bool is_within_limits(Watch *watch, double time, double interval) {
    const Launch *request = watch->request;
    Exit *ending = watch->ending;
    if (request->seconds == 0 && !request->memory_bytes)
        return true;
    GroupUse use = group_use(watch->child);
    bool working = use.wants_to_run || use.cpu_seconds > ending->cpu_seconds;
    watch->idle_seconds += working ? 0 : interval;
    ending->cpu_seconds = MAX(ending->cpu_seconds, use.cpu_seconds);
    ending->peak_bytes = MAX(ending->peak_bytes, use.resident_bytes);
    if (request->seconds > 0) {
        bool is_late = !request->is_in_dialogue && time > 2 * request->seconds + 1;
        ending->slept = is_late && CAN_WATCH_PROCESSES && watch->idle_seconds > time / 4;
        ending->ran_too_long =
            is_late && !CAN_WATCH_PROCESSES && time > stretched_by_load(2 * request->seconds + 1);
        ending->timed_out = ending->slept || ending->ran_too_long ||
                            ending->cpu_seconds > request->seconds + request->overrun;
    }
    ending->was_cut = !ending->timed_out && request->deadline > 0 && now() > request->deadline;
    ending->timed_out |= ending->was_cut;
    return !ending->timed_out &&
           (!request->memory_bytes || ending->peak_bytes <= request->memory_bytes);
}

static void watch_until_it_ends(Watch *watch, int lifeline, const sigset_t *mask,
                                Stopwatch *stopwatch) {
    double interval = watch->request->descriptor_count ? COPROCESS_INTERVAL : WATCH_INTERVAL;
    for (double checked = 0; !has_ended(watch->child);) {
        double time = stopwatch_read(stopwatch);
        if (time - checked >= interval) {
            if (!is_within_limits(watch, time, time - checked))
                return;
            checked = time;
        }
        fd_set readable;
        FD_ZERO(&readable);
        FD_SET(lifeline, &readable);
        if (watch->errors_pipe >= 0)
            FD_SET(watch->errors_pipe, &readable);
        struct timespec pause = {.tv_nsec = (long)((checked + interval - time) * 1e9) + 1};
        if (pselect(MAX(lifeline, watch->errors_pipe) + 1, &readable, NULL, NULL, &pause, mask) <=
            0)
            continue;
        if (FD_ISSET(lifeline, &readable))
            return;
        take_errors(watch);
    }
}

static double seconds_of(struct timeval time) {
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

static void finish(Watch *watch) {
    Exit *ending = watch->ending;
    kill(-watch->child, SIGKILL);
    kill(watch->child, SIGKILL);
    struct rusage usage;
    wait4(watch->child, &ending->status, 0, &usage);
    child_forget(watch->child);
    end_orphans();
    while (watch->errors_pipe >= 0 && take_errors(watch))
        continue;
    double cpu_seconds = seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime);
    ending->cpu_seconds = MAX(ending->cpu_seconds, cpu_seconds);
    ending->system_seconds = seconds_of(usage.ru_stime);
    ending->peak_bytes = MAX(ending->peak_bytes, (int64_t)usage.ru_maxrss * MAXRSS_UNIT);
    ending->was_crowded = CAN_WATCH_PROCESSES && ending->seconds - watch->idle_seconds >
                                                     CROWDED_FACTOR * ending->cpu_seconds;
    double limit = watch->request->seconds;
    bool was_signalled = WIFSIGNALED(ending->status) && WTERMSIG(ending->status) == SIGXCPU;
    if (limit > 0 && (ending->cpu_seconds > limit || was_signalled)) {
        ending->ended_late = !ending->timed_out && !was_signalled &&
                             ending->cpu_seconds <= limit + watch->request->overrun;
        ending->timed_out = true;
        ending->slept = ending->ran_too_long = false;
    }
}

static void wake(int signal_number) {
    (void)signal_number;
}

void supervise(const Launch *request, int lifeline, Exit *ending, char *errors) {
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
    /* SIGCHLD is let through only inside pselect, so that it cannot come just before the wait. */
    sigset_t child_signal, usual;
    sigemptyset(&child_signal);
    sigaddset(&child_signal, SIGCHLD);
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = wake, .sa_flags = SA_RESTART}, NULL);
    sigprocmask(SIG_BLOCK, &child_signal, &usual);
    if (request->output && !request->is_in_dialogue)
        remove_tree(request->output);

    *ending = (Exit){.errors = errors};
    int ends[2] = {-1, -1};
    if (pipe(ends) == 0) {
        fcntl(ends[0], F_SETFL, O_NONBLOCK);
        fcntl(ends[0], F_SETFD, FD_CLOEXEC);
        fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    }
    Stopwatch stopwatch = stopwatch_start();
    Watch watch = {.request = request,
                   .ending = ending,
                   .child = child_fork(CHILD_PROGRAM, NULL),
                   .errors_pipe = ends[0],
                   .errors = errors};
    if (watch.child == 0)
        start_program(request, ends[1], ending);
    if (watch.child < 0)
        ending->start_error = errno;
    close(ends[1]);
    if (watch.child > 0) {
        ending->process = watch.child;
        watch_until_it_ends(&watch, lifeline, &usual, &stopwatch);
        ending->seconds = stopwatch_read(&stopwatch);
        finish(&watch);
    }
    errors[watch.errors_size] = '\0';
    if (watch.errors_pipe >= 0)
        close(watch.errors_pipe);
    sigprocmask(SIG_SETMASK, &usual, NULL);
}
