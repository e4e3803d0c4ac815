/* Gives programs quick starts. A server (scripts/runtime) is a process that has already loaded a
 * program, and runs it from that clean state once for each request.
 *
 * A request is a line on descriptor 3, with a tab before each argument. The reply, on descriptor 4,
 * has the status as waitpid gives it, the CPU time in microseconds, and optionally the peak memory
 * in KB. The standard streams are files that joust also holds open, and rewinds between runs. A
 * server simply exits if it can no longer give a clean start, as when a run has left a process
 * behind. */
#pragma once

#include "bench/system/coprocess.h"

typedef struct {
    Coprocess process;
    int streams[3]; /* the files that are the program's standard input, output and error */
    int argument_count;
} Server;

void server_start(Server *server, Launch request, const Words *arguments);
void server_end(Server *server);

/* Runs the program once, with a limit of `seconds` by the clock. Returns false if the server
 * stopped working. */
bool server_run(Server *server, const Words *arguments, double seconds, Exit *ending);

/* The standard output of the latest run, up to `most` bytes. */
char *server_output(const Server *server, size_t most, size_t *size);
