#include "bench/export/exported.h"

#include <inttypes.h>
#include <string.h>

void exported_add(Exported *package, char *name, const char *content) {
    APPEND(package->files, package->count, (ExportedFile){name, content});
}

static bool has_file(const Exported *package, const char *name) {
    for (int i = 0; i < package->count; i++)
        if (strcmp(package->files[i].name, name) == 0)
            return true;
    return false;
}

static void add_test(Exported *package, const Test *test) {
    const char *group = test->is_sample ? "sample" : "secret";
    char *name = formatted("data/%s/%s.in", group, test->name);
    for (int copy = 2; has_file(package, name); copy++) {
        free(name);
        name = formatted("data/%s/%s-%d.in", group, test->name, copy);
    }
    exported_add(package, name, test->input);
    exported_add(package, formatted("%.*sans", (int)(strlen(name) - strlen("in")), name),
                 test->answer);
}

static void print_quoted_for_yaml(FILE *out, const char *text) {
    fputc('\'', out);
    for (; *text; text++)
        *text == '\'' ? fputs("\'\'", out) : fputc((unsigned char)*text < ' ' ? ' ' : *text, out);
    fputs("'\n", out);
}

static Words validator_flags(const Task *task) {
    Words flags = {0};
    Leniency leniency = task->judge.leniency;
    if (task->judge.checker_count || task->judge.interactor) {
        words_add_all(&flags, &task->judge.flags);
        return flags;
    }
    if (!leniency.ignore_case)
        words_add(&flags, "case_sensitive");
    if (leniency.exact)
        words_add(&flags, "space_change_sensitive");
    if (leniency.absolute > 0)
        words_take(&flags, formatted("float_%stolerance %g",
                                     leniency.absolute == leniency.relative ? "" : "absolute_",
                                     leniency.absolute));
    if (leniency.relative > 0 && leniency.relative != leniency.absolute)
        words_take(&flags, formatted("float_relative_tolerance %g", leniency.relative));
    return flags;
}

static char *problem_yaml(const Task *task, Limits limits) {
    Buffer text;
    FILE *out = buffer_open(&text);
    fputs("name: ", out);
    print_quoted_for_yaml(out, task->name);
    if (task->judge.checker_count || task->judge.interactor)
        fprintf(out, "validation: custom%s\n", task->judge.interactor ? " interactive" : "");
    Words flags = validator_flags(task);
    if (flags.count) {
        fputs("validator_flags: ", out);
        print_quoted_for_yaml(out, lasting(words_joined(&flags, " ")));
    }
    words_clear(&flags);
    fprintf(out, "limits:\n  memory: %" PRId64 "\n  output: %" PRId64 "\n",
            limits.memory_bytes >> 20, limits.output_bytes >> 20);
    return buffer_close(&text);
}

/* The judges' tools want one. */
static char *empty_statement(const Task *task) {
    char *title = lasting(copy_text(task->name));
    for (char *at = title; *at; at++)
        *at = (char)(is_letter(*at) || is_digit(*at) ? *at : ' ');
    return formatted("\\problemname{%s}\n\n%% The statement goes here.\n", title);
}

Exported *exported_package(const TestSet *set, Limits limits) {
    Exported *package = lasting(allocate_zeroed(1, sizeof *package));
    exported_add(package, copy_text("problem.yaml"), problem_yaml(set->task, limits));
    /* `legacy` has no key for it: Kattis derives it from the solutions, and DOMjudge reads this. */
    exported_add(package, copy_text("domjudge-problem.ini"),
                 formatted("timelimit='%g'\n", limits.seconds));
    exported_add(package, copy_text("problem_statement/problem.en.tex"),
                 empty_statement(set->task));
    for (int i = 0; i < set->test_count; i++)
        add_test(package, &set->tests[i]);
    export_programs(package, set);
    return package;
}
