/* joust validate: whether files are inputs that the judge, or the description, allows. */
#include "bench/commands/choices.h"
#include "bench/output/terminal.h"
#include "bench/problems/test_files.h"
#include "bench/system/files.h"

#include <string.h>

static const char *format_that_allows(const Task *task, const char *input, size_t size) {
    for (const Format *format = task->formats->all; format->name; format++) {
        char *objection =
            task->rules.objection(task->formats->in_format(task, format), input, size);
        free(objection);
        if (!objection)
            return format->name;
    }
    return NULL;
}

static bool validate(const Call *call, Task *task, const char *path) {
    size_t size;
    char *input = file_read_given(path, &size),
         *name = printable(strcmp(path, "-") ? path : "standard input");
    if (task->formats && !option_text(call, "format"))
        task = task->formats->in_format_of(task, input, size);
    char *objection = task->rules.objection(task, input, size);
    const char *other = objection && task->formats ? format_that_allows(task, input, size) : NULL;
    printf("%s: ", name);
    print_outcome(!objection, objection ? "invalid" : "valid");
    if (objection)
        printf(": %s", (char *)lasting(printable(objection)));
    if (other)
        printf("; it is valid with --format %s", other);
    putchar('\n');
    char *tidy =
        objection || task->formats ? NULL : task->rules.tidy(task, input, size, &objection);
    if (tidy)
        compare_line_breaks(name, input, tidy);
    free(tidy);
    free(input);
    free(name);
    free(objection);
    return !objection;
}

static ExitStatus run(const Call *call) {
    Task *task = choose_task(call, call->operands[0]);
    if (!task_can_validate(task))
        die("%s has no input.spec and no validator, so nothing says what is valid", task->path);
    if (task->inputs.why_no_new)
        note("not all of its rules are tested: %s", task->inputs.why_no_new);
    bool valid = call->operands[1] || validate(call, task, "-");
    for (char *const *path = call->operands + 1; *path; path++)
        valid &= validate(call, task, *path);
    return valid ? EXIT_WELL : EXIT_FINDING;
}

const Command validate_command = {
    .name = "validate",
    .operands = "PROBLEM [FILE...]",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .summary =
        "Say whether the judge, or a folder's description, allows these inputs.\nFor one that it "
        "does not, give the line and the rule, and exit 1.",
    .example = "joust validate camelot tests/*.in",
    .options = {OPTION("format", "F", "whose judge (default: the problem's first)"),
                FOLDER_OPTIONS},
    .run = run,
};
