/* joust validate: says whether files are inputs that the judge, or the description, allows. */
#include "bench/commands/choices.h"
#include "bench/output/json.h"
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

/* The result of validating one file. The strings last until joust ends, and all but the name may
 * be NULL. */
typedef struct {
    const char *name;
    const char *objection;    /* the line, and the rule that it breaks */
    const char *other_format; /* a format in which the file would be valid */
    const char *warning;
} Validity;

static Validity validity_of(const Call *call, Task *task, const char *path) {
    size_t size;
    char *input = file_read_given(path, &size);
    Validity found = {.name = lasting(printable(strcmp(path, "-") ? path : "standard input"))};
    if (task->formats && !option_text(call, "format"))
        task = task->formats->in_format_of(task, input, size);
    char *objection = task->rules.objection(task, input, size);
    if (objection && task->formats)
        found.other_format = format_that_allows(task, input, size);
    char *tidy =
        objection || task->formats ? NULL : task->rules.tidy(task, input, size, &objection);
    char *warning = tidy ? warning_of_line_breaks(found.name, input, tidy) : NULL;
    found.objection = objection ? lasting(printable(objection)) : NULL;
    found.warning = warning ? lasting(warning) : NULL;
    free(tidy);
    free(input);
    free(objection);
    return found;
}

static void print_validity(Validity found) {
    printf("%s: ", found.name);
    print_outcome(!found.objection, found.objection ? "invalid" : "valid");
    if (found.objection)
        printf(": %s", found.objection);
    if (found.other_format)
        printf("; it is valid with --format %s", found.other_format);
    putchar('\n');
    if (found.warning)
        note("%s", found.warning);
}

static void print_validity_json(Validity found) {
    Json *json = &(Json){.out = stdout};
    json_object(json, NULL);
    json_text(json, "file", found.name);
    json_bool(json, "valid", !found.objection);
    json_text(json, "objection", found.objection);
    json_text(json, "warning", found.warning);
    json_close(json);
}

static bool validate(const Call *call, Task *task, const char *path) {
    Validity found = validity_of(call, task, path);
    if (option_text(call, "json"))
        print_validity_json(found);
    else
        print_validity(found);
    return !found.objection;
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
    .summary = "Say whether the judge, or a folder's description, allows these inputs.\nFor an "
               "invalid input, print the line and the rule that it breaks, and exit with status 1.",
    .example = "joust validate camelot tests/*.in",
    .options = {OPTION(
                    "format", "F",
                    "the format, which decides whose rules apply (default: the problem's first)"),
                OPTION("json", NULL, "print one JSON object for each file"), FOLDER_OPTIONS},
    .run = run,
};
