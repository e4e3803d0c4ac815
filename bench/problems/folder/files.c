/* Opens a problem folder, and works out from the names of its files which is the reference, the
 * checker, a generator, and so on. */
#include "bench/system/files.h"
#include "bench/output/terminal.h"
#include "bench/problems/folder/parts.h"
#include "bench/problems/oracle.h"
#include "bench/problems/test_files.h"
#include "bench/system/messages.h"
#include "solvers/common/hash.h"

#include <ctype.h>
#include <string.h>
#include <unistd.h>

enum { OUTPUT_LIMIT = 128 << 20, SMALL_SIZE = 8 };

#define NOT_UNDERSTOOD "# Not understood: "
#define TO_ADD "# To add:"
static const char *const script_names[] = {"script.txt", "gen.txt", NULL};

static bool has_prefix(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

static char *in_lower_case(const char *text) {
    char *lowered = copy_text(text);
    for (char *at = lowered; *at; at++)
        *at = (char)tolower((unsigned char)*at);
    return lowered;
}

typedef enum {
    JOB_SOLUTION,
    JOB_WRONG_SOLUTION,
    JOB_REFERENCE,
    JOB_GENERATOR,
    JOB_CHECKER,
    JOB_INTERACTOR,
    JOB_VALIDATOR
} Job;

static Job job_with_name(const char *stem) {
    if (IS_ONE_OF(stem, "gen", "generator") || has_prefix(stem, "gen-") || has_prefix(stem, "gen_"))
        return JOB_GENERATOR;
    if (IS_ONE_OF(stem, "brute", "naive", "reference"))
        return JOB_REFERENCE;
    if (strcmp(stem, "checker") == 0)
        return JOB_CHECKER;
    if (strcmp(stem, "interactor") == 0)
        return JOB_INTERACTOR;
    if (strcmp(stem, "validator") == 0)
        return JOB_VALIDATOR;
    return has_prefix(stem, "wrong") ? JOB_WRONG_SOLUTION : JOB_SOLUTION;
}

/* The job of one of a folder's sources. Capital letters are usual in Java, so Brute.java is a
 * reference too. But it takes no job from a file such as brute.py. */
static Job job_of(const char *path, const Words *sources) {
    const char *stem = lasting(path_stem(path));
    Job job = job_with_name(lasting(in_lower_case(stem)));
    if (job == job_with_name(stem) || job == JOB_WRONG_SOLUTION)
        return job;
    for (int i = 0; i < sources->count; i++)
        if (job_with_name(lasting(path_stem(sources->words[i]))) == job)
            return JOB_SOLUTION;
    return job;
}

static bool is_script(const char *path) {
    return IS_ONE_OF(path_ending(path), "txt", "script");
}

/* The program at a path that an option gave. The path may be that of a source file or of an
 * executable. */
static Program *program_at(const char *path, BuildOptions options) {
    char *command = language_of(path) || access(path, X_OK) != 0 ? NULL : realpath(path, NULL);
    Program *program = command ? program_from_command((char *[]){command, NULL})
                               : program_from_source(path, options);
    free(command);
    return program;
}

static bool is_same_source(const Program *a, const Program *b) {
    return a && a->absolute && strcmp(a->absolute, b->absolute) == 0;
}

static void add_solver(Task *task, Program *program, Role role) {
    Solver *solver = solver_of_program(program, role, task->solvers.each, task->solvers.count);
    APPEND(task->solvers.each, task->solvers.count, solver);
    if (role == ROLE_REFERENCE)
        task->solvers.reference = solver;
}

/* Adds the programs that were named by options on the command line. */
static void add_named(Task *task, FolderOptions options) {
    Folder *folder = folder_of(task);
    if (options.reference)
        add_solver(task, program_at(options.reference, options.build), ROLE_REFERENCE);
    for (char *path; (path = list_next(&options.generators));)
        if (!is_script(path))
            APPEND(folder->generators, folder->generator_count,
                   (FolderGenerator){.program = program_at(path, options.build)});
    if (options.checker)
        APPEND(task->grading.checkers, task->grading.checker_count,
               program_at(options.checker, options.build));
    task->grading.interactor =
        options.interactor ? program_at(options.interactor, options.build) : NULL;
    if (options.validator)
        APPEND(task->rules.validators, task->rules.validator_count,
               (Validator){.program = program_at(options.validator, options.build)});
}

static bool has_a_job(const Task *task, const Program *program) {
    const Folder *folder = folder_of(task);
    bool found =
        (task->grading.checker_count && is_same_source(*task->grading.checkers, program)) ||
        is_same_source(task->grading.interactor, program) ||
        (task->solvers.reference && is_same_source(task->solvers.reference->program, program));
    for (int i = 0; i < task->rules.validator_count; i++)
        found |= is_same_source(task->rules.validators[i].program, program);
    for (int i = 0; i < folder->generator_count; i++)
        found |= is_same_source(folder->generators[i].program, program);
    return found;
}

/* Gives the program a job that only one program can have, such as the checker's. If an option has
 * `named` a program for the job, that one keeps it. Otherwise a second candidate is an error. */
static void take_only(Program **job, Program *program, bool named, const char *option) {
    if (*job && !named)
        die("there are both %s and %s; name one with --%s", (*job)->source, program->source,
            option);
    *job = named ? *job : program;
}

static void add_program(Task *task, const char *path, Job job, FolderOptions options) {
    Folder *folder = folder_of(task);
    Program *program = program_from_source(path, options.build);
    if (has_a_job(task, program))
        return;
    if (job == JOB_GENERATOR) {
        if (!options.generators)
            APPEND(folder->generators, folder->generator_count,
                   (FolderGenerator){.program = program});
    } else if (job == JOB_CHECKER) {
        if (task->grading.checker_count == 0)
            APPEND(task->grading.checkers, task->grading.checker_count, NULL);
        take_only(task->grading.checkers, program, options.checker, "checker");
    } else if (job == JOB_INTERACTOR) {
        take_only(&task->grading.interactor, program, options.interactor, "interactor");
    } else if (job == JOB_VALIDATOR) {
        if (task->rules.validator_count == 0)
            APPEND(task->rules.validators, task->rules.validator_count, (Validator){0});
        take_only(&task->rules.validators[0].program, program, options.validator, "validator");
    } else if (job == JOB_REFERENCE && !task->solvers.reference) {
        add_solver(task, program, ROLE_REFERENCE);
    } else {
        if (job == JOB_REFERENCE && !options.reference && !task->solvers.second_reference)
            task->solvers.second_reference = program;
        add_solver(task, program, job == JOB_WRONG_SOLUTION ? ROLE_WRONG : ROLE_EXACT);
    }
}

/* Reads a draft's gaps from the comments that scripts/statement.py writes. Returns false if that
 * script could write no description, and the file still holds only comments. */
static bool read_draft_gaps(DraftGaps *gaps, const char *text) {
    bool has_items = false;
    for (const char *at = text; *at; at += strcspn(at, "\r\n"), at += !!*at) {
        char *line = formatted("%.*s", (int)strcspn(at, "\r\n"), at);
        const char *start = line + strspn(line, " \t");
        if (has_prefix(start, NOT_UNDERSTOOD))
            words_add(&gaps->rules, start + strlen(NOT_UNDERSTOOD));
        gaps->needs_checker |= has_prefix(start, TO_ADD) && strstr(start, "checker");
        gaps->needs_interactor |= has_prefix(start, TO_ADD) && strstr(start, "interactor");
        has_items |= *start && *start != '#';
        free(line);
    }
    return has_items || !strstr(text, "# No description:");
}

static void read_description(Task *task, const char *path) {
    size_t size;
    char *text = file_read_given(path, &size);
    task->rules.draft.path = printable(path);
    if (!read_draft_gaps(&task->rules.draft, past_byte_order_mark(text))) {
        words_clear(&task->rules.draft.rules); /* no input will be made from this description */
        note("%s is still to be filled in, so no inputs are made from it", path);
        free(text);
        return;
    }
    SpecFault fault;
    Spec *spec = spec_parse(text, size, &fault);
    task->rules.description_path = copy_text(path);
    if (!spec)
        die_in_description(task, &fault);
    free(text);
    folder_use_description(task, spec);
}

void folder_use_description(Task *task, Spec *spec) {
    Folder *folder = folder_of(task);
    folder->spec = spec;
    task->inputs.origin = FROM_DESCRIPTION;
    task->inputs.least_size = spec_least_size(folder->spec);
    task->inputs.largest_size = spec_largest_size(folder->spec);
    task->inputs.small_size =
        MIN(MAX(SMALL_SIZE, task->inputs.least_size + 2), task->inputs.largest_size);
    task->inputs.most_cases = (int)MIN(spec_most_cases(folder->spec), SPEC_MOST_VALUES);
    task->inputs.size_bounds_values = !spec_has_counts(folder->spec);
    task->inputs.size_meaning = task->inputs.size_bounds_values
                                    ? "a bound on the values"
                                    : "the value of each count in the input, such as n";
    const char *name, *more;
    for (; spec_family(folder->spec, folder->spec_families, &name, &more); folder->spec_families++)
        APPEND(task->inputs.families, task->inputs.family_count,
               (FamilyName){.name = name, .reason = more});
    while (spec_setting(folder->spec, task->inputs.settings.count, &name, &more)) {
        words_add(&task->inputs.settings, name);
        words_add(&task->inputs.setting_meanings, more);
    }
    task->inputs.case_counter = spec_case_counter(folder->spec);
    task->inputs.case_guess = spec_case_guess(folder->spec);
}

static int by_script_line(const void *a, const void *b) {
    const FolderGenerator *first = a, *second = b;
    return first->script_line != second->script_line
               ? first->script_line - second->script_line
               : strcmp(program_name(first->program), program_name(second->program));
}

static void name_generators(Task *task) {
    const Folder *folder = folder_of(task);
    if (folder->scripted_count)
        qsort(folder->generators, (size_t)folder->generator_count, sizeof(FolderGenerator),
              by_script_line);
    for (int i = 0; i < folder->generator_count; i++) {
        const FolderGenerator *generator = &folder->generators[i];
        const char *path = program_name(generator->program);
        /* Only the generator's code says which inputs it may print, so the code is part of the
         * identity. */
        char *text = file_read(path, SIZE_MAX, NULL);
        char *name = lasting(path_stem(path)),
             *arguments = words_joined(&generator->arguments, " ");
        task->inputs.identity = hash_text(task->inputs.identity, text);
        task->inputs.identity = generator->script_line ? hash_text(task->inputs.identity, arguments)
                                                       : task->inputs.identity;
        const char *family_name = name;
        if (generator->script_line)
            family_name = formatted("line-%d", generator->script_line);
        else if (task_family(task, name) >= 0)
            family_name = path_name(path);
        FamilyName family = {.name = family_name,
                             .reason = formatted("what %s %s prints", path_name(path),
                                                 generator->script_line ? arguments : "SEED SIZE"),
                             .is_generator = true,
                             .is_script_line = generator->script_line};
        APPEND(task->inputs.families, task->inputs.family_count, family);
        free(arguments);
        free(text);
    }
    if (folder->scripted_count && folder->scripted_count == task->inputs.family_count)
        task->inputs.origin = FROM_SCRIPT;
}

static void add_contents(Task *task, const char *prefix, const char *example_folders,
                         FolderOptions options) {
    Words names = folder_list(prefix), sources = {0};
    for (int i = 0; i < names.count; i++) {
        char *inner = formatted("%s%s", prefix, names.words[i]);
        char *lowered = in_lower_case(names.words[i]);
        if (is_folder(inner) && list_has(example_folders, lowered))
            find_inputs(&folder_of(task)->example_paths, inner, &folder_of(task)->other_paths);
        else if (language_of(inner) && file_exists(inner) && !is_folder(inner))
            words_add(&sources, inner);
        free(lowered);
        free(inner);
    }
    const char *scripts = options.generators;
    for (char *path; (path = list_next(&scripts));)
        if (is_script(path) && !folder_read_script(task, path, &sources, options.build))
            die("%s does not begin with a call of a generator in %s", path, task->path);
    for (int i = 0; i < names.count && !options.generators; i++)
        if (is_among(names.words[i], script_names))
            folder_read_script(task, lasting(formatted("%s%s", prefix, names.words[i])), &sources,
                               options.build);
    for (int i = 0; i < sources.count; i++)
        add_program(task, sources.words[i], job_of(sources.words[i], &sources), options);
    words_clear(&sources);
    words_clear(&names);
}

Task *folder_open(const char *path, const char *root, const char *example_folders,
                  FolderOptions options) {
    Task *task = lasting(allocate_zeroed(1, sizeof *task));
    const char *absolute = lasting(realpath(path, NULL));
    const char *name = is_folder(path) ? path_name(absolute) : lasting(path_stem(path));
    name = *name ? name : "problem";
    *task = (Task){.name = name,
                   .summary = "a problem folder",
                   .path = path,
                   .home = root,
                   .grading.leniency = options.leniency,
                   .limits = usual_limits(name, OUTPUT_LIMIT),
                   .oracle = oracle_create(),
                   .prepare = folder_try_out,
                   .kind_data = allocate_zeroed(1, sizeof(Folder))};
    folder_fill_in_inputs(task);
    TaskInputs *inputs = &task->inputs;
    inputs->small_size = SMALL_SIZE;
    inputs->identity = hash_text(0, absolute);
    char *prefix = formatted("%s%s", root, root[strlen(root) - 1] == '/' ? "" : "/");
    char *own_spec = formatted("%sinput.spec", prefix);
    if (options.spec || file_exists(own_spec))
        read_description(task, options.spec ? options.spec : own_spec);

    add_named(task, options);
    add_contents(task, prefix, example_folders, options);
    name_generators(task);
    folder_choose_judge(task);
    task->examples.has_files = folder_of(task)->example_paths.count > 0;
    /* With no examples to load, the warning that comes with loading might never be given. */
    if (!task->examples.has_files)
        note_files_not_run(&folder_of(task)->other_paths);
    free(own_spec);
    free(prefix);
    return task;
}

Task *task_of_folder(const char *path, FolderOptions options) {
    return folder_open(path, path, "test,tests,data", options);
}
