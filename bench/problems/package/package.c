#include "bench/problems/package/package.h"

#include "bench/output/terminal.h"
#include "bench/problems/package/parts.h"
#include "bench/problems/test_files.h"
#include "bench/system/files.h"
#include "bench/system/installation.h"
#include "bench/system/scratch.h"

#include <string.h>

bool is_package(const char *path) {
    char *settings = formatted("%s/problem.yaml", path), *data = formatted("%s/data", path);
    char *polygon = formatted("%s/problem.xml", path), *own = formatted("%s/input.spec", path);
    bool found = is_folder(path) ? (file_exists(settings) && is_folder(data)) ||
                                       (file_exists(polygon) && !file_exists(own))
                                 : file_exists(path) && IS_ONE_OF(path_ending(path), "zip", "kpp");
    free(polygon);
    free(own);
    free(settings);
    free(data);
    return found;
}

/* Splits a line that scripts/package.py printed. Such a line has a key and its values, with tabs
 * between them. */
static Words fields_of(const char *line) {
    Words fields = {0};
    for (const char *at = line;; at++) {
        words_take(&fields, formatted("%.*s", (int)strcspn(at, "\t"), at));
        if (!(at = strchr(at, '\t')))
            return fields;
    }
}

static void add_from(Words *list, const Words *fields, int first) {
    for (int i = first; i < fields->count; i++)
        words_add(list, fields->words[i]);
}

/* Makes a program from three fields: its source file, the compiler flags that it needs, and its
 * origin. */
static Program *program_of(char *const *fields, BuildOptions options, bool is_validator) {
    const Language *language = language_of(fields[0]);
    if (*fields[1])
        options.cflags =
            lasting(formatted("%s %s", fields[1], options.cflags ? options.cflags : ""));
    Program *program =
        program_in_language(fields[0], language ? language : &scripted_language, options);
    program->origin = copy_text(fields[2]);
    program->sees_own_folder = is_validator;
    return program;
}

/* Turns a package's list of verdicts into a bit mask. A package's RTE covers joust's RE, MLE and
 * OLE. */
static unsigned verdicts_of(const char *list) {
    unsigned crashes = 1U << VERDICT_RE | 1U << VERDICT_MLE | 1U << VERDICT_OLE, set = 0;
    for (Verdict verdict = VERDICT_AC; verdict <= VERDICT_TLE; verdict++)
        set |= (unsigned)list_has(list, verdict_code(verdict)) << verdict;
    return set | (list_has(list, "RTE") ? crashes : 0);
}

static void add_solution(TaskSolvers *solvers, char *const *fields, BuildOptions options) {
    Solver solver = {
        .name = printable(fields[0]),
        .role = ROLE_WRONG,
        .program = program_of(fields + 3, options, false),
        .promise = {.name = copy_text(fields[1]), .sets_time_limit = *fields[2] == '1'}};
    APPEND(solvers->each, solvers->count, lasting(duplicate(&solver, 1, sizeof solver)));
}

/* Adds a demand to the solution that was added last. A solution that must be accepted on every test
 * counts as right, and becomes the reference if there is none yet. */
static void add_demand(TaskSolvers *solvers, char *const *fields) {
    Solver *solver = solvers->each[solvers->count - 1];
    Demand demand = {.required = verdicts_of(fields[0]),
                     .permitted = verdicts_of(fields[1]),
                     .tests = copy_text(fields[2])};
    APPEND(solver->promise.demands, solver->promise.demand_count, demand);
    if (demand.permitted == 1U << VERDICT_AC && !strchr(demand.tests, '0') &&
        solver->role == ROLE_WRONG)
        solver->role = ROLE_EXACT;
    if (solver->role == ROLE_EXACT && !solvers->reference)
        use_as_reference(solvers, solver);
}

static Spec *spec_at(const char *path, SpecFault *fault) {
    size_t size;
    char *text = file_read_given(path, &size);
    Spec *spec = spec_parse(text, size, fault);
    free(text);
    return spec;
}

/* A translation is a description that scripts/package.py made from the package's validator. It is
 * used only if it accepts every test. The validator still checks each input that is made from
 * it. */
static void add_translation(Task *task, const char *path, const char *name) {
    SpecFault fault;
    Spec *spec = spec_at(path, &fault);
    const Words *tests = &package_of(task)->test_paths;
    const char *refused = NULL;
    for (int i = 0; spec && !refused && i < tests->count; i++) {
        size_t size;
        char *input = file_read_given(tests->words[i], &size);
        refused = spec_accepts(spec, input, size, &fault) ? NULL : tests->words[i];
        free(input);
    }
    if (!spec || refused) {
        note("%s is not translated (%s%s%s), so new inputs are edits of the tests", name,
             refused ? refused : "", refused ? " would be refused: " : "", fault.cause);
        if (spec)
            spec_destroy(spec);
        return;
    }
    folder_use_description(task, spec);
    Words lines = file_lines(path);
    words_take(&task->facts, formatted("%s as a description; to keep it as input.spec, give that "
                                       "file to `joust new PACKAGE --from`:",
                                       name));
    for (int i = 0; i < lines.count; i++) {
        words_take(&task->facts, formatted("  %s", (char *)lasting(printable(lines.words[i]))));
        if (*lines.words[i] == '#')
            note("%s. The validator still tests every new input.",
                 (char *)lasting(printable(lines.words[i] + strlen("# "))));
    }
    words_clear(&lines);
}

/* Applies one line of the output of scripts/package.py to the task. */
static void take_fact(Task *task, const Words *fact, BuildOptions options) {
    Package *package = package_of(task);
    TimeRules *time = &task->grading.time;
    const char *key = fact->words[0];
    char *const *values = fact->words + 1;
    if (strcmp(key, "time") == 0) {
        double *figures[] = {&time->stated, &time->multiplier, &time->safety_margin,
                             &time->resolution};
        for (size_t i = 0; i < COUNT_OF(figures); i++)
            *figures[i] = strtod(values[i], NULL);
        task->limits.seconds = time->stated > 0 ? time->stated : task->limits.seconds;
    } else if (IS_ONE_OF(key, "memory", "output")) {
        *(*key == 'm' ? &task->limits.memory_bytes : &task->limits.output_bytes) =
            strtoll(*values, NULL, 10) << 20;
    } else if (strcmp(key, "checker") == 0) {
        TaskGrading *judge = &task->grading;
        if (judge->checker_count == 0 || follows_package(judge->checkers[0]))
            APPEND(judge->checkers, judge->checker_count, program_of(values, options, true));
    } else if (strcmp(key, "interactor") == 0 && !task->grading.interactor) {
        task->grading.interactor = program_of(values, options, true);
    } else if (strcmp(key, "flags") == 0) {
        add_from(&task->grading.flags, fact, 1);
    } else if (strcmp(key, "validator") == 0) {
        Validator validator = {.program = program_of(values, options, true)};
        add_from(&validator.arguments, fact, 4);
        APPEND(task->rules.validators, task->rules.validator_count, validator);
    } else if (strcmp(key, "solution") == 0) {
        add_solution(&task->solvers, values, options);
    } else if (strcmp(key, "demand") == 0) {
        add_demand(&task->solvers, values);
    } else if (strcmp(key, "translation") == 0 && task->inputs.family_count == 0) {
        add_translation(task, values[0], lasting(printable(values[1])));
    } else if (strcmp(key, "layout") == 0) {
        package->layouts[package->layout_count] = spec_at(*values, &(SpecFault){0});
        package->layout_count += package->layouts[package->layout_count] != NULL;
    } else if (strcmp(key, "test") == 0) {
        words_add(&package->test_paths, *values);
    } else if (strcmp(key, "not-run") == 0) {
        words_take(&task->solvers.not_run, printable(*values));
    } else if (IS_ONE_OF(key, "refusal", "no-new-inputs")) {
        *(*key == 'r' ? &package->refusal : &task->inputs.why_no_new) = lasting(printable(*values));
    } else if (strcmp(key, "note") == 0) {
        note("%s", (char *)lasting(printable(*values)));
    }
}

/* How outputs are compared, given the flags for the package format's default output validator. */
static Leniency leniency_of(const Words *flags) {
    Leniency leniency = {.ignore_case = !words_has(flags, "case_sensitive"),
                         .exact = words_has(flags, "space_change_sensitive"),
                         .is_to_the_letter = true};
    for (int i = 0; i + 1 < flags->count; i++) {
        leniency.compares_values |= strncmp(flags->words[i], "float_", strlen("float_")) == 0;
        if (IS_ONE_OF(flags->words[i], "float_tolerance", "float_absolute_tolerance"))
            leniency.absolute = strtod(flags->words[i + 1], NULL);
        if (IS_ONE_OF(flags->words[i], "float_tolerance", "float_relative_tolerance"))
            leniency.relative = strtod(flags->words[i + 1], NULL);
    }
    return leniency;
}

/* Loads the package's tests as examples. They are not tidied or validated, because the package
 * vouches for them. */
static void load_tests(Task *task) {
    Package *package = package_of(task);
    if (package->refusal)
        die("%s: %s, so no program is judged", task->path, package->refusal);
    for (int i = 0; i < package->facts.count && task->examples.count < package->test_paths.count;
         i++) {
        Words fact = fields_of(package->facts.words[i]);
        if (strcmp(fact.words[0], "test") == 0) {
            size_t size;
            const char *path = fact.words[1], *label = fact.words[2];
            Example test = {.name = formatted("data/%s.in", label),
                            .input = file_read_given(path, &size),
                            .answer = answer_beside(path),
                            .is_sample = strncmp(label, "sample/", strlen("sample/")) == 0,
                            .label = printable(label)};
            if (strlen(test.input) != size)
                die("%s has a zero byte, and joust sends only text", path);
            if (fact.count > 3) {
                Words *flags = lasting(allocate_zeroed(1, sizeof *flags));
                add_from(flags, &fact, 4);
                test.judge_flags = flags;
                test.leniency = leniency_of(flags);
                task->grading.has_own_flags = true;
            }
            APPEND(task->examples.each, task->examples.count, test);
        }
        words_clear(&fact);
    }
    folder_load_examples(task);
}

static void list_facts(Task *task) {
    const TaskGrading *judge = &task->grading;
    const Program *decider = judge->checker_count ? judge->checkers[0] : judge->interactor;
    words_take(&task->facts,
               formatted("tests: %d, judged by %s", package_of(task)->test_paths.count,
                         decider ? program_name(decider) : "their tokens"));
    words_take(
        &task->facts,
        formatted("limits: %g MB, and %s", megabytes(task->limits.memory_bytes),
                  judge->time.stated > 0 ? duration(judge->time.stated).text : "no stated time"));
    if (package_of(task)->refusal)
        words_add(&task->facts, package_of(task)->refusal);
}

Task *task_of_package(const char *path, FolderOptions options) {
    Package *package = lasting(allocate_zeroed(1, sizeof *package));
    static int read;
    char *work = formatted("%s/package-%d", scratch_folder(), ++read),
         *listing = formatted("%s.txt", work);
    script_run("package.py", &(Words){(char *[]){"--", (char *)path, work, NULL}, 3}, listing);
    package->facts = file_lines(listing);
    Task *task =
        folder_open(path, strchr(package->facts.words[0], '\t') + 1, "test,tests", options);
    folder_of(task)->package = package;
    task->summary = "a problem package";
    task->prepare = package_try_out;
    task->examples.load = load_tests;
    for (int i = 0; i < package->facts.count; i++) {
        Words fact = fields_of(package->facts.words[i]);
        take_fact(task, &fact, options.build);
        words_clear(&fact);
    }
    Leniency own = leniency_of(&task->grading.flags), *given = &task->grading.leniency;
    *given = (Leniency){.absolute = has_tolerance(*given) ? given->absolute : own.absolute,
                        .relative = has_tolerance(*given) ? given->relative : own.relative,
                        .ignore_case = given->ignore_case || own.ignore_case,
                        .exact = given->exact || own.exact,
                        .is_to_the_letter = !given->exact || own.exact,
                        .compares_values = own.compares_values};
    folder_choose_judge(task);
    task->grading.prepare = package_try_out;
    task->grading.allows_own_files = false;
    task->limits.files[0] = "joust.stdin"; /* names that no program would open */
    task->limits.files[1] = "joust.stdout";
    package_add_edits(task);
    list_facts(task);
    free(work);
    free(listing);
    return task;
}
