#ifdef __linux__
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for the affinity calls */
#endif
#include "bench/system/coprocess.h"

#include "bench/system/children.h"
#include "bench/system/clock.h"
#include "bench/system/messages.h"
#include "bench/system/supervise.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <stdarg.h>
#include <string.h>
#include <unistd.h>

static void open_pipe(int ends[2]) {
    if (pipe(ends) != 0)
        die("cannot start a process: %s", strerror(errno));
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
}

/* joust keeps both ends of the request pipe open, so that writing to a program that has died does
 * not raise SIGPIPE. */
void coprocess_start(Coprocess *coprocess, Launch request) {
    static char errors[2 * ERRORS_KEPT];
    int replies[2], lifeline;
    open_pipe(coprocess->requests);
    open_pipe(replies);
    request.descriptors[request.descriptor_count++] = coprocess->requests[0];
    request.descriptors[request.descriptor_count++] = replies[1];
    coprocess->supervisor = child_fork(CHILD_HELPER, &lifeline);
    if (coprocess->supervisor < 0)
        die("cannot start a process: %s", strerror(errno));
    if (coprocess->supervisor == 0) {
        supervise(&request, lifeline, &(Exit){0}, errors);
        _Exit(0);
    }
    close(replies[1]);
    coprocess->replies = replies[0];
}

void coprocess_end(Coprocess *coprocess) {
    if (!coprocess->supervisor)
        return;
    child_end(coprocess->supervisor);
    close(coprocess->requests[0]);
    close(coprocess->requests[1]);
    close(coprocess->replies);
    coprocess->supervisor = 0;
}

const char *coprocess_ask(Coprocess *coprocess, double seconds, const char *format, ...) {
    enum { POLL_MILLISECONDS = 20 };
    va_list arguments;
    va_start(arguments, format);
    vdprintf(coprocess->requests[1], format, arguments);
    va_end(arguments);

    Stopwatch stopwatch = stopwatch_start();
    char *reply = coprocess->reply;
    for (size_t filled = 0; !(coprocess->timed_out = stopwatch_read(&stopwatch) > seconds);) {
        if (poll(&(struct pollfd){.fd = coprocess->replies, .events = POLLIN}, 1,
                 POLL_MILLISECONDS) <= 0)
            continue;
        ssize_t got = read(coprocess->replies, reply + filled, sizeof coprocess->reply - filled);
        if (got <= 0)
            break;
        filled += (size_t)got;
        if (reply[filled - 1] == '\n') {
            reply[filled - 1] = '\0';
            return reply;
        }
    }
    return NULL;
}

void stay_on_one_core(void) {
#ifdef __linux__
    int core = sched_getcpu();
    cpu_set_t only;
    CPU_ZERO(&only);
    CPU_SET((size_t)MAX(core, 0), &only);
    sched_setaffinity(0, sizeof only, &only);
#endif
}
