/* Linked into a C or C++ program, where it does two things.
 *
 * With JOUST_TRACE set, a build with the sanitizers counts in that file the code that it reaches.
 *
 * With JOUST_SERVE set, the program is stopped before its own constructors, and forked once for
 * each run (bench/judging/server.h has the protocol). That works only with Linux and glibc.
 * With JOUST_MAY_SHARE_GLOBALS set too, the server may run those constructors itself (globals.h).
 *
 * marks.h adds the calls that time a marked part.
 *
 * Contest programs like to define their own read, write or open, so those are never called. */
#include <limits.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "marks.h"

enum { REQUESTS = 3, REPLIES = 4 };

/* The parts of the file that bench/judging/trace.h describes. `counts` is NULL if there is none. */
static struct {
    unsigned char *counts;
    int64_t *steps;
    size_t slots; /* a power of two */
} trace;

/* NOLINTBEGIN(bugprone-reserved-identifier): the compiler and the linker chose these names. */
#ifdef __APPLE__
#define __executable_start _mh_execute_header
#endif
extern char __executable_start;

/* A build with -fsanitize-coverage=trace-pc calls this at the start of every basic block. */
void __sanitizer_cov_trace_pc(void) {
    uintptr_t offset = (uintptr_t)__builtin_return_address(0) - (uintptr_t)&__executable_start;
    if (!trace.counts)
        return;
    unsigned char *count = &trace.counts[(offset / 4) & (trace.slots - 1)];
    ++*trace.steps;
    if (*count < UCHAR_MAX)
        ++*count;
}
/* NOLINTEND(bugprone-reserved-identifier) */

static size_t number_in(const char *variable) {
    const char *text = getenv(variable);
    return text ? strtoul(text, NULL, 10) : 0;
}

static void open_trace(const char *path) {
    FILE *file = path ? fopen(path, "r+") : NULL;
    if (!file)
        return;
    unsigned char *mapped = mmap(NULL, number_in("JOUST_TRACE_BYTES"), PROT_READ | PROT_WRITE,
                                 MAP_SHARED, fileno(file), 0);
    if (mapped != MAP_FAILED) {
        trace.steps = (void *)(mapped + number_in("JOUST_TRACE_STEPS_AT"));
        trace.slots = number_in("JOUST_TRACE_SLOTS");
        trace.counts = mapped;
    }
    fclose(file);
}

#if defined(__linux__) && defined(__GLIBC__)
#include "globals.h"

#include <sys/syscall.h>

/* The first runs are watched, to see how the program uses its memory. */
enum { RUNS_TO_SEE = 2 };

static struct {
    enum { ORDINARY_RUN, SERVER, SERVED_RUN } role;
    ProcessState before_constructors;
    /* How many runs had constructors that are worth sharing. The runs count this for the server, so
     * it is in shared memory. */
    int *runs_worth_sharing;
    int may_share;          /* JOUST_MAY_SHARE_GLOBALS is set */
    void *volatile padding; /* from vary_heap; volatile, so that the compiler keeps the call */
} process;

/* The server was started with as many arguments as each run has, and they are replaced. */
static void wait_for_request(int argc, char **argv) {
    static char request[1 << 14];
    long length = syscall(SYS_read, REQUESTS, request, sizeof request);
    if (length <= 0)
        _exit(1);
    request[length - 1] = '\0';
    char *tab = request;
    for (int i = 1; i < argc && (tab = strchr(tab, '\t')); i++) {
        *tab++ = '\0';
        argv[i] = tab;
    }
    syscall(SYS_close, REQUESTS);
    syscall(SYS_close, REPLIES);
}

/* NOLINTNEXTLINE(bugprone-reserved-identifier): the linker's names for the zeroed globals. */
extern char __bss_start, _end;

/* Many programs fill a large table before they read anything, and then most of a small run goes on
 * page faults. Huge pages make that several times faster. But they slow down a program that uses
 * little of its tables, so they are asked for only after a few runs that each used half. Huge
 * pages hide how much is used, so they are turned off now and then to measure it again. */
static void choose_page_size(long page_faults) {
    enum { LEAST_BYTES = 4 << 20, RUNS_IN_ALL = 100 };
    static int runs; /* since the last one that was seen to use less than half */
    uintptr_t page = (uintptr_t)sysconf(_SC_PAGESIZE);
    uintptr_t first = (uintptr_t)&__bss_start / page * page, size = (uintptr_t)&_end - first;
    if (size < LEAST_BYTES)
        return;
    runs = runs >= RUNS_TO_SEE || 2 * (uintptr_t)page_faults * page >= size ? runs + 1 : 0;
    if (runs == RUNS_TO_SEE || runs == RUNS_IN_ALL)
        syscall(SYS_madvise, first, size, runs == RUNS_TO_SEE ? MADV_HUGEPAGE : MADV_NOHUGEPAGE);
    runs %= RUNS_IN_ALL;
}

/* Some programs seed their random numbers with the address of a new object. An ordinary start makes
 * that differ from run to run, and a fork does not. So each run first takes another amount of
 * memory. A traced run does not, since it must take the same steps each time. */
static void vary_heap(unsigned run) {
    enum { ALIGNMENT = 16, AMOUNTS = 4096 };
    if (!trace.counts)
        process.padding = malloc((size_t)ALIGNMENT * (1 + run % AMOUNTS));
}

/* Returns in a child, which then runs the program. If the constructors have not run yet, it also
 * returns in the server itself, once they are known to be worth sharing. */
static void serve(int argc, char **argv, int has_constructed) {
    for (unsigned run = 0; waitpid(-1, NULL, WNOHANG) < 0; run++) {
        if (!has_constructed && *process.runs_worth_sharing >= RUNS_TO_SEE)
            return;
        pid_t child = fork();
        if (child == 0) {
            process.role = SERVED_RUN;
            vary_heap(run);
            wait_for_request(argc, argv);
            return;
        }
        int status;
        struct rusage usage;
        if (child < 0 || wait4(child, &status, 0, &usage) < 0)
            break;
        char reply[64];
        int length = snprintf(reply, sizeof reply, "%d %ld %ld\n", status,
                              (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1000000 +
                                  usage.ru_utime.tv_usec + usage.ru_stime.tv_usec,
                              usage.ru_maxrss);
        syscall(SYS_write, REPLIES, reply, length);
        choose_page_size(usage.ru_minflt);
    }
    _exit(1);
}

static void start_serving(int argc, char **argv) {
    process.role = SERVER;
    process.runs_worth_sharing =
        mmap(NULL, sizeof(int), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (process.runs_worth_sharing == MAP_FAILED)
        _exit(1);
    process.may_share = getenv("JOUST_MAY_SHARE_GLOBALS") != NULL;
    serve(argc, argv, 0);
    if (process.may_share)
        process.before_constructors = process_state();
}

/* This file is linked after the program's own, so this runs after the program's constructors. */
__attribute__((constructor)) static void after_constructors(int argc, char **argv) {
    if (process.role == SERVER)
        serve(argc, argv, 1);
    else if (process.role == SERVED_RUN && process.may_share &&
             are_worth_sharing(process.before_constructors, process_state()))
        ++*process.runs_worth_sharing;
    else
        return;
    if (trace.steps) /* so that a run has the same steps, whoever ran its constructors */
        *trace.steps = 0;
}
#else
/* joust then starts the program in the ordinary way. */
static void start_serving(int argc, char **argv) {
    (void)argc, (void)argv;
    _exit(1);
}
#endif

__attribute__((constructor(101))) static void begin(int argc, char **argv) {
    open_trace(getenv("JOUST_TRACE"));
    if (getenv("JOUST_SERVE"))
        start_serving(argc, argv);
}
