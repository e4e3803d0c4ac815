/* Runs of the sanitizer build, and the file and line of what it finds. */
#include "bench/check/checking.h"
#include "bench/system/interrupt.h"

#include <string.h>

enum { MOST_SECONDS = 3 };

/* The first line of the source that the text names, or 0. */
static long line_in_source(const char *text, const char *source) {
    const char *slash = strrchr(source, '/'), *name = slash ? slash + 1 : source;
    for (const char *at = text; (at = strstr(at, name)); at++)
        if (at[strlen(name)] == ':')
            return strtol(at + strlen(name) + 1, NULL, 10);
    return 0;
}

static bool describe_finding(const char *errors, const char *source, char *finding, size_t size) {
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

bool checking_sanitize(Checking *checking, const Desk *desk, const Words *command,
                       const Batch *file) {
    Outcome outcome;
    desk_judge(desk, (Attempt){command, MOST_SECONDS, true}, file, checking->source.format,
               &outcome);
    checking->sanitized_files++;
    return describe_finding(outcome.errors, checking->program.source, checking->warning,
                            sizeof checking->warning);
}

void checking_sanitize_failure(Checking *checking) {
    Verdict verdict = checking->outcome.verdict;
    if (checking->program.compiler.count == 0 || checking->warning[0] ||
        (verdict != VERDICT_WA && verdict != VERDICT_RE))
        return;
    Words command = program_sanitized(&checking->program, checking->scratch);
    if (command.count > 0)
        checking_sanitize(checking, &checking->desk, &command, &checking->failing);
    words_clear(&command);
    interrupt_check();
}
