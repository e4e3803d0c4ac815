#include "bench/system/supervise.h"

#include "bench/system/clock.h"
#include "bench/system/interrupt.h"
#include "solvers/common/memory.h"

#include <dirent.h>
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

#define WATCH_INTERVAL 0.04

static bool redirect(int descriptor, const char *path, int flags) {
    if (path && flags != O_RDONLY)
        unlink(path);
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

static _Noreturn void become(const Launch *request, const sigset_t *mask, Exit *ending) {
    setpgid(0, 0);
    sigprocmask(SIG_SETMASK, mask, NULL);
    signal(SIGXFSZ, SIG_DFL);
    set_limit(RLIMIT_CORE, 0);
    if (request->stack_bytes)
        set_limit(RLIMIT_STACK, request->stack_bytes);
    if (request->output_bytes)
        set_limit(RLIMIT_FSIZE, request->output_bytes);
    if (request->setting)
        putenv((char *)request->setting);
    if (redirect(STDIN_FILENO, request->input, O_RDONLY) &&
        redirect(STDOUT_FILENO, request->output, O_WRONLY | O_CREAT) &&
        (request->errors == request->output
             ? dup2(STDOUT_FILENO, STDERR_FILENO) >= 0
             : redirect(STDERR_FILENO, request->errors, O_WRONLY | O_CREAT)) &&
        (!request->folder || chdir(request->folder) == 0))
        execvp(request->argv[0], (char *const *)request->argv);
    ending->start_error = errno;
    _Exit(127);
}

typedef struct {
    long id, parent, group, resident_pages;
} Process;

/* The next of the system's processes. There are none where there is no /proc. */
static bool next_process(DIR *all, Process *process) {
    enum { PARENT = 4, GROUP = 5, RESIDENT = 24 }; /* fields of /proc/N/stat */
    for (struct dirent *entry; all && (entry = readdir(all));) {
        char path[64], line[1024];
        process->id = strtol(entry->d_name, NULL, 10);
        snprintf(path, sizeof path, "/proc/%ld/stat", process->id);
        int file = process->id > 0 ? open(path, O_RDONLY) : -1;
        if (file < 0)
            continue;
        ssize_t length = read(file, line, sizeof line - 1);
        close(file);
        line[MAX(length, 0)] = '\0';
        char *at = strrchr(line, ')');
        if (!at)
            continue;
        long fields[RESIDENT + 1];
        at += strlen(") S");
        for (int field = PARENT; field <= RESIDENT; field++)
            fields[field] = strtol(at, &at, 10);
        *process = (Process){process->id, fields[PARENT], fields[GROUP], fields[RESIDENT]};
        return true;
    }
    if (all)
        closedir(all);
    return false;
}

static int64_t resident_bytes(pid_t group) {
    int64_t pages = 0;
    DIR *all = opendir("/proc");
    for (Process process; next_process(all, &process);)
        pages += process.group == group ? process.resident_pages : 0;
    return pages * sysconf(_SC_PAGESIZE);
}

/* Descendants that left the process group come to this process when their parents die. */
static void end_orphans(void) {
    for (pid_t ended; (ended = waitpid(-1, NULL, WNOHANG)) >= 0;) {
        DIR *all = ended == 0 ? opendir("/proc") : NULL;
        if (ended == 0 && !all)
            return;
        for (Process process; next_process(all, &process);)
            if (process.parent == getpid())
                kill((pid_t)process.id, SIGKILL);
    }
}

/* The child is left unreaped, so that its number still stands for its group. */
static bool has_ended(pid_t child) {
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)child, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

static void watch(const Launch *request, pid_t child, int lifeline, const sigset_t *mask,
                  double start, Exit *ending) {
    for (double weighed = start; !has_ended(child) && !interrupted();) {
        double time = now(), wait = WATCH_INTERVAL;
        if (request->seconds > 0) {
            wait = MIN(wait, start + request->seconds - time);
            ending->timed_out = wait <= 0;
        }
        if (request->memory_bytes && time - weighed >= WATCH_INTERVAL) {
            int64_t resident = resident_bytes(child);
            ending->peak_bytes = MAX(ending->peak_bytes, resident);
            weighed = time;
        }
        if (ending->timed_out || ending->peak_bytes > request->memory_bytes)
            return;
        fd_set closing;
        FD_ZERO(&closing);
        FD_SET(lifeline, &closing);
        struct timespec pause = {.tv_nsec = (long)(wait * 1e9)};
        if (pselect(lifeline + 1, &closing, NULL, NULL, &pause, mask) > 0)
            return;
    }
}

static void wake(int signal_number) {
    (void)signal_number;
}

void supervise(const Launch *request, int lifeline, Exit *ending) {
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
    /* SIGCHLD is let through only inside pselect, so that it cannot come just before the wait. */
    sigset_t child_signal, usual;
    sigemptyset(&child_signal);
    sigaddset(&child_signal, SIGCHLD);
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = wake, .sa_flags = SA_RESTART}, NULL);
    sigprocmask(SIG_BLOCK, &child_signal, &usual);

    *ending = (Exit){0};
    double start = now();
    pid_t child = fork();
    if (child == 0)
        become(request, &usual, ending);
    if (child < 0) {
        ending->start_error = errno;
    } else {
        setpgid(child, child);
        watch(request, child, lifeline, &usual, start, ending);
        ending->seconds = now() - start;
        kill(-child, SIGKILL);
        kill(child, SIGKILL);
        struct rusage usage;
        wait4(child, &ending->status, 0, &usage);
        ending->peak_bytes = MAX(ending->peak_bytes, (int64_t)usage.ru_maxrss * MAXRSS_UNIT);
        end_orphans();
    }
    sigprocmask(SIG_SETMASK, &usual, NULL);
}
