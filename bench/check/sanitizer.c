#include "bench/check/sanitizer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The first line of the source that the text names, or 0. */
static long line_in_source(const char *text, const char *source) {
    const char *slash = strrchr(source, '/'), *name = slash ? slash + 1 : source;
    for (const char *at = text; (at = strstr(at, name)); at++)
        if (at[strlen(name)] == ':')
            return strtol(at + strlen(name) + 1, NULL, 10);
    return 0;
}

bool sanitizer_finding(const char *errors, const char *source, char *finding, size_t size) {
    static const char undefined[] = "runtime error: ", address[] = "ERROR: AddressSanitizer: ";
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
        return false;
    }
    long line = line_in_source(report, source);
    if (line)
        snprintf(finding, size, "%s:%ld: %.*s", source, line, (int)length, what);
    else
        snprintf(finding, size, "%s, in library code that it calls: %.*s", source, (int)length,
                 what);
    return true;
}
