#ifdef __linux__
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for the affinity calls */
#endif
#include "bench/system/coprocess.h"

#include "bench/system/children.h"
#include "bench/system/messages.h"
#include "bench/system/supervise.h"

#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <stdarg.h>
#include <string.h>
#include <unistd.h>

void coprocess_start(Coprocess *coprocess, const Launch *request) {
    coprocess->id = child_fork(CHILD_PROGRAM, &coprocess->channel);
    if (coprocess->id < 0)
        die("cannot start a process: %s", strerror(errno));
    if (coprocess->id > 0)
        return;
    dup2(coprocess->channel, STDIN_FILENO);
    dup2(coprocess->channel, STDOUT_FILENO);
    dup2(open("/dev/null", O_WRONLY | O_CLOEXEC), STDERR_FILENO);
    exec_program(request);
    _Exit(127);
}

void coprocess_end(Coprocess *coprocess) {
    if (coprocess->id > 0)
        child_end(coprocess->id);
    coprocess->id = 0;
}

const char *coprocess_ask(Coprocess *coprocess, const char *format, ...) {
    struct sigaction usual;
    sigaction(SIGPIPE, &(struct sigaction){.sa_handler = SIG_IGN}, &usual);
    va_list arguments;
    va_start(arguments, format);
    vdprintf(coprocess->channel, format, arguments);
    va_end(arguments);
    sigaction(SIGPIPE, &usual, NULL);

    char *reply = coprocess->reply;
    for (size_t filled = 0; filled < sizeof coprocess->reply;) {
        ssize_t got = read(coprocess->channel, reply + filled, sizeof coprocess->reply - filled);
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
