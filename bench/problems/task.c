#include "bench/problems/task.h"

#include "bench/output/terminal.h"
#include "bench/system/installation.h"
#include "bench/system/messages.h"
#include "bench/system/scratch.h"
#include "solvers/common/isa.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

int64_t parse_number(const char *text, const char *what, int64_t least, int64_t most) {
    char *end;
    errno = 0;
    long long value = strtoll(text, &end, 10);
    if (end > text && (*end == 'e' || *end == '.')) { /* 2e5, as a description would have it */
        double written = strtod(text, &end);
        value = fabs(written) <= 1e18 ? (long long)written : 0;
        errno = (double)value == written ? 0 : ERANGE;
    }
    if (errno || end == text || *end || value < least || value > most)
        die("%s must be a whole number from %" PRId64 " to %" PRId64 ", not '%s'", what, least,
            most, text);
    return value;
}

bool setting_next(const char **settings, ListItem name, const char **value) {
    if (!*settings || !**settings || !list_next(settings, name))
        return false;
    char *equals = strchr(name, '=');
    if (!equals)
        die("--set takes NAME=N, not '%s'", name);
    *equals = '\0';
    *value = equals + 1;
    return true;
}

int task_family(const Task *task, const char *name) {
    for (int i = 0; i < task->family_count; i++)
        if (strcmp(task->families[i].name, name) == 0)
            return i;
    return -1;
}

Solver *task_solver(const Task *task, const char *name) {
    for (int i = 0; i < task->solver_count; i++)
        if (strcmp(task->solvers[i]->name, name) == 0)
            return task->solvers[i];
    return NULL;
}

const Example *task_example(const Task *task, const char *input) {
    for (int i = 0; i < task->example_count; i++)
        if (strcmp(task->examples[i].input, input) == 0)
            return &task->examples[i];
    return NULL;
}

Solver *task_default_solver(const Task *task) {
    return task->generator ? task_solver(task, problem_default(task->generator->problem)->name)
                           : task->reference;
}

Execution task_run(Task *task, Solver *solver, const char *input, Limits limits,
                   RunPurpose purpose) {
    static Program *joust;
    if (task->interactor)
        return task->methods.converse(task, solver->program, input, limits, purpose);
    if (solver->program)
        return run_program(solver->program, input, NULL, limits, purpose);
    if (!joust)
        joust = program_from_command((char *[]){(char *)installation_command(), "solve", NULL});
    const char *words[] = {task->name,   "--format", task->format->name,     "--variant",
                           solver->name, "--isa",    isa_names[isa_active()]};
    return run_program(joust, input, &(Words){(char **)words, COUNT_OF(words)}, limits, purpose);
}

void task_fault(Task *task, const Program *culprit, const char *input, const char *format, ...) {
    /* Several workers may meet it at once. The first to make this folder speaks, and ends the rest.
     */
    if (mkdir(lasting(formatted("%s/fault", scratch_folder())), 0700) != 0 && errno == EEXIST)
        for (;;)
            pause();
    Buffer message;
    va_list arguments;
    va_start(arguments, format);
    vfprintf(buffer_open(&message), format, arguments);
    va_end(arguments);
    char *text = buffer_close(&message);
    text[message.size - (text[message.size - 1] == '\n')] = '\0';
    note("%s", text);
    if (input && fits_on_screen(input)) {
        fputs("The input:\n", stderr);
        print_quoted(stderr, input, INT32_MAX);
    }
    if (task->report_fault)
        task->report_fault(task, culprit, input, text);
    give_up();
}

Measure measure_text(const char *input, int64_t size) {
    Measure measure = {.cases = 1, .values = (int64_t)count_tokens(input), .size = size};
    measure.scales[0] = scale_of((int64_t)strlen(input));
    for (const char *at = input; *(at += strcspn(at, "0123456789"));)
        measure.scales[1] =
            (uint8_t)fmax(measure.scales[1], scale_of(strtoll(at, (char **)&at, 10)));
    return measure;
}

char *describe_difference(const char *expected, const char *got, Leniency leniency) {
    enum { SHOWN = 40 };
    Comparison found = compare_outputs(expected, got, leniency);
    if (found.same)
        return NULL;
    int expected_length = MIN(token_length(found.expected), SHOWN);
    int got_length = MIN(token_length(found.got), SHOWN);
    if (found.differs_in_spacing)
        return formatted("the spaces or line breaks before value %zu differ",
                         found.tokens_matched + 1);
    if (!*found.got || !*found.expected)
        return formatted("after %zu values the output %s %.*s", found.tokens_matched,
                         *found.got ? "should end, and goes on with"
                                    : "ends, and should go on with",
                         MAX(expected_length, got_length), *found.got ? found.got : found.expected);
    return formatted("value %zu is %.*s, and should be %.*s", found.tokens_matched + 1, got_length,
                     found.got, expected_length, found.expected);
}
