#include "bench/judging/run.h"
#include "bench/system/files.h"

#include <string.h>

/* The first line of the source that the text names, or 0. */
static long line_in_source(const char *text, const char *source) {
    const char *name = path_name(source);
    for (const char *at = text; (at = strstr(at, name)); at++)
        if (at[strlen(name)] == ':')
            return strtol(at + strlen(name) + 1, NULL, 10);
    return 0;
}

char *sanitizer_finding(const char *errors, const char *source) {
    static const char undefined[] = ": runtime error: ", address[] = "ERROR: AddressSanitizer: ";
    const char *report = strstr(errors, undefined), *what;
    size_t length;
    if (report) {
        what = report + strlen(undefined);
        length = strcspn(what, "\n");
        while (report > errors && report[-1] != '\n')
            report--;
    } else if ((report = strstr(errors, address))) {
        what = report + strlen(address);
        length = strcspn(what, " :\n");
    } else {
        return NULL;
    }
    long line = line_in_source(report, source);
    return line ? formatted("%s:%ld: %.*s", source, line, (int)length, what)
                : formatted("%s, in code that it includes or calls: %.*s", source, (int)length,
                            what);
}
