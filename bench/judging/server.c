#include "bench/judging/server.h"

#include "bench/system/clock.h"
#include "bench/system/messages.h"
#include "bench/system/scratch.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

static int open_nameless_file(void) {
    char *path = formatted("%s/stream-XXXXXX", scratch_folder());
    int file = mkstemp(path);
    if (file < 0)
        die("cannot write in %s: %s", scratch_folder(), strerror(errno));
    unlink(path);
    fcntl(file, F_SETFD, FD_CLOEXEC);
    fcntl(file, F_SETFL, O_APPEND);
    free(path);
    return file;
}

void server_start(Server *server, Launch request, const Words *arguments) {
    server->streams[STDIN_FILENO] = open(request.input, O_RDONLY | O_CLOEXEC);
    server->streams[STDOUT_FILENO] = open_nameless_file();
    server->streams[STDERR_FILENO] = open_nameless_file();
    server->argument_count = arguments->count;
    memcpy(request.descriptors, server->streams, sizeof server->streams);
    request.descriptor_count = COUNT_OF(server->streams);
    request.output = NULL;
    coprocess_start(&server->process, request);
}

void server_end(Server *server) {
    for (size_t i = 0; server->process.supervisor && i < COUNT_OF(server->streams); i++)
        close(server->streams[i]);
    coprocess_end(&server->process);
}

static size_t size_of_file(int file) {
    off_t size = lseek(file, 0, SEEK_END);
    return (size_t)MAX(size, 0);
}

static const char *read_errors(const Server *server) {
    static char errors[ERRORS_KEPT];
    int file = server->streams[STDERR_FILENO];
    size_t size = size_of_file(file), kept = MIN(size, sizeof errors - 1);
    ssize_t got = kept ? pread(file, errors, kept, (off_t)(size - kept)) : 0;
    errors[MAX(got, 0)] = '\0';
    return errors;
}

bool server_run(Server *server, const Words *arguments, double seconds, Exit *ending) {
    lseek(server->streams[STDIN_FILENO], 0, SEEK_SET);
    for (int stream = STDOUT_FILENO; stream <= STDERR_FILENO; stream++)
        if (size_of_file(server->streams[stream]) && ftruncate(server->streams[stream], 0) != 0)
            return false;
    char *line = words_joined(arguments, "\t"), *rest = "";
    double start = now();
    const char *reply = coprocess_ask(&server->process, seconds, "%s%s\n", *line ? "\t" : "", line);
    free(line);
    *ending = (Exit){.status = reply ? (int)strtol(reply, &rest, 10) : 0,
                     .timed_out = server->process.timed_out,
                     .seconds = now() - start,
                     .errors = read_errors(server)};
    ending->cpu_seconds = reply ? strtod(rest, &rest) / 1e6 : ending->seconds;
    ending->peak_bytes = strtoll(rest, NULL, 10) << 10;
    return reply || ending->timed_out;
}

char *server_output(const Server *server, size_t most, size_t *size) {
    size_t all = size_of_file(server->streams[STDOUT_FILENO]);
    char *text = reallocate(NULL, MIN(all, most) + 1, 1);
    ssize_t got = pread(server->streams[STDOUT_FILENO], text, MIN(all, most), 0);
    text[ *size = (size_t)MAX(got, 0)] = '\0';
    return text;
}
