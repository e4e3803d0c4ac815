#include "bench/system/children.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

typedef struct {
    pid_t id; /* 0 in a free slot */
    ChildKind kind;
    int channel;
} Child;

static const int ending_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, 0};
static Child children[4 * MOST_WORKERS];
static int slots_used, holds;
static bool is_worker;
static int own_descriptor = -1;

#define EACH_CHILD(child)                                                                          \
    for (Child * (child) = children; (child) < children + slots_used; (child)++)                   \
        if ((child)->id)

static void mask_signals(int how) {
    sigset_t set;
    sigemptyset(&set);
    sigaddset(&set, SIGTSTP);
    for (const int *each = ending_signals; *each; each++)
        sigaddset(&set, *each);
    sigprocmask(how, &set, NULL);
}

void signals_hold(void) {
    if (holds++ == 0)
        mask_signals(SIG_BLOCK);
}

void signals_release(void) {
    if (--holds == 0)
        mask_signals(SIG_UNBLOCK);
}

static void signal_child(const Child *child, int number) {
    kill(child->kind == CHILD_PROGRAM ? -child->id : child->id, number);
}

static void ask_to_end(const Child *child) {
    if (child->channel >= 0)
        shutdown(child->channel, SHUT_RDWR);
    if (child->kind <= CHILD_PROGRAM)
        signal_child(child, child->kind == CHILD_WORKER ? SIGTERM : SIGKILL);
    signal_child(child, SIGCONT);
}

static int wait_for(Child *child) {
    int status = 0;
    while (waitpid(child->id, &status, 0) < 0 && errno == EINTR)
        continue;
    if (child->channel >= 0)
        close(child->channel);
    child->id = 0;
    return status;
}

int child_end(pid_t id) {
    int status = 0;
    signals_hold();
    EACH_CHILD (child) {
        if (child->id == id) {
            ask_to_end(child);
            status = wait_for(child);
        }
    }
    signals_release();
    return status;
}

void child_forget(pid_t id) {
    EACH_CHILD (child)
        child->id = child->id == id ? 0 : child->id;
}

/* This runs in a signal handler too, so it makes only system calls. */
void children_end_all(void) {
    for (ChildKind kind = CHILD_WORKER; kind <= CHILD_CLEANER; kind++) {
        EACH_CHILD (child)
            if (child->kind == kind)
                ask_to_end(child);
        EACH_CHILD (child)
            if (child->kind == kind)
                wait_for(child);
    }
}

/* Lets the signal do what it would do without a handler: end this process, or pause it. */
static void take_default_action(int number) {
    sigset_t only;
    sigemptyset(&only);
    sigaddset(&only, number);
    signal(number, SIG_DFL);
    raise(number);
    sigprocmask(SIG_UNBLOCK, &only, NULL);
}

static void end_by_signal(int number) {
    static const char erase_line[] = "\r\033[K";
    children_end_all();
    if (!is_worker && isatty(STDERR_FILENO))
        (void)!write(STDERR_FILENO, erase_line, sizeof erase_line - 1);
    take_default_action(number);
}

static void handle(int number, void (*handler)(int)) {
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART}, before;
    sigfillset(&action.sa_mask);
    sigaction(number, &action, &before);
    if (number == SIGHUP && before.sa_handler == SIG_IGN) /* under nohup */
        sigaction(SIGHUP, &before, NULL);
}

static void pause_all(int number) {
    int saved = errno;
    EACH_CHILD (child)
        signal_child(child, child->kind == CHILD_PROGRAM ? SIGSTOP : SIGTSTP);
    take_default_action(number);
    handle(number, pause_all);
    EACH_CHILD (child)
        signal_child(child, SIGCONT);
    errno = saved;
}

/* A handler that does nothing. SIG_IGN is not used, because the programs that a helper starts would
 * inherit it. */
static void carry_on(int number) {
    (void)number;
}

static void handle_ending_signals(void (*handler)(int)) {
    for (const int *each = ending_signals; *each; each++)
        handle(*each, handler);
}

void keep_from_children(int descriptor) {
    own_descriptor = descriptor;
}

static void start_as_child(ChildKind kind) {
    if (own_descriptor >= 0)
        close(own_descriptor);
    own_descriptor = -1;
    /* Only a worker keeps the channels open, because it goes on using its parent's helpers. */
    EACH_CHILD (child)
        if (kind != CHILD_WORKER && child->channel >= 0)
            close(child->channel);
    slots_used = 0;
    is_worker = true;
    if (kind >= CHILD_HELPER)
        handle_ending_signals(carry_on);
    if (kind == CHILD_PROGRAM)
        setpgid(0, 0);
#ifdef __linux__
    if (kind == CHILD_WORKER)
        prctl(PR_SET_PDEATHSIG, SIGTERM);
#endif
}

pid_t child_fork(ChildKind kind, int *channel) {
    static bool handling;
    int ends[2] = {-1, -1}, slot = 0;
    if (!handling) {
        handling = true;
        handle_ending_signals(end_by_signal);
        handle(SIGTSTP, pause_all);
        atexit(children_end_all);
    }
    fflush(NULL);
    signals_hold();
    pid_t id = channel && socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0 ? -1 : fork();
    if (channel && id >= 0) {
        close(ends[id != 0]);
        fcntl(*channel = ends[id == 0], F_SETFD, FD_CLOEXEC);
    }
    if (id == 0)
        start_as_child(kind);
    if (id > 0) {
        while (slot < slots_used && children[slot].id)
            slot++;
        children[slot] = (Child){.id = id, .kind = kind, .channel = ends[0]};
        slots_used += slot == slots_used;
        if (kind == CHILD_PROGRAM)
            setpgid(id, id);
    }
    signals_release();
    return id;
}
