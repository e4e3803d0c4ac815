/* What a problem folder does for each of a task's methods. A supporting program that fails is
 * never the solution's fault: it ends the run, by name. */
#include "bench/problems/folder.h"

#include "bench/output/terminal.h"
#include "bench/system/files.h"
#include "bench/system/scratch.h"
#include "solvers/common/hash.h"

#include <inttypes.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SUPPORT_SECONDS = 30, REFERENCE_MEGABYTES = 4096, ERROR_LINES = 8, VALIDATOR_TRIES = 300 };
enum { WARM_BYTES = 8 << 10, WARM_SIZE = 1000 };

#define WORTH_KEEPING 0.02 /* seconds that an answer took */

static const char *name_of(const Program *program) {
    return program->source ? program->source : program->typed.words[0];
}

void die_in_description(const Folder *folder, const SpecFault *fault) {
    die("%s, line %ld, column %ld: %s", folder->spec_path, fault->line, fault->column,
        fault->cause);
}

void folder_build(Program *program, const char *job) {
    if (program_build(program))
        return;
    note("%s, %s, does not compile:", job, name_of(program));
    fputs(program->compile_error, stderr);
    give_up();
}

static Limits support_limits(const Task *task, double seconds) {
    Limits limits = task->limits;
    limits.seconds = seconds;
    limits.memory_bytes = (int64_t)REFERENCE_MEGABYTES << 20;
    limits.output_bytes = INT64_C(1) << 30;
    return limits;
}

static char *describe_failure(const Execution *run, Limits limits) {
    Buffer text;
    FILE *out = buffer_open(&text);
    char *cause = describe_ending(run->verdict, run->ending, limits);
    fprintf(out, "%s (%s)\n", verdict_meaning(run->verdict), cause);
    print_quoted_end(out, run->ending.errors, ERROR_LINES);
    free(cause);
    buffer_close(&text)[text.size - 1] = '\0';
    return text.bytes;
}

/* Its exit status, or -1 if it did not get as far as one. */
static int status_of(const Execution *run) {
    bool exited =
        run->verdict == VERDICT_AC || (run->verdict == VERDICT_RE && WIFEXITED(run->ending.status));
    return exited ? WEXITSTATUS(run->ending.status) : -1;
}

static RunPurpose start_for(const char *input, RunPurpose allowed) {
    return strnlen(input, WARM_BYTES) < WARM_BYTES ? allowed : RUN_JUDGED;
}

/* ---- Validating */

static char *validator_objection(Task *task, const char *input, RunPurpose start) {
    Program *validator = task->folder->validator;
    if (!validator)
        return NULL;
    folder_build(validator, "the validator");
    Limits limits = support_limits(task, SUPPORT_SECONDS);
    Execution run = run_program(validator, input, NULL, limits, start_for(input, start));
    int status = status_of(&run);
    if (status < 0 && !run.was_judged) {
        free(run.output);
        return validator_objection(task, input, RUN_JUDGED);
    }
    if (status < 0 || strstr(run.ending.errors, "SyntaxError") ||
        strstr(run.ending.errors, "NameError") || strstr(run.ending.errors, "ModuleNotFoundError"))
        die("the validator, %s, failed: %s", name_of(validator), describe_failure(&run, limits));
    char *objection = NULL;
    if (status != 0 && status != 42) {
        Buffer said;
        print_quoted_end(buffer_open(&said), *run.ending.errors ? run.ending.errors : run.output,
                         1);
        char *line = buffer_close(&said), *last;
        line[said.size - (said.size > 0)] = '\0';
        line = (last = strrchr(line, '\n')) ? last + 1 : line;
        objection = formatted("%s rejects it%s%s", name_of(validator), *line ? ": " : "",
                              line + strspn(line, " "));
        free(said.bytes);
    }
    free(run.output);
    return objection;
}

/* Takes the input over. NULL stays NULL. */
static char *if_validator_agrees(Task *task, char *input) {
    char *objection = input ? validator_objection(task, input, RUN_QUICK) : NULL;
    if (!objection)
        return input;
    free(objection);
    free(input);
    return NULL;
}

static char *describe_fault(const Task *task, const SpecFault *fault) {
    if (fault->in_description)
        die_in_description(task->folder, fault);
    return formatted("line %ld: %s", fault->line, fault->cause);
}

/* Without a description, only what an editor may have added is taken away. */
static char *tidy(Task *task, const char *input, size_t size, char **reason) {
    SpecFault fault = {1, 0, false,
                       "the file has a zero byte; if it is in UTF-16, save it as UTF-8"};
    char *clean = NULL;
    if (task->folder->spec) {
        clean = spec_tidy(task->folder->spec, input, size, &fault);
    } else if (strlen(input) == size) {
        char *out = clean = allocate_zeroed(size + 2, 1);
        for (const char *at = past_byte_order_mark(input); *at; at++)
            if (!(*at == '\r' && at[1] == '\n') && !(*at == 0x1a && !at[1]))
                *out++ = (char)(*at == '\r' ? '\n' : *at);
        *out = out > clean && out[-1] != '\n' ? '\n' : '\0';
    }
    if (!clean)
        *reason = describe_fault(task, &fault);
    return clean;
}

static char *objection(Task *task, const char *input, size_t size) {
    char *found = NULL, *clean = tidy(task, input, size, &found);
    found = clean ? validator_objection(task, clean, RUN_JUDGED) : found;
    free(clean);
    return found;
}

/* ---- Making inputs */

static char *generate(Task *task, Program *generator, Recipe recipe) {
    folder_build(generator, "the generator");
    Words arguments = {0};
    uint64_t seed =
        recipe.number ? (recipe.seed * 1000003 + recipe.number) % INT32_MAX : recipe.seed;
    words_take(&arguments, formatted("%" PRIu64, seed));
    words_take(&arguments, formatted("%" PRId64, recipe.size));
    Limits limits = support_limits(task, SUPPORT_SECONDS);
    Execution run = run_program(generator, "", &arguments, limits,
                                recipe.size <= WARM_SIZE ? RUN_QUICK : RUN_JUDGED);
    if (!run.was_judged && (run.verdict != VERDICT_AC || !*run.output)) {
        free(run.output);
        run = run_program(generator, "", &arguments, limits, RUN_JUDGED);
    }
    char *call = formatted("the generator, %s %s %s,", name_of(generator), arguments.words[0],
                           arguments.words[1]);
    if (run.verdict != VERDICT_AC)
        die("%s failed: %s", call, describe_failure(&run, limits));
    if (count_tokens(run.output) == 0)
        die("%s printed nothing", call);
    SpecFault fault;
    char *invalid = NULL;
    if (task->folder->spec &&
        !spec_accepts(task->folder->spec, run.output, strlen(run.output), &fault))
        invalid = describe_fault(task, &fault);
    else if ((invalid = validator_objection(task, run.output, RUN_QUICK)))
        invalid = (free(invalid), validator_objection(task, run.output, RUN_JUDGED));
    if (invalid)
        die("%s printed an input that is not valid: %s", call, invalid);
    free(call);
    words_clear(&arguments);
    return run.output;
}

static char *make_described(Task *task, Recipe recipe, Random *random) {
    ListItem names[32];
    SpecSetting settings[COUNT_OF(names)];
    SpecRequest request = {MAX(recipe.family, SPEC_ANY_FAMILY), recipe.size, settings, 0,
                           recipe.cases};
    for (const char *value; request.setting_count < COUNT_OF(names) &&
                            setting_next(&recipe.settings, names[request.setting_count], &value);) {
        const char *name = names[request.setting_count];
        settings[request.setting_count++] =
            (SpecSetting){name, parse_number(value, name, INT64_MIN, INT64_MAX)};
    }
    char *input = NULL;
    int64_t tries = MAX(3, MIN(VALIDATOR_TRIES, 30 * VALIDATOR_TRIES / MAX(recipe.size, 1)));
    for (int try = 0; !input && try < tries; try++) {
        SpecFault fault;
        if (!(input = spec_make(task->folder->spec, request, random, &fault)))
            die_in_description(task->folder, &fault);
        input = if_validator_agrees(task, input);
    }
    return input;
}

static char *make(Task *task, Recipe recipe) {
    Folder *folder = task->folder;
    Random random = random_stream(recipe.seed, recipe.number);
    int generator = recipe.family - folder->spec_families;
    if (recipe.family < 0 && folder->generator_count &&
        (!folder->spec || random_one_in(&random, 3)))
        generator = random_below(&random, folder->generator_count);
    if (generator >= 0)
        return generate(task, folder->generators[generator], recipe);
    return folder->spec ? make_described(task, recipe, &random) : NULL;
}

static uint64_t small_files(Task *task) {
    Folder *folder = task->folder;
    if (folder->spec && !folder->small_is_listed)
        folder->small = spec_small_cases(folder->spec);
    folder->small_is_listed = true;
    return folder->small.count;
}

static char *small_file(Task *task, uint64_t number) {
    return if_validator_agrees(task, copy_text(task->folder->small.inputs[number]));
}

static int64_t count_cases(Task *task, const char *input) {
    return task->folder->spec ? MAX(spec_cases(task->folder->spec, input), 1) : 1;
}

static int64_t size_of(Task *task, const char *input, int64_t most) {
    return task->folder->spec ? MIN(spec_size_of(task->folder->spec, input, most), most) : most;
}

/* ---- Editing */

/* An example need not obey the description. */
static bool can_edit(const Task *task, const char *input) {
    return task->folder->spec &&
           spec_accepts(task->folder->spec, input, strlen(input), &(SpecFault){0});
}

typedef struct {
    Task *task;
    TryText *try_text;
    void *context;
} Shrinking;

static Trial try_if_valid(const char *input, void *context) {
    const Shrinking *shrinking = context;
    char *valid = input ? if_validator_agrees(shrinking->task, copy_text(input)) : NULL;
    Trial trial = shrinking->try_text(valid, shrinking->context);
    free(valid);
    return trial;
}

static bool shrink(Task *task, char **input, TryText *try_text, void *context) {
    return !can_edit(task, *input) || spec_shrink(task->folder->spec, input, try_if_valid,
                                                  &(Shrinking){task, try_text, context});
}

static char *excerpt(Task *task, const char *input, int64_t size, Random *random) {
    return can_edit(task, input)
               ? if_validator_agrees(task, spec_excerpt(task->folder->spec, input, size, random))
               : NULL;
}

static char *mutate(Task *task, const char *input, Random *random) {
    return can_edit(task, input)
               ? if_validator_agrees(task, spec_mutate(task->folder->spec, input, random))
               : NULL;
}

/* ---- Judging */

static Expected answer_of(Task *task, Program *reference, const char *input, double seconds,
                          RunPurpose start) {
    folder_build(reference, "the reference");
    Limits limits = support_limits(task, seconds);
    Execution run = run_program(reference, input, NULL, limits, start_for(input, start));
    if (!run.was_judged && run.verdict == VERDICT_RE) {
        free(run.output);
        run = run_program(reference, input, NULL, limits, RUN_JUDGED);
    }
    Expected expected = {run.output, run.ending.cpu_seconds,
                         run.verdict == VERDICT_TLE || run.verdict == VERDICT_MLE, NULL};
    if (run.verdict != VERDICT_AC) {
        expected.failure = describe_failure(&run, limits);
        expected.output = NULL;
        free(run.output);
    }
    return expected;
}

char *folder_solve(Task *task, const Solver *solver, const char *input, double seconds) {
    folder_build(solver->program, "the solution");
    Expected own = answer_of(task, solver->program, input, seconds, RUN_JUDGED);
    if (!own.output)
        die("%s gives no answer: %s%s", name_of(solver->program), own.failure,
            own.ran_out && task->solver_count > 1 ? "; --variant names another solution" : "");
    return own.output;
}

/* Slow answers are kept, for the next program that gets the same input. */
static Expected answer(Task *task, const char *input, double seconds, RunPurpose start) {
    if (!task->reference)
        return (Expected){.ran_out = true};
    Program *reference = task->reference->program;
    char *path = formatted("%s/answer-%016" PRIx64, scratch_folder(), hash_text(0, input));
    Expected expected = {file_read(path, SIZE_MAX, NULL), 0, false, NULL};
    if (!expected.output) {
        expected = answer_of(task, reference, input, seconds, start);
        bool was_fresh =
            start_for(input, start) == RUN_JUDGED || reference->language != python_language;
        if (expected.output && was_fresh && expected.seconds > WORTH_KEEPING) {
            char *staged = formatted("%s-%ld", path, (long)getpid());
            file_write(staged, expected.output);
            rename(staged, path);
            free(staged);
        }
    }
    free(path);
    return expected;
}

/* NULL if it accepts. */
static char *checker_objection(Task *task, const char *const texts[3], RunPurpose start) {
    static const char *const names[] = {"input", "output", "answer"};
    Program *checker = task->folder->checker;
    folder_build(checker, "the checker");
    Words paths = {0};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        words_take(&paths,
                   formatted("%s/checked-%ld.%s", scratch_folder(), (long)getpid(), names[i]));
        file_write(paths.words[i], texts[i]);
    }
    Limits limits = support_limits(task, SUPPORT_SECONDS);
    Execution run = run_program(checker, "", &paths, limits, start_for(texts[0], start));
    words_clear(&paths);
    int status = status_of(&run);
    char *objection = NULL;
    if (status != 0 && !run.was_judged)
        objection = checker_objection(task, texts, RUN_JUDGED);
    else if (status < 0 || status > 2)
        die("the checker, %s, failed: %s", name_of(checker), describe_failure(&run, limits));
    else if (status != 0)
        objection = formatted("%s%s", *run.ending.errors ? run.ending.errors : run.output,
                              *run.ending.errors || *run.output ? "" : "the checker rejects it");
    free(run.output);
    return objection;
}

static char *judge_output(Task *task, const char *input, const char *expected, const char *got,
                          RunPurpose start) {
    if (!task->folder->checker)
        return describe_difference(expected, got, task->folder->leniency);
    char *objection = checker_objection(task, (const char *[]){input, got, expected}, start);
    /* An exception in Python also exits with 1, so a rejection may be the checker's own failure. */
    char *of_answer =
        objection ? checker_objection(task, (const char *[]){input, expected, expected}, start)
                  : NULL;
    if (of_answer) {
        note("the checker, %s, rejects the reference's own answer:",
             name_of(task->folder->checker));
        print_quoted_end(stderr, of_answer, ERROR_LINES);
        give_up();
    }
    return objection;
}

static void confirm(Task *task, const char *input, const char *expected) {
    enum { SECONDS = 2 };
    Program *second = task->folder->second_reference;
    Expected other = second ? answer_of(task, second, input, SECONDS, RUN_JUDGED) : (Expected){0};
    if (other.output && judge_output(task, input, expected, other.output, RUN_JUDGED)) {
        note("%s and %s disagree, so no program is blamed. The input:",
             name_of(task->reference->program), name_of(second));
        print_quoted(stderr, input, 20);
        give_up();
    }
    free(other.output);
    free(other.failure);
}

const TaskMethods folder_methods = {.make = make,
                                    .small_file = small_file,
                                    .small_files = small_files,
                                    .count_cases = count_cases,
                                    .size_of = size_of,
                                    .objection = objection,
                                    .tidy = tidy,
                                    .shrink = shrink,
                                    .excerpt = excerpt,
                                    .mutate = mutate,
                                    .answer = answer,
                                    .confirm = confirm,
                                    .judge = judge_output};
