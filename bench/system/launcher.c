#include "bench/system/launcher.h"

#include "bench/output/terminal.h"
#include "bench/system/interrupt.h"
#include "bench/system/supervise.h"
#include "bench/system/workers.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

/* Shared with the helper, at the same address, so the pointers hold for both. A byte each way on
 * the socket says "run this" and "done". */
typedef struct {
    Launch request;
    Exit ending;
    size_t used;
    const char *argv[1024];
    char strings[256 << 10];
} Mailbox;

static Mailbox *mailbox;
static int channel = -1;

static _Noreturn void serve(int line) {
    for (char byte; read(line, &byte, 1) == 1;) {
        supervise(&mailbox->request, line, &mailbox->ending);
        if (write(line, &byte, 1) != 1)
            break;
    }
    _Exit(0);
}

void launcher_start(void) {
    interrupt_catch();
    if (channel >= 0)
        close(channel);
    mailbox = allocate_shared(sizeof *mailbox);
    int ends[2];
    pid_t helper = socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0 ? fork() : -1;
    if (helper < 0)
        die("cannot start a process: %s", strerror(errno));
    channel = ends[helper == 0];
    close(ends[helper != 0]);
    fcntl(channel, F_SETFD, FD_CLOEXEC);
    if (helper == 0)
        serve(channel);
}

static const char *post(const char *text) {
    if (!text)
        return NULL;
    size_t size = strlen(text) + 1;
    if (size > sizeof mailbox->strings - mailbox->used)
        die("the command is too long");
    mailbox->used += size;
    return memcpy(mailbox->strings + mailbox->used - size, text, size);
}

Exit launch(const Launch *request) {
    mailbox->used = 0;
    for (size_t i = 0; i == 0 || request->argv[i - 1]; i++) {
        if (i == COUNT_OF(mailbox->argv))
            die("the command has too many words");
        mailbox->argv[i] = post(request->argv[i]);
    }
    Launch *posted = &mailbox->request;
    *posted = *request;
    posted->argv = mailbox->argv;
    posted->folder = post(request->folder);
    posted->input = post(request->input);
    posted->output = post(request->output);
    posted->errors = request->errors == request->output ? posted->output : post(request->errors);
    posted->setting = post(request->setting);
    char byte = 0;
    if (write(channel, &byte, 1) != 1 || read(channel, &byte, 1) != 1)
        die("lost the process that runs %s", request->argv[0]);
    return mailbox->ending;
}
