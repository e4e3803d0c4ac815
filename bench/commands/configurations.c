#include "bench/commands/configurations.h"

#include "bench/judging/flags.h"
#include "bench/output/terminal.h"

#include <string.h>

typedef struct {
    const char *name;
    BuildOptions options;
} Configuration;

static Configuration read_configuration(const char *line) {
    size_t length = strcspn(line, "=");
    if (length == 0 || !line[length] || *line == '-' || strcspn(line, ",") < length)
        die("--config takes NAME=OPTIONS, as in O3=--cflags=-O3, not '%s'", line);
    Configuration read = {.name =
                              lasting(printable(lasting(formatted("%.*s", (int)length, line))))};
    Words words = {0};
    words_split_quoted(&words, line + length + 1);
    for (int i = 0; i < words.count; i++) {
        char *value = words.words[i], *option = strsep(&value, "=");
        value = value || i + 1 == words.count ? value : words.words[++i];
        if (!value || !IS_ONE_OF(option, "--cflags", "--cc", "--cxx", "--python"))
            die("--config %s: '%s' is not --cflags, --cc, --cxx or --python with a value; quote "
                "several flags, "
                "as in \"%s=--cflags '-O3 -funroll-loops'\"",
                read.name, option, read.name);
        const char *earlier = read.options.cflags;
        if (strcmp(option, "--python") == 0)
            read.options.python = lasting(copy_text(value));
        else if (strcmp(option, "--cc") == 0)
            read.options.cc = lasting(copy_text(value));
        else if (strcmp(option, "--cxx") == 0)
            read.options.cxx = lasting(copy_text(value));
        else
            read.options.cflags =
                lasting(formatted("%s%s%s", earlier ? earlier : "", earlier ? " " : "", value));
    }
    words_clear(&words);
    return read;
}

/* Whether the configuration has a tool or a flag for this program's language. */
static bool changes(const Configuration *configuration, const Program *program) {
    if (!program->source)
        return false;
    if (chosen_tool(&configuration->options, program->language))
        return true;
    Words flags = flags_for(program->language, configuration->options.cflags);
    bool has_flags = flags.count > 0;
    words_clear(&flags);
    return has_flags;
}

/* Returns a copy of the solver that is built with this configuration. The configuration's flags
 * come after the flags that every program gets, so that they override those. */
static Solver *configured(const Solver *solver, const Configuration *configuration) {
    BuildOptions options = solver->program->options, own = configuration->options;
    if (own.cflags)
        options.cflags =
            options.cflags ? lasting(formatted("%s %s", options.cflags, own.cflags)) : own.cflags;
    options.python = own.python ? own.python : options.python;
    options.cc = own.cc;
    options.cxx = own.cxx;
    options.is_named = true;
    Solver copy = *solver;
    copy.name = formatted("%s:%s", solver->name, configuration->name);
    copy.program = program_in_language(solver->program->source, solver->program->language, options);
    return lasting(duplicate(&copy, 1, sizeof copy));
}

/* The configurations that leave this program as it is would all give the same build, so only the
 * first of them gets a row. */
static void add_configured(Solver ***solvers, int *solver_count, const Solver *solver,
                           const Configuration *all, int count) {
    bool has_unchanged = false;
    for (int i = 0; i < count; i++) {
        bool is_changed = changes(&all[i], solver->program);
        if (is_changed || !has_unchanged)
            APPEND(*solvers, *solver_count, configured(solver, &all[i]));
        has_unchanged |= !is_changed;
    }
}

void apply_configurations(const char *lines, BenchRequest *request) {
    Configuration *all = NULL;
    int count = 0, solver_count = 0;
    for (char *rest = lasting(copy_text(lines)), *line; (line = strsep(&rest, "\n"));) {
        APPEND(all, count, read_configuration(line));
        for (int i = 0; i < count - 1; i++)
            if (strcmp(all[i].name, all[count - 1].name) == 0)
                die("--config %s is given twice", all[i].name);
    }
    Task *task = request->tasks[0];
    Solver **solvers = NULL;
    bool changes_any = false;
    for (int at = 0; at < task->solvers.count; at++) {
        Solver *solver = task->solvers.each[at];
        bool is_changed = false;
        for (int i = 0; i < count && solver->program && solver_is_chosen(request, solver); i++)
            is_changed |= changes(&all[i], solver->program);
        if (is_changed)
            add_configured(&solvers, &solver_count, solver, all, count);
        else
            APPEND(solvers, solver_count, solver);
        changes_any |= is_changed;
    }
    if (!changes_any)
        die("--config changes none of the programs that are timed");
    lasting(task->solvers.each);
    task->solvers.each = solvers;
    task->solvers.count = solver_count;
    free(all);
}
