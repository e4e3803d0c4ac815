#include "bench/judging/compile_errors.h"

#include "bench/output/terminal.h"
#include "solvers/common/memory.h"

#include <string.h>

const char *first_error(const char *log) {
    static const char *const marks[] = {"error:",
                                        "error[",
                                        "Error:",
                                        "Fatal:",
                                        "ld: ",
                                        "ld.lld: ",
                                        "Undefined symbols",
                                        "relocation truncated",
                                        "undefined reference",
                                        "multiple definition"};
    const char *first = NULL;
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        const char *found = strstr(log, marks[i]);
        first = found && (!first || found < first) ? found : first;
    }
    while (first && first > log && first[-1] != '\n')
        first--;
    return first ? first : log;
}

size_t count_errors(const char *log) {
    size_t count = 0;
    for (const char *at = log; (at = strstr(at, "rror")); at++)
        count++;
    /* A dialect that this compiler lacks says nothing about the program. */
    bool unknown = strstr(log, "unrecognized command") || strstr(log, "error: invalid value") ||
                   strstr(log, "argument for `--edition`") || strstr(log, "is unstable and only");
    return unknown ? SIZE_MAX : count;
}

void advise_on_missing_header(FILE *out, const char *log) {
    const char *error = strstr(log, "fatal error: ");
    char name[128];
    bool is_missing = error && (strstr(error, "No such file") || strstr(error, "file not found")) &&
                      (sscanf(error, "fatal error: '%127[^']'", name) == 1 ||
                       sscanf(error, "fatal error: %127[^:\n]", name) == 1);
    if (is_missing &&
        (!strncmp(name, "ext/", strlen("ext/")) || !strncmp(name, "bits/", strlen("bits/"))))
        fprintf(out,
                "If %s is a part of GCC's library, a judge may have it although this compiler does "
                "not. "
                "The variable CXX names another compiler, as in CXX=g++-15.\n",
                (char *)lasting(printable(name)));
    else if (is_missing)
        fprintf(out,
                "If %s lies in the folder DIR, add --cflags -IDIR; a line of the problem's "
                "options.txt can keep that.\n",
                (char *)lasting(printable(name)));
}
