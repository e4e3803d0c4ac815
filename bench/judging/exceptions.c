#include "bench/judging/exceptions.h"

#include <regex.h>
#include <string.h>

const ExceptionSigns exception_signs = {
    .uncaught =
        "Traceback \\(most recent|Exception in thread|^    at |SyntaxError|IndentationError",
    .deliberate = "AssertionError|^    raise |throw new |Illegal(Argument|State)Exception|"
                  "lang\\.(RuntimeException|Exception|Error)",
    .of_malformed_text = "(Value|EOF|Index|Key|UnicodeDecode)Error|StopIteration|NumberFormat|"
                         "InputMismatch|NoSuchElement|IndexOutOfBounds|NullPointer"};

static bool has_match(const char *text, const char *pattern) {
    regex_t compiled;
    if (!*text || regcomp(&compiled, pattern, REG_EXTENDED | REG_NEWLINE | REG_NOSUB) != 0)
        return false;
    bool matches = regexec(&compiled, text, 0, NULL, 0) == 0;
    regfree(&compiled);
    return matches;
}

bool crashed_by_exception(const char *errors, bool may_be_malformed) {
    if (!has_match(errors, exception_signs.uncaught) ||
        has_match(errors, exception_signs.deliberate))
        return false;
    return !may_be_malformed || !has_match(errors, exception_signs.of_malformed_text);
}

bool has_stack_trace(const char *errors) {
    return has_match(errors, "^Traceback \\(most recent|^(\t|    )at ");
}

const char *start_of_java_exception(const char *errors) {
    const char *start = strstr(errors, "Exception in thread \"");
    for (const char *cause; start && (cause = strstr(start, "\nCaused by: "));)
        start = cause + 1;
    return start;
}
