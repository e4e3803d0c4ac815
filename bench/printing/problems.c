#include "bench/printing/problems.h"

#include "bench/output/json.h"
#include "bench/output/terminal.h"
#include "bench/printing/verdict.h"
#include "solvers/common/isa.h"

#include <inttypes.h>
#include <string.h>

static void print_solver(const Task *task, const Solver *solver) {
    const Variant *variant = solver->variant;
    printf("    %-20s %s%s%s: %s", solver->name, solver_kind(solver),
           solver == task_default_solver(task) ? ", the default" : "",
           solver == task->solvers.reference ? ", the reference" : "", solver_summary(solver));
    if (variant)
        printf("; %s%s%s", variant->cost, variant->limit ? "; takes " : "",
               variant->limit ? variant->limit : "");
    putchar('\n');
}

static bool counts_cases(const Task *task, const char *setting) {
    return task->inputs.case_counter && strcmp(task->inputs.case_counter, setting) == 0;
}

static void print_settings(const Task *task) {
    const TaskInProcess *in_process = task->in_process;
    printf("  settings:\n    %-20s %s", "size", task->inputs.size_meaning);
    if (task->inputs.origin == FROM_DESCRIPTION)
        printf(", %" PRId64 " to %" PRId64, in_process ? 1 : task->inputs.least_size,
               in_process ? in_process->largest_size : task->inputs.largest_size);
    putchar('\n');
    for (int i = 0; i < task->inputs.settings.count; i++)
        printf("    %-20s %s%s\n", task->inputs.settings.words[i],
               task->inputs.setting_meanings.words[i],
               counts_cases(task, task->inputs.settings.words[i])
                   ? "; the number of separate test cases, which the size does not set"
                   : "");
    print_guess_about_cases(stdout, task, false);
}

static void print_problem(const Task *task) {
    printf("%s: %s\n%s", task->name, task->summary, task->formats ? "  formats:\n" : "");
    for (const Format *format = task->formats ? task->formats->all : NULL; format && format->name;
         format++)
        printf("    %-20s %s\n", format->name, format->summary);
    puts("  variants:");
    for (int i = 0; i < task->solvers.count; i++)
        print_solver(task, task->solvers.each[i]);
    for (int i = 0; i < task->solvers.not_run.count; i++)
        printf("    not run: %s\n", task->solvers.not_run.words[i]);
    for (int i = 0; i < task->facts.count; i++)
        printf("  %s\n", task->facts.words[i]);
    print_settings(task);
    puts("  families:");
    for (int family = 0; family < task->inputs.family_count; family++) {
        printf("    %-20s %s", task->inputs.families[family].name,
               task->inputs.families[family].reason);
        const Words *defaults = &task->inputs.families[family].setting_defaults;
        for (int i = 0; i < defaults->count; i++)
            printf(" [%s: %s]", task->inputs.settings.words[i], defaults->words[i]);
        putchar('\n');
    }
}

void print_problems(Task *const *tasks, int count) {
    for (int i = 0; i < count; i++) {
        fputs(i ? "\n" : "", stdout);
        print_problem(tasks[i]);
    }
    if (!tasks[0]->in_process)
        return;
    fputs("\ninstruction sets of this CPU: ", stdout);
    for (Isa isa = 0; isa < ISA_COUNT; isa++)
        if (isa_available(isa))
            printf("%s%s", isa ? ", " : "", isa_names[isa]);
    putchar('\n');
}

static void print_solver_json(Json *json, const Solver *solver) {
    json_object(json, NULL);
    json_text(json, "name", solver->name);
    json_text(json, "kind", solver_kind(solver));
    json_text(json, "summary", solver_summary(solver));
    json_text(json, "cost", solver->variant ? solver->variant->cost : NULL);
    json_text(json, "limit", solver->variant ? solver->variant->limit : NULL);
    json_text(json, "role", role_names[solver->role]);
    json_close(json);
}

static void print_problem_json(Json *json, const Task *task) {
    json_object(json, NULL);
    json_text(json, "name", task->name);
    json_text(json, "summary", task->summary);
    json_text(json, "default", task_default_solver(task) ? task_default_solver(task)->name : NULL);
    json_array(json, "formats");
    for (const Format *format = task->formats ? task->formats->all : NULL; format && format->name;
         format++)
        json_text(json, NULL, format->name);
    json_close(json);
    json_array(json, "variants");
    for (int i = 0; i < task->solvers.count; i++)
        print_solver_json(json, task->solvers.each[i]);
    json_close(json);
    json_array(json, "families");
    for (int family = 0; family < task->inputs.family_count; family++) {
        json_object(json, NULL);
        json_text(json, "name", task->inputs.families[family].name);
        json_text(json, "reason", task->inputs.families[family].reason);
        json_object(json, "settings");
        const Words *defaults = &task->inputs.families[family].setting_defaults;
        for (int i = 0; i < defaults->count; i++)
            json_text(json, task->inputs.settings.words[i], defaults->words[i]);
        json_close(json);
        json_close(json);
    }
    json_close(json);
    json_close(json);
}

void print_problems_json(Task *const *tasks, int count) {
    Json *json = &(Json){.out = stdout};
    json_object(json, NULL);
    json_array(json, "problems");
    for (int i = 0; i < count; i++)
        print_problem_json(json, tasks[i]);
    json_close(json);
    json_array(json, "isas");
    for (Isa isa = 0; isa < ISA_COUNT; isa++)
        if (isa_available(isa))
            json_text(json, NULL, isa_names[isa]);
    json_close(json);
    json_close(json);
}
