#include "bench/problems/folder/endings.h"

#include "bench/output/terminal.h"

#include <string.h>
#include <sys/wait.h>

enum { MEGABYTES = 4096, ERROR_LINES = 8 };

Limits support_limits(const Task *task, double seconds, double deadline) {
    Limits limits = task->limits;
    limits.seconds = seconds;
    limits.deadline = deadline;
    limits.memory_bytes = (int64_t)MEGABYTES << 20;
    limits.output_bytes = SPEC_MOST_BYTES;
    return limits;
}

char *describe_failure(const Execution *run, Limits limits) {
    Buffer text;
    FILE *out = buffer_open(&text);
    char *cause = describe_ending(run->end, run->ending, limits);
    fprintf(out, "%s (%s)\n", end_meaning(run->end), cause);
    print_quoted_end(out, run->ending.errors, ERROR_LINES);
    free(cause);
    buffer_close(&text)[text.size - 1] = '\0';
    return text.bytes;
}

int status_of(const Execution *run) {
    bool exited =
        run->end == END_WELL || (run->end == END_CRASHED && WIFEXITED(run->ending.status));
    return exited ? WEXITSTATUS(run->ending.status) : -1;
}
