/* Quick starts. A language's server (scripts/runtime) holds a program that is ready to begin, and
 * runs it from that clean state once for each request.
 *
 * A request is a line on descriptor 3, with a tab before each argument. The reply, on descriptor 4,
 * is the status as from waitpid, the CPU time in microseconds, and perhaps the peak memory in KB.
 * The standard streams are files that joust holds open too, and rewinds between runs. A server that
 * can no longer give a clean start, as when a run has left a process behind, just exits. */
#pragma once

#include "bench/system/coprocess.h"

typedef struct {
    Coprocess process;
    int streams[3];
    int argument_count;
} Server;

void server_start(Server *server, Launch request, const Words *arguments);
void server_end(Server *server);

/* One run, within so many seconds by the clock. False if the server gave out. */
bool server_run(Server *server, const Words *arguments, double seconds, Exit *ending);

/* The standard output of that run. */
char *server_output(const Server *server, size_t most, size_t *size);
