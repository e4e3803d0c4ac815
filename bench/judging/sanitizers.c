#include "bench/judging/sanitizers.h"

#include "bench/judging/trace.h"
#include "solvers/common/hash.h"

#include <string.h>

#define UNDEFINED ": runtime error: "
#define ADDRESS "ERROR: AddressSanitizer: "
#define LIBRARY ": Assertion '" /* libstdc++'s; a program's own begins with a backquote */

/* A stack overflow is not among them: frames are larger in a traced build. */
#define MEMORY_ERRORS                                                                              \
    "heap-buffer-overflow,stack-buffer-overflow,stack-buffer-underflow,global-buffer-overflow,"    \
    "dynamic-stack-buffer-overflow,container-overflow,heap-use-after-free,stack-use-after-scope,"  \
    "stack-use-after-return,attempting,negative-size-param,unknown-crash,SEGV"

static const char *first_mark(const char *text, const char **found) {
    static const char *const marks[] = {UNDEFINED, ADDRESS, LIBRARY};
    const char *first = NULL;
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        const char *at = strstr(text, marks[i]);
        if (at && (!first || at < first)) {
            first = at;
            *found = marks[i];
        }
    }
    return first;
}

/* `place` is the report up to its mark. For the library, that names the function that was called.
 */
static FlawKind kind_of(const char *place, const char *mark, const char *what) {
    if (strcmp(mark, ADDRESS) == 0)
        return list_has(MEMORY_ERRORS, what) ? FLAW_MEMORY : FLAW_MINOR;
    if (strcmp(mark, LIBRARY) == 0)
        return strstr(place, "::operator[]") || strstr(what, "size()") || strstr(what, "empty()")
                   ? FLAW_MEMORY
                   : FLAW_MINOR;
    return strstr(what, "out of bounds for type")    ? FLAW_MEMORY
           : strstr(what, "signed integer overflow") ? FLAW_OVERFLOW
                                                     : FLAW_MINOR;
}

bool next_flaw(const char **errors, const char *source, Flaw *flaw) {
    const char *mark, *next_mark, *at = first_mark(*errors, &mark);
    if (!at)
        return false;
    const char *start = at, *after = at + strlen(mark);
    while (start > *errors && start[-1] != '\n')
        start--;
    bool is_library = strcmp(mark, LIBRARY) == 0;
    /* The library aborts, and the report of that has the calls that led there. */
    const char *end = is_library ? NULL : first_mark(after, &next_mark);
    *errors = end ? end : after + strlen(after);
    while (end && *errors > after && (*errors)[-1] != '\n')
        --*errors;
    char *what = formatted("%.*s",
                           (int)strcspn(after, is_library              ? "'\n"
                                               : strcmp(mark, ADDRESS) ? "\n"
                                                                       : " :\n"),
                           after);
    char *report = formatted("%.*s", (int)(*errors - start), start);
    char *place = formatted("%.*s", (int)(at - start), start);
    while (at > start && *--at != ':') /* the column is no part of the place */
        continue;
    *flaw = (Flaw){kind_of(place, mark, what), .place = hash_bytes(0, start, (size_t)(at - start))};
    const char *lead = !is_library                 ? ""
                       : flaw->kind == FLAW_MEMORY ? "out of bounds: the library requires "
                                                   : "the library requires ";
    const char *shown = strcmp(what, "attempting") ? what : "a free of memory that is not in use";
    long line = line_in_source(report, source);
    if (line)
        snprintf(flaw->text, sizeof flaw->text, "%s:%ld: %s%s", source, line, lead, shown);
    else
        snprintf(flaw->text, sizeof flaw->text, "%s, in code that it includes or calls: %s%s",
                 source, lead, shown);
    free(what);
    free(place);
    free(report);
    return true;
}
