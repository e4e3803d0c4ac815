#include "bench/problems/package/package.h"

#include "bench/output/terminal.h"
#include "bench/system/files.h"
#include "bench/system/installation.h"
#include "bench/system/scratch.h"

#include <string.h>
#include <sys/stat.h>

bool is_package(const char *path) {
    char *settings = formatted("%s/problem.yaml", path), *data = formatted("%s/data", path);
    bool found = is_folder(path) ? file_exists(settings) && is_folder(data)
                                 : file_exists(path) && list_has("zip,kpp", path_ending(path));
    free(settings);
    free(data);
    return found;
}

/* A line of the reader's is a key and its values, with tabs between them. */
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

Package *package_read(const char *path) {
    Package *package = lasting(allocate_zeroed(1, sizeof *package));
    char *work = formatted("%s/package", scratch_folder()), *listing = formatted("%s.txt", work);
    script_run("package.py", &(Words){(char *[]){"--", (char *)path, work, NULL}, 3}, listing);
    package->facts = file_lines(listing);
    package->root = strchr(package->facts.words[0], '\t') + 1;
    free(work);
    free(listing);
    return package;
}

/* From a path and the flags that it needs. */
static Program *program_of(char *const *fields, BuildOptions options) {
    const Language *language = language_of(fields[0]);
    if (*fields[1])
        options.cflags =
            lasting(formatted("%s %s", fields[1], options.cflags ? options.cflags : ""));
    return program_in_language(fields[0], language ? language : &scripted_language, options);
}

static unsigned verdicts_of(const char *list) {
    unsigned crashes = 1U << VERDICT_RE | 1U << VERDICT_MLE | 1U << VERDICT_OLE, set = 0;
    for (Verdict verdict = VERDICT_AC; verdict <= VERDICT_TLE; verdict++)
        set |= (unsigned)list_has(list, verdict_code(verdict)) << verdict;
    return set | (list_has(list, "RTE") ? crashes : 0);
}

static void add_solution(Task *task, char *const *fields, BuildOptions options) {
    Promise promise = {copy_text(fields[1]), verdicts_of(fields[2]), verdicts_of(fields[3])};
    Role role = promise.permitted == 1U << VERDICT_AC ? ROLE_EXACT : ROLE_WRONG;
    Solver solver = {printable(fields[0]), role, NULL, program_of(fields + 4, options), promise};
    APPEND(task->solvers, task->solver_count, lasting(duplicate(&solver, 1, sizeof solver)));
    if (role == ROLE_EXACT && !task->reference)
        package_use_reference(task, task->solvers[task->solver_count - 1]);
}

static void take_fact(Task *task, const Words *fact, BuildOptions options) {
    Package *package = task->package;
    const char *key = fact->words[0];
    char *const *values = fact->words + 1;
    if (strcmp(key, "time") == 0) {
        double *figures[] = {&package->time_limit, &package->time_multiplier,
                             &package->safety_margin, &package->time_resolution};
        for (size_t i = 0; i < COUNT_OF(figures); i++)
            *figures[i] = strtod(values[i], NULL);
        task->limits.seconds = package->time_limit > 0 ? package->time_limit : task->limits.seconds;
    } else if (list_has("memory,output", key)) {
        *(*key == 'm' ? &task->limits.memory_bytes : &task->limits.output_bytes) =
            strtoll(*values, NULL, 10) << 20;
    } else if (list_has("checker,interactor", key)) {
        Program **job = *key == 'c' ? &task->checker : &task->interactor;
        *job = *job ? *job : (package->judge = program_of(values, options));
    } else if (strcmp(key, "flags") == 0) {
        add_from(&package->judge_flags, fact, 1);
    } else if (strcmp(key, "validator") == 0) {
        Validator validator = {program_of(values, options), .is_of_package = true};
        add_from(&validator.arguments, fact, 3);
        APPEND(task->folder->validators, task->folder->validator_count, validator);
    } else if (strcmp(key, "solution") == 0) {
        add_solution(task, values, options);
    } else if (strcmp(key, "test") == 0) {
        words_add(&package->test_paths, *values);
    } else if (strcmp(key, "not-run") == 0) {
        words_take(&package->not_run, printable(*values));
    } else if (list_has("refusal,no-new-inputs", key)) {
        *(*key == 'r' ? &package->refusal : &package->why_no_new_inputs) = printable(*values);
    } else if (strcmp(key, "note") == 0) {
        note("%s", (char *)lasting(printable(*values)));
    }
}

static void use_tests_as_families(Task *task) {
    task->has_only_tests = true;
    task->size_meaning = "bytes of the test";
    task->least_size = INT64_MAX;
    task->largest_size = 1;
    for (int i = 0; i < task->package->test_paths.count; i++) {
        struct stat status = {0};
        stat(task->package->test_paths.words[i], &status);
        task->least_size = MIN(task->least_size, MAX(status.st_size, 1));
        task->largest_size = MAX(task->largest_size, status.st_size);
    }
    task->small_size = task->least_size;
    APPEND(task->families, task->family_count,
           (FamilyName){"tests", "the package's own test that is nearest to the size"});
    APPEND(task->families, task->family_count,
           (FamilyName){"edits", "that test, edited so that the validators still accept it"});
}

/* From the flags of the format's default validator. */
static Leniency leniency_of(const Words *flags) {
    Leniency leniency = {.ignore_case = !words_has(flags, "case_sensitive"),
                         .exact = words_has(flags, "space_change_sensitive")};
    for (int i = 0; i + 1 < flags->count; i++) {
        if (list_has("float_tolerance,float_absolute_tolerance", flags->words[i]))
            leniency.absolute = strtod(flags->words[i + 1], NULL);
        if (list_has("float_tolerance,float_relative_tolerance", flags->words[i]))
            leniency.relative = strtod(flags->words[i + 1], NULL);
    }
    return leniency;
}

void package_fill_task(Package *package, Task *task, BuildOptions options) {
    task->package = package;
    task->summary = "a problem package";
    for (int i = 0; i < package->facts.count; i++) {
        Words fact = fields_of(package->facts.words[i]);
        take_fact(task, &fact, options);
        words_clear(&fact);
    }
    Leniency own = leniency_of(&package->judge_flags), *given = &task->leniency;
    *given = (Leniency){has_tolerance(*given) ? given->absolute : own.absolute,
                        has_tolerance(*given) ? given->relative : own.relative,
                        given->ignore_case || own.ignore_case, given->exact || own.exact};
    if (task->family_count == 0 && package->test_paths.count > 0)
        use_tests_as_families(task);
}

/* They are sent as they are: the package vouches for them. */
void package_load_tests(Task *task) {
    Package *package = task->package;
    if (package->refusal)
        die("%s: %s, so no program is judged", task->path, package->refusal);
    for (int i = 0; i < package->facts.count && task->example_count < package->test_paths.count;
         i++) {
        Words fact = fields_of(package->facts.words[i]);
        if (strcmp(fact.words[0], "test") == 0) {
            size_t size;
            const char *path = fact.words[1], *label = fact.words[2];
            Example test = {formatted("data/%s.in", label), file_read_given(path, &size),
                            folder_answer_beside(path),
                            strncmp(label, "sample/", strlen("sample/")) == 0,
                            .label = printable(label)};
            if (strlen(test.input) != size)
                die("%s has a zero byte, and joust sends only text", path);
            if (fact.count > 3) {
                Words *flags = lasting(allocate_zeroed(1, sizeof *flags));
                add_from(flags, &fact, 4);
                test.judge_flags = flags;
                package->has_own_flags = true;
            }
            APPEND(task->examples, task->example_count, test);
        }
        words_clear(&fact);
    }
}

const Words *package_judge_flags(const Task *task, const char *input) {
    const Example *test = task->package->has_own_flags ? task_example(task, input) : NULL;
    return test && test->judge_flags ? test->judge_flags : &task->package->judge_flags;
}

Leniency package_leniency(const Task *task, const char *input) {
    const Words *flags = package_judge_flags(task, input);
    return flags == &task->package->judge_flags ? task->leniency : leniency_of(flags);
}
