/* Which file of a problem folder has which job. */
#include "bench/problems/folder.h"
#include "bench/problems/oracle.h"
#include "bench/system/files.h"
#include "bench/system/messages.h"
#include "solvers/common/hash.h"

#include <string.h>
#include <unistd.h>

enum { OUTPUT_LIMIT = 128 << 20, SMALL_SIZE = 8, DEEPEST_EXAMPLES = 4 };

/* Nothing says how large a generator's inputs may be, unless --size does. */
enum { GENERATOR_SIZE = 1000 };

static bool has_prefix(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

static bool is_generator(const char *stem) {
    return list_has("gen,generator", stem) || has_prefix(stem, "gen-") || has_prefix(stem, "gen_");
}

/* An option may also name a program that is ready to run. */
static Program *program_at(const char *path, BuildOptions options) {
    char *command = language_of(path) || access(path, X_OK) != 0 ? NULL : realpath(path, NULL);
    Program *program = command ? program_from_command((char *[]){command, NULL})
                               : program_from_source(path, options);
    free(command);
    return program;
}

static bool is_same_file(const Program *a, const Program *b) {
    return a && a->absolute && strcmp(a->absolute, b->absolute) == 0;
}

static void add_solver(Task *task, Program *program, Role role) {
    Solver *solver = solver_of_program(program, role, task->solvers, task->solver_count);
    APPEND(task->solvers, task->solver_count, solver);
    if (role == ROLE_REFERENCE)
        task->reference = solver;
}

static void add_named(Task *task, FolderOptions options) {
    Folder *folder = task->folder;
    if (options.reference)
        add_solver(task, program_at(options.reference, options.build), ROLE_REFERENCE);
    for (ListItem path; list_next(&options.generators, path);)
        APPEND(folder->generators, folder->generator_count, program_at(path, options.build));
    task->checker = options.checker ? program_at(options.checker, options.build) : NULL;
    folder->validator = options.validator ? program_at(options.validator, options.build) : NULL;
}

static bool has_a_job(const Task *task, const Program *program) {
    const Folder *folder = task->folder;
    bool found = is_same_file(task->checker, program) || is_same_file(folder->validator, program) ||
                 (task->reference && is_same_file(task->reference->program, program));
    for (int i = 0; i < folder->generator_count; i++)
        found |= is_same_file(folder->generators[i], program);
    return found;
}

static void take_only(Program **job, Program *program, bool named, const char *option) {
    if (*job && !named)
        die("there are both %s and %s; name one with --%s", (*job)->source, program->source,
            option);
    *job = named ? *job : program;
}

static void add_program(Task *task, const char *path, FolderOptions options) {
    Folder *folder = task->folder;
    Program *program = program_from_source(path, options.build);
    if (has_a_job(task, program))
        return;
    char *stem = path_stem(path);
    bool trusted = list_has("brute,naive,reference", stem);
    if (is_generator(stem)) {
        if (!options.generators)
            APPEND(folder->generators, folder->generator_count, program);
    } else if (strcmp(stem, "checker") == 0) {
        take_only(&task->checker, program, options.checker, "checker");
    } else if (strcmp(stem, "validator") == 0) {
        take_only(&folder->validator, program, options.validator, "validator");
    } else if (trusted && !task->reference) {
        add_solver(task, program, ROLE_REFERENCE);
    } else {
        if (trusted && !options.reference && !folder->second_reference)
            folder->second_reference = program;
        add_solver(task, program, has_prefix(stem, "wrong") ? ROLE_WRONG : ROLE_EXACT);
    }
    free(stem);
}

static void find_inputs_within(Words *paths, const char *path, int depth) {
    Words names = folder_list(path);
    for (int i = 0; i < names.count; i++) {
        char *inner = formatted("%s/%s", path, names.words[i]);
        if (is_folder(inner) && depth < DEEPEST_EXAMPLES)
            find_inputs_within(paths, inner, depth + 1);
        else if (strcmp(path_ending(inner), "in") == 0)
            words_add(paths, inner);
        free(inner);
    }
    words_clear(&names);
}

void find_inputs(Words *paths, const char *folder) {
    find_inputs_within(paths, folder, 0);
}

static void read_description(Task *task, const char *path) {
    Folder *folder = task->folder;
    size_t size;
    char *text = file_read_given(path, &size);
    SpecFault fault;
    folder->spec_path = copy_text(path);
    if (!(folder->spec = spec_parse(text, size, &fault)))
        die_in_description(folder, &fault);
    free(text);
    task->is_described = true;
    task->least_size = spec_least_size(folder->spec);
    task->largest_size = spec_largest_size(folder->spec);
    task->most_cases = (int)MIN(spec_most_cases(folder->spec), SPEC_MOST_VALUES);
    task->size_meaning =
        spec_has_counts(folder->spec) ? "every count in the input" : "a bound on the values";
    const char *name, *more;
    for (; spec_family(folder->spec, folder->spec_families, &name, &more); folder->spec_families++)
        APPEND(task->families, task->family_count, (FamilyName){name, more});
    while (spec_setting(folder->spec, task->settings.count, &name, &more))
        words_add(&task->settings, name);
}

static void name_generators(Task *task) {
    for (int i = 0; i < task->folder->generator_count; i++) {
        const Program *program = task->folder->generators[i];
        const char *path = program_name(program);
        char *text = file_read(path, SIZE_MAX, NULL); /* only it vouches for what it prints */
        task->identity = hash_text(task->identity, text);
        free(text);
        char *name = lasting(path_stem(path));
        FamilyName family = {task_family(task, name) < 0 ? name : path_name(path),
                             formatted("what %s SEED SIZE prints", path_name(path))};
        APPEND(task->families, task->family_count, family);
    }
}

Task *task_of_folder(const char *path, FolderOptions options) {
    Task *task = lasting(allocate_zeroed(1, sizeof *task));
    const char *absolute = lasting(realpath(path, NULL)), *name = path_name(absolute);
    name = *name ? name : "problem";
    *task = (Task){.methods = folder_methods,
                   .name = name,
                   .summary = "a problem folder",
                   .path = path,
                   .size_meaning = "as the generator takes it",
                   .least_size = 1,
                   .largest_size = GENERATOR_SIZE,
                   .most_cases = 1,
                   .limits = {10,
                              256 << 20,
                              OUTPUT_LIMIT,
                              {formatted("%s.in", name), formatted("%s.out", name)},
                              0},
                   .folder = allocate_zeroed(1, sizeof(Folder)),
                   .oracle = oracle_create(),
                   .leniency = options.leniency,
                   .identity = hash_text(0, absolute)};
    const char *slash = path[strlen(path) - 1] == '/' ? "" : "/";
    char *own_spec = formatted("%s%sinput.spec", path, slash);
    if (options.spec || file_exists(own_spec))
        read_description(task, options.spec ? options.spec : own_spec);
    free(own_spec);
    task->small_size = MIN(MAX(SMALL_SIZE, task->least_size + 2), task->largest_size);

    add_named(task, options);
    Words names = folder_list(path);
    for (int i = 0; i < names.count; i++) {
        char *inner = formatted("%s%s%s", path, slash, names.words[i]);
        if (is_folder(inner) && list_has("test,tests,data", names.words[i]))
            find_inputs(&task->folder->example_paths, inner);
        else if (language_of(inner) && file_exists(inner) && !is_folder(inner))
            add_program(task, inner, options);
        free(inner);
    }
    words_clear(&names);
    name_generators(task);
    return task;
}

void folder_require_inputs(const Task *task) {
    if (task->family_count == 0)
        die("%s has no input.spec and no generator such as gen.py; --spec and --generator name "
            "others, and `joust new DIR` writes an example",
            task->path);
}

void folder_require_reference(const Task *task) {
    if (!task->reference)
        die("%s has no trusted solution: name it brute, naive or reference, or give --reference "
            "FILE",
            task->path);
}
