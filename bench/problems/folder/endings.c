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

static bool says_any(const char *errors, const char *list) {
    for (ListItem item; list_next(&list, item);)
        if (strstr(errors, item))
            return true;
    return false;
}

/* An uncaught exception exits with 1, as a rejection does. It is one if it was raised on purpose,
 * or if it comes of reading text that may be malformed. */
bool crashed_by_exception(const char *errors, bool may_be_malformed) {
    if (!says_any(
            errors,
            "Traceback (most recent,Exception in thread,\n    at ,SyntaxError,IndentationError") ||
        says_any(
            errors,
            "AssertionError,\n    raise ,throw new ,IllegalArgumentException,IllegalStateException,"
            "lang.RuntimeException,lang.Exception,lang.Error"))
        return false;
    return !may_be_malformed ||
           !says_any(errors, "ValueError,EOFError,IndexError,KeyError,StopIteration,"
                             "UnicodeDecodeError,NumberFormat,"
                             "InputMismatch,NoSuchElement,IndexOutOfBounds,NullPointer");
}
