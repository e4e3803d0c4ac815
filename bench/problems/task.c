#include "bench/problems/task.h"

#include "bench/system/installation.h"
#include "bench/system/messages.h"
#include "solvers/common/isa.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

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

Solver *task_default_solver(const Task *task) {
    return task->generator ? task_solver(task, problem_default(task->generator->problem)->name)
                           : task->reference;
}

Execution task_run(const Task *task, Solver *solver, const char *input, Limits limits,
                   RunPurpose start) {
    static Program *joust;
    if (solver->program)
        return run_program(solver->program, input, NULL, limits, start);
    if (!joust)
        joust = program_from_command((char *[]){(char *)installation_command(), "solve", NULL});
    const char *words[] = {task->name,   "--format", task->format->name,     "--variant",
                           solver->name, "--isa",    isa_names[isa_active()]};
    return run_program(joust, input, &(Words){(char **)words, COUNT_OF(words)}, limits, start);
}

char *describe_difference(const char *expected, const char *got, Leniency leniency) {
    enum { SHOWN = 40 };
    Comparison found = compare_outputs(expected, got, leniency);
    if (found.same)
        return NULL;
    int expected_length = MIN(token_length(found.expected), SHOWN);
    int got_length = MIN(token_length(found.got), SHOWN);
    if (!*found.got || !*found.expected)
        return formatted("after %zu values the output %s %.*s", found.tokens_matched,
                         *found.got ? "should end, and goes on with"
                                    : "ends, and should go on with",
                         MAX(expected_length, got_length), *found.got ? found.got : found.expected);
    return formatted("value %zu is %.*s, and should be %.*s", found.tokens_matched + 1, got_length,
                     found.got, expected_length, found.expected);
}
