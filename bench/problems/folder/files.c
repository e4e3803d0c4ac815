/* Which file of a problem folder has which job. */
#include "bench/system/files.h"
#include "bench/problems/folder/folder.h"
#include "bench/problems/oracle.h"
#include "bench/problems/package/package.h"
#include "bench/system/messages.h"
#include "solvers/common/hash.h"

#include <string.h>
#include <unistd.h>

enum { OUTPUT_LIMIT = 128 << 20, SMALL_SIZE = 8, DEEPEST_EXAMPLES = 4 };

/* Nothing says how large a generator's inputs may be, unless --size does. */
enum { GENERATOR_SIZE = 1000 };

#define SCRIPT_NAMES "script.txt,gen.txt"

static bool has_prefix(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

static bool is_generator(const char *stem) {
    return list_has("gen,generator", stem) || has_prefix(stem, "gen-") || has_prefix(stem, "gen_");
}

static bool is_script(const char *path) {
    return list_has("txt,script", path_ending(path));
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
        if (!is_script(path))
            APPEND(folder->generators, folder->generator_count,
                   (FolderGenerator){.program = program_at(path, options.build)});
    task->checker = options.checker ? program_at(options.checker, options.build) : NULL;
    task->interactor = options.interactor ? program_at(options.interactor, options.build) : NULL;
    if (options.validator)
        APPEND(folder->validators, folder->validator_count,
               (Validator){.program = program_at(options.validator, options.build)});
}

static bool has_a_job(const Task *task, const Program *program) {
    const Folder *folder = task->folder;
    bool found = is_same_file(task->checker, program) || is_same_file(task->interactor, program) ||
                 (task->reference && is_same_file(task->reference->program, program));
    for (int i = 0; i < folder->validator_count; i++)
        found |= is_same_file(folder->validators[i].program, program);
    for (int i = 0; i < folder->generator_count; i++)
        found |= is_same_file(folder->generators[i].program, program);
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
            APPEND(folder->generators, folder->generator_count,
                   (FolderGenerator){.program = program});
    } else if (strcmp(stem, "checker") == 0) {
        take_only(&task->checker, program, options.checker, "checker");
    } else if (strcmp(stem, "interactor") == 0) {
        take_only(&task->interactor, program, options.interactor, "interactor");
    } else if (strcmp(stem, "validator") == 0) {
        if (folder->validator_count == 0)
            APPEND(folder->validators, folder->validator_count, (Validator){0});
        take_only(&folder->validators[0].program, program, options.validator, "validator");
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

/* From the comments that scripts/statement.py writes. False if they are all that it could write. */
static bool read_open_points(Task *task, const char *text) {
    bool has_items = false;
    for (const char *line = text; *line; line += strcspn(line, "\r\n"), line += !!*line) {
        if (has_prefix(line, "# Not understood:") || has_prefix(line, "# To add:"))
            words_take(&task->open_points, formatted("%.*s", (int)strcspn(line, "\r\n"), line));
        has_items |= !strchr("#\r\n", line[strspn(line, " \t")]);
    }
    return has_items || !strstr(text, "# No description:");
}

static void read_description(Task *task, const char *path) {
    Folder *folder = task->folder;
    size_t size;
    char *text = file_read_given(path, &size);
    if (!read_open_points(task, past_byte_order_mark(text))) {
        note("%s is still to be filled in, so no inputs are made from it", path);
        free(text);
        return;
    }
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

static int by_script_line(const void *a, const void *b) {
    const FolderGenerator *first = a, *second = b;
    return first->script_line != second->script_line
               ? first->script_line - second->script_line
               : strcmp(program_name(first->program), program_name(second->program));
}

static void name_generators(Task *task) {
    const Folder *folder = task->folder;
    if (folder->scripted_count)
        qsort(folder->generators, (size_t)folder->generator_count, sizeof(FolderGenerator),
              by_script_line);
    for (int i = 0; i < folder->generator_count; i++) {
        const FolderGenerator *generator = &folder->generators[i];
        const char *path = program_name(generator->program);
        char *text = file_read(path, SIZE_MAX, NULL); /* only it vouches for what it prints */
        char *name = lasting(path_stem(path)),
             *arguments = words_joined(&generator->arguments, " ");
        task->identity = hash_text(task->identity, text);
        task->identity =
            generator->script_line ? hash_text(task->identity, arguments) : task->identity;
        FamilyName family = {generator->script_line ? formatted("line-%d", generator->script_line)
                             : task_family(task, name) < 0 ? name
                                                           : path_name(path),
                             formatted("what %s %s prints", path_name(path),
                                       generator->script_line ? arguments : "SEED SIZE")};
        APPEND(task->families, task->family_count, family);
        free(arguments);
        free(text);
    }
    task->has_no_sizes = folder->scripted_count && folder->scripted_count == task->family_count;
}

static void add_contents(Task *task, const char *prefix, bool is_package, FolderOptions options) {
    Words names = folder_list(prefix), sources = {0};
    for (int i = 0; i < names.count; i++) {
        char *inner = formatted("%s%s", prefix, names.words[i]);
        if (is_folder(inner) &&
            list_has(is_package ? "test,tests" : "test,tests,data", names.words[i]))
            find_inputs(&task->folder->example_paths, inner);
        else if (language_of(inner) && file_exists(inner) && !is_folder(inner))
            words_add(&sources, inner);
        free(inner);
    }
    const char *scripts = options.generators;
    for (ListItem path; list_next(&scripts, path);)
        if (is_script(path) && !folder_read_script(task, path, &sources, options.build))
            die("%s does not begin with a call of a generator in %s", path, task->path);
    for (int i = 0; i < names.count && !options.generators; i++)
        if (list_has(SCRIPT_NAMES, names.words[i]))
            folder_read_script(task, lasting(formatted("%s%s", prefix, names.words[i])), &sources,
                               options.build);
    for (int i = 0; i < sources.count; i++)
        add_program(task, sources.words[i], options);
    words_clear(&sources);
    words_clear(&names);
}

Task *task_of_folder(const char *path, FolderOptions options) {
    Task *task = lasting(allocate_zeroed(1, sizeof *task));
    const char *absolute = lasting(realpath(path, NULL));
    const char *name = is_folder(path) ? path_name(absolute) : lasting(path_stem(path));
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
    Package *package = is_package(path) ? package_read(path) : NULL;
    const char *root = package ? package->root : path;
    char *prefix = formatted("%s%s", root, root[strlen(root) - 1] == '/' ? "" : "/");
    char *own_spec = formatted("%sinput.spec", prefix);
    if (options.spec || file_exists(own_spec))
        read_description(task, options.spec ? options.spec : own_spec);
    task->small_size = MIN(MAX(SMALL_SIZE, task->least_size + 2), task->largest_size);

    add_named(task, options);
    add_contents(task, prefix, package, options);
    name_generators(task);
    if (package)
        package_fill_task(package, task, options.build);
    free(own_spec);
    free(prefix);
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
