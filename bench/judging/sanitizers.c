#include "bench/judging/sanitizers.h"

#include "bench/judging/addresses.h"
#include "bench/judging/trace.h"
#include "bench/system/files.h"
#include "solvers/common/hash.h"
#include "solvers/common/text.h"

#include <string.h>

/* The texts by which each kind of report is recognised. They are called marks below. */
#define UNDEFINED ": runtime error: "
#define ADDRESS "ERROR: AddressSanitizer: "
#define LIBRARY ": Assertion '" /* libstdc++'s; a program's own assert has a backquote */
#define LLVM_LIBRARY ": libc++ Hardening assertion "
#define OLDER_LLVM_LIBRARY ": assertion "
#define RUST_OVERFLOW " with overflow"
#define STRAY_INDEX "an index is past the end of a container" /* from scripts/include/addresses */

/* AddressSanitizer's names for the errors that count as FLAW_MEMORY, and what each means. A stack
 * overflow is not among them, because stack frames are larger in a traced build than on a judge. */
static const struct {
    const char *name, *meaning;
} memory_errors[] = {
    {"heap-buffer-overflow", "a read or a write outside a vector or other allocated memory"},
    {"stack-buffer-overflow", "a read or a write outside a local array"},
    {"stack-buffer-underflow", "a read or a write outside a local array"},
    {"dynamic-stack-buffer-overflow", "a read or a write outside a local array"},
    {"global-buffer-overflow", "a read or a write outside a global array"},
    {"container-overflow", "a read or a write past the end of a vector"},
    {"heap-use-after-free", "a use of memory that has been freed"},
    {"stack-use-after-scope", "a use of a local variable after its block has ended"},
    {"stack-use-after-return", "a use of a local variable after its function has returned"},
    {"attempting", "a free of memory that is not in use"},
    {"negative-size-param", "a negative size for a function such as memset"},
    {"unknown-crash", "a read or a write of memory that is not the program's"},
    {"SEGV", "a read or a write through a null or invalid pointer, or far outside an array"}};

/* NULL if the name is not that of such an error. */
static const char *meaning_of_memory_error(const char *name) {
    for (size_t i = 0; i < COUNT_OF(memory_errors); i++)
        if (strcmp(memory_errors[i].name, name) == 0)
            return memory_errors[i].meaning;
    return NULL;
}

static const char *first_mark(const char *text, const char **found) {
    static const char *const marks[] = {UNDEFINED, ADDRESS, LIBRARY, LLVM_LIBRARY,
                                        OLDER_LLVM_LIBRARY};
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

static bool is_of_library(const char *mark) {
    return strcmp(mark, UNDEFINED) != 0 && strcmp(mark, ADDRESS) != 0;
}

/* What the report says has happened. `after` is the text that follows its mark. */
static char *event_of(const char *mark, const char *after) {
    if (strcmp(mark, ADDRESS) == 0)
        return formatted("%.*s", (int)strcspn(after, " :\n"), after);
    char *line =
        formatted("%.*s", (int)strcspn(after, strcmp(mark, LIBRARY) ? "\n" : "'\n"), after);
    char *failed = is_of_library(mark) ? strstr(line, " failed") : NULL;
    if (failed)
        *failed = '\0';
    return line;
}

/* `first_line` is the report's first line. In a report from the C++ library, that line names the
 * function that was called. */
static FlawKind kind_of(const char *first_line, const char *mark, const char *what) {
    if (strcmp(mark, ADDRESS) == 0)
        return meaning_of_memory_error(what) ? FLAW_MEMORY : FLAW_MINOR;
    if (is_of_library(mark)) {
        bool is_of_index = strstr(first_line, "::operator[]") ||
                           strstr(first_line, "out of bounds") ||
                           strstr(first_line, "out-of-bounds");
        return is_of_index || strstr(what, "size()") || strstr(what, "empty()") ? FLAW_MEMORY
                                                                                : FLAW_MINOR;
    }
    if (strstr(what, "out of bounds for type"))
        return FLAW_MEMORY;
    return strstr(what, "signed integer overflow") ? FLAW_OVERFLOW : FLAW_MINOR;
}

/* Whether the expression in a report only computes an address (addresses.h). The report is one such
 * as "a.c:7:12: runtime error: index 5 out of bounds for type 'int [5][3]'". */
static bool is_of_an_address(const char *source, const char *first_line, const char *what) {
    long line = line_in_source(first_line, source);
    const char *column = strstr(first_line, UNDEFINED);
    while (column > first_line && is_digit(column[-1]))
        column--;
    int dimensions = 0;
    for (const char *at = what; *at; at++)
        dimensions += *at == '[';
    char *text = line ? file_read(source, SIZE_MAX, NULL) : NULL;
    bool is_address = text && only_forms_address(text, line, strtol(column, NULL, 10), dimensions);
    free(text);
    return is_address;
}

static FlawKind kind_of_stray_index(const char *source, long line) {
    char *text = line ? file_read(source, SIZE_MAX, NULL) : NULL;
    if (!text)
        return FLAW_MINOR;
    bool may_be_address = line_may_take_address(text, line) || own_header_takes_address(source);
    free(text);
    return may_be_address ? FLAW_ADDRESS : FLAW_MEMORY;
}

/* Rust writes "thread 'main' panicked at a.rs:10:9:", and on the next line what happened. Before
 * version 1.73 the two were on one line, the other way round. The program ends there. */
static bool rust_overflow(const char **errors, const char *source, Flaw *flaw) {
    const char *panic = strstr(*errors, " panicked at ");
    const char *what = panic ? strstr(panic, "attempt to ") : NULL;
    const char *end = what ? strstr(what, RUST_OVERFLOW) : NULL;
    if (!end)
        return false;
    int length = (int)(end + strlen(RUST_OVERFLOW) - what);
    long line = line_in_source(panic, source);
    *flaw =
        (Flaw){.kind = FLAW_OVERFLOW, .place = hash_bytes((uint64_t)line, what, (size_t)length)};
    if (line)
        snprintf(flaw->text, sizeof flaw->text, "%s:%ld: %.*s", source, line, length, what);
    else
        snprintf(flaw->text, sizeof flaw->text, "%s, in code that it calls: %.*s", source, length,
                 what);
    *errors += strlen(*errors);
    return true;
}

bool next_flaw(const char **errors, const char *source, Flaw *flaw) {
    const char *mark, *next_mark, *at = first_mark(*errors, &mark);
    if (!at)
        return rust_overflow(errors, source, flaw);
    const char *start = at, *after = at + strlen(mark);
    while (start > *errors && start[-1] != '\n')
        start--;
    bool is_library = is_of_library(mark);
    /* After its report the library aborts, and the report of the abort has the stack trace. So all
     * the rest of the text belongs to this flaw. */
    const char *end = is_library ? NULL : first_mark(after, &next_mark);
    *errors = end ? end : after + strlen(after);
    while (end && *errors > after && (*errors)[-1] != '\n')
        --*errors;
    char *what = event_of(mark, after);
    char *report = formatted("%.*s", (int)(*errors - start), start);
    char *first_line = formatted("%.*s", (int)strcspn(start, "\n"), start);
    while (at > start && *--at != ':') /* the column is no part of the place */
        continue;
    *flaw = (Flaw){.kind = kind_of(first_line, mark, what),
                   .place = hash_bytes(0, start, (size_t)(at - start))};
    const char *lead = "";
    if (is_library)
        lead = flaw->kind == FLAW_MEMORY ? "out of bounds: the library requires "
                                         : "the library requires ";
    const char *shown = meaning_of_memory_error(what) ? meaning_of_memory_error(what) : what;
    long line = line_in_source(report, source);
    if (flaw->kind == FLAW_MEMORY && strcmp(mark, UNDEFINED) == 0 &&
        is_of_an_address(source, first_line, what))
        flaw->kind = FLAW_ADDRESS;
    flaw->is_stray_index = strcmp(what, STRAY_INDEX) == 0;
    if (flaw->is_stray_index)
        flaw->kind = kind_of_stray_index(source, line);
    const char *ending = flaw->kind == FLAW_ADDRESS ? ", but no read or write there was seen" : "";
    if (line)
        snprintf(flaw->text, sizeof flaw->text, "%s:%ld: %s%s%s", source, line, lead, shown,
                 ending);
    else
        snprintf(flaw->text, sizeof flaw->text, "%s, in code that it includes or calls: %s%s%s",
                 source, lead, shown, ending);
    free(what);
    free(first_line);
    free(report);
    return true;
}
