#include "bench/commands/choices.h"

#include "bench/commands/programs.h"
#include "bench/system/files.h"
#include "solvers/common/isa.h"

#include <inttypes.h>
#include <string.h>

static void begin_refusal(const char *kind, const char *name) {
    fprintf(stderr, "joust: unknown %s '%s'; choose from:", kind, name);
}

static _Noreturn void end_refusal(void) {
    fputc('\n', stderr);
    give_up();
}

const Generator *choose_problem(const char *name) {
    if (generator_named(name))
        return generator_named(name);
    if (is_folder(name))
        die("this takes a built-in problem, and %s is a folder", name);
    begin_refusal("problem", name);
    for (const Generator *const *generator = generators; *generator; generator++)
        fprintf(stderr, " %s", (*generator)->problem->name);
    fputs(", or the path of a folder", stderr);
    end_refusal();
}

const Format *choose_format(const Problem *problem, const char *name) {
    const Format *found = name ? problem_format(problem, name) : NULL;
    if (!name || found)
        return found;
    begin_refusal("format", name);
    for (const Format *format = problem->formats; format->name; format++)
        fprintf(stderr, " %s", format->name);
    end_refusal();
}

static Task *choose_folder(const Call *call, const char *path) {
    refuse_options(call, "format,explain,winner", "a folder");
    FolderOptions options = {.spec = option_if_any(call, "spec"),
                             .reference = option_if_any(call, "reference"),
                             .generators = option_if_any(call, "generator"),
                             .checker = option_if_any(call, "checker"),
                             .validator = option_if_any(call, "validator"),
                             .interactor = option_if_any(call, "interactor"),
                             .leniency.ignore_case = option_if_any(call, "ignore-case"),
                             .build = choose_build_options(call)};
    if (option_if_any(call, "tolerance"))
        options.leniency.absolute = options.leniency.relative =
            option_real(call, "tolerance", 0, 1, 0);
    options.leniency.exact = option_if_any(call, "exact");
    Task *task = open_problem_on_disk(path, options);
    report_faults_of(call, task);
    return task;
}

static Task *choose_built_in(const Call *call, const Generator *generator) {
    refuse_options(call,
                   "spec,reference,generator,checker,validator,interactor,tests-only,tolerance,"
                   "ignore-case,exact",
                   "a built-in problem");
    return open_built_in_problem(generator,
                                 choose_format(generator->problem, option_if_any(call, "format")));
}

const char *problem_named_in(const Call *call) {
    const char *first = call->operands[call->command->problem_at];
    if (!first) /* two sources are compared in the current folder */
        return call->command->problem_at && language_of(call->operands[0]) ? "." : NULL;
    return call->command->folder_is_optional && !is_folder(first) && language_of(first) ? "."
                                                                                        : first;
}

Task *choose_task(const Call *call, const char *name) {
    return !generator_named(name) && is_problem_on_disk(name)
               ? choose_folder(call, name)
               : choose_built_in(call, choose_problem(name));
}

Tasks choose_tasks(const Call *call, const char *name) {
    Tasks chosen = {0};
    if (name)
        APPEND(chosen.tasks, chosen.count, choose_task(call, name));
    for (const Generator *const *generator = generators; !name && *generator; generator++)
        APPEND(chosen.tasks, chosen.count, choose_built_in(call, *generator));
    lasting(chosen.tasks);
    return chosen;
}

/* Returns the name of the task's variant, family or setting at this index, or NULL past the
 * last. */
static const char *name_at(const Task *task, NameKind kind, int index) {
    if (kind == VARIANT_NAMES)
        return index < task->solvers.count ? task->solvers.each[index]->name : NULL;
    if (kind == FAMILY_NAMES)
        return index < task->inputs.family_count ? task->inputs.families[index].name : NULL;
    return index < task->inputs.settings.count ? task->inputs.settings.words[index] : NULL;
}

/* Returns the name's index in the first problem that has it. Exits if no problem has it. */
static int require_name(Tasks problems, NameKind kind, const char *name) {
    static const char *const kinds[] = {"variant", "family", "setting"};
    for (int i = 0; i < problems.count; i++)
        for (int index = 0; name_at(problems.tasks[i], kind, index); index++)
            if (strcmp(name_at(problems.tasks[i], kind, index), name) == 0)
                return index;
    begin_refusal(kinds[kind], name);
    for (int i = 0; i < problems.count; i++) {
        for (int index = 0; name_at(problems.tasks[i], kind, index); index++)
            fprintf(stderr, " %s", name_at(problems.tasks[i], kind, index));
        fprintf(stderr, "%s (%s)", name_at(problems.tasks[i], kind, 0) ? "" : " none",
                problems.tasks[i]->name);
    }
    end_refusal();
}

void require_known(Tasks problems, NameKind kind, const char *list) {
    for (char *item; (item = list_next(&list));) {
        if (kind == SETTING_NAMES)
            item[strcspn(item, "=")] = '\0';
        require_name(problems, kind, item);
    }
}

Solver *choose_solver(Task *task, const char *name) {
    if (!name)
        task_require_reference(task);
    return name ? task->solvers.each[require_name((Tasks){&task, 1}, VARIANT_NAMES, name)]
                : task_default_solver(task);
}

int choose_family(Task *task, const char *name) {
    task_require_inputs(task);
    return name ? require_name((Tasks){&task, 1}, FAMILY_NAMES, name) : 0;
}

void choose_isa(const char *name) {
    if (!name)
        return;
    bool known = false;
    for (Isa isa = 0; isa < ISA_COUNT; isa++) {
        known |= strcmp(isa_names[isa], name) == 0;
        if (strcmp(isa_names[isa], name) == 0 && isa_available(isa)) {
            isa_select(isa);
            return;
        }
    }
    if (known)
        fprintf(stderr, "joust: this CPU does not have %s; choose from:", name);
    else
        begin_refusal("instruction set", name);
    for (Isa isa = 0; isa < ISA_COUNT; isa++)
        if (isa_available(isa))
            fprintf(stderr, " %s", isa_names[isa]);
    end_refusal();
}

InputChoice choose_timed_inputs(const Call *call, bool is_for_processes) {
    const char *file = option_text(call, "input");
    if (file)
        refuse_options(call, "family,size,set", "--input");
    return (InputChoice){.families = option_text(call, "family"),
                         .sizes = option_text(call, "size"),
                         .settings = option_text(call, "set"),
                         .file = file,
                         .seed = option_seed(call),
                         .is_for_processes = is_for_processes || file};
}
