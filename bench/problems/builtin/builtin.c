#include "bench/problems/builtin/builtin.h"

#include "bench/output/explanation.h"
#include "bench/problems/builtin/parts.h"
#include "bench/problems/climb.h"
#include "bench/problems/oracle.h"
#include "bench/problems/strategies.h"
#include "bench/system/installation.h"
#include "bench/system/messages.h"
#include "generators/judging.h"
#include "solvers/common/hash.h"
#include "solvers/common/isa.h"

#include <inttypes.h>
#include <string.h>

/* The greatest effort (estimated nanoseconds) that a variant may spend on one case to confirm the
 * reference's answer. */
#define CONFIRMING_EFFORT 4e8

/* A climb makes at most CLIMBING_STEPS steps, and fewer if the reference's effort on them would
 * pass CLIMBING_EFFORT. */
#define CLIMBING_EFFORT 1e7

enum { CLIMBING_STEPS = 2000, OUTPUT_LIMIT = 16 << 20 };

static Batch empty_batch(const Task *task) {
    return (Batch){.problem = generator_of_task(task)->problem};
}

static Batch parsed(const Task *task, const char *input) {
    Batch batch = empty_batch(task);
    if (!batch_parse(&batch, task->formats->current, input, strlen(input)))
        die("%s cannot read an input that it wrote itself, in the %s format", task->name,
            task->formats->current->name);
    return batch;
}

/* Returns the batch as the text of an input, or NULL if the batch is empty. Frees the batch's
 * instances. */
static char *text_of(const Task *task, Batch batch) {
    char *text = batch.count ? batch_text(&batch, task->formats->current) : NULL;
    batch_clear(&batch);
    return text;
}

static void add_if_any(Batch *batch, void *instance) {
    if (instance)
        batch_add(batch, instance);
}

/* ---- Making inputs */

static void *make_case(const Task *task, Recipe recipe, int index, Random *random) {
    const Generator *generator = generator_of_task(task);
    if (recipe.family == ANY_FAMILY)
        return judged_random_case(generator, judge_of(task), recipe.size, random);
    Shape shape = shape_with_settings(generator, recipe.size, recipe.settings);
    bool fullest = recipe.fullest || (recipe.family == EVERY_FAMILY && index % 3 == 0);
    if (fullest && generator->judges)
        memcpy(shape.settings, judge_of(task)->most.settings, sizeof shape.settings);
    int family =
        recipe.family == EVERY_FAMILY
            ? (int)(((uint64_t)index + recipe.number) % (uint64_t)task->inputs.family_count)
            : recipe.family;
    return judged_case(generator, judge_of(task), &generator->families[family], shape, random);
}

static char *make(Task *task, Recipe recipe) {
    enum { SPARE_TRIES = 4 };
    Random random = random_stream(recipe.seed, recipe.number);
    Batch batch = empty_batch(task);
    int wanted = MAX(1, MIN(recipe.cases, task->inputs.most_cases));
    for (int index = 0; index < SPARE_TRIES * wanted && batch.count < (size_t)wanted; index++)
        add_if_any(&batch, make_case(task, recipe, index, &random));
    return text_of(task, batch);
}

static uint64_t small_files(Task *task) {
    uint64_t per_file = (uint64_t)task->inputs.most_cases;
    return (small_cases_total(generator_of_task(task)->small_cases) + per_file - 1) / per_file;
}

static char *small_file(Task *task, uint64_t number, double deadline) {
    (void)deadline;
    const SmallCases *small = generator_of_task(task)->small_cases;
    uint64_t first = number * (uint64_t)task->inputs.most_cases;
    uint64_t end = MIN(first + (uint64_t)task->inputs.most_cases, small_cases_total(small));
    Batch batch = empty_batch(task);
    for (uint64_t index = first; index < end; index++)
        add_if_any(&batch, judged_or_null(generator_of_task(task), judge_of(task),
                                          small_case_at(small, index)));
    return text_of(task, batch);
}

static double height_of(const Task *task, Extreme *extreme, const char *input) {
    Batch batch = parsed(task, input);
    int64_t height = extreme(batch.instances[0]);
    batch_clear(&batch);
    return (double)height;
}

/* Climbs from a random case of the judge's largest size. The problem's own code gives each height,
 * and no clock is read, so the result is the same on every machine. */
static char *extreme(Task *task, uint64_t number, Random *random) {
    const Generator *generator = generator_of_task(task);
    Extreme *measure = generator->extremes[number % (uint64_t)task->inputs.extreme_count];
    Batch start = empty_batch(task);
    add_if_any(&start,
               judged_varied_case(generator, judge_of(task), judge_of(task)->most.size, random));
    if (start.count == 0)
        return NULL;
    double effort = problem_reference(generator->problem)->effort(start.instances[0]);
    char *best = text_of(task, start);
    Summit summit;
    summit_open(&summit);
    summit_offer(&summit, best, height_of(task, measure, best));
    for (int step = 0; *summit.input && step < CLIMBING_STEPS && step * effort < CLIMBING_EFFORT;
         step++) {
        char *next = climb_step(task, summit.input, random, NO_DEADLINE);
        if (next)
            summit_offer(&summit, next, height_of(task, measure, next));
        free(next);
    }
    if (!*summit.input) /* the case is too long to climb from */
        return best;
    free(best);
    return summit_input(&summit);
}

static Counts counts(Task *task, Recipe recipe, const char *input) {
    (void)input;
    const Generator *generator = generator_of_task(task);
    Shape shape = shape_complete(&generator->families[recipe.family],
                                 shape_with_settings(generator, recipe.size, recipe.settings));
    return generator->plan->counts ? generator->plan->counts(shape.size, shape.settings)
                                   : (Counts){0};
}

static Dimensions dimensions(Task *task, int family) {
    Counts named =
        task_counts(task, (Recipe){.family = family, .size = task->inputs.small_size}, NULL);
    Dimensions found = {0};
    for (; found.count < MOST_COUNTS && named.each[found.count].symbol; found.count++) {
        const char *setting = named.each[found.count].setting;
        Dimension *dimension = &found.each[found.count];
        *dimension =
            (Dimension){.kind = DIMENSION_COUNT,
                        .symbol = named.each[found.count].symbol,
                        .setting = setting,
                        .least = setting ? 1 : task->inputs.least_size,
                        .most = task->inputs.largest_size,
                        .stays_within_size = setting,
                        .multiple = setting ? 0 : generator_of_task(task)->plan->counted_multiple};
        for (const Setting *each = generator_of_task(task)->settings; setting && each->name; each++)
            dimension->most = strcmp(each->name, setting) ? dimension->most : each->most;
    }
    return found;
}

static Measure measure(Task *task, const char *input, int64_t size) {
    return (Measure){.cases = task->formats->current->counted ? strtoll(input, NULL, 10) : 1,
                     .size = size};
}

/* ---- Validating */

/* Objects to an input that joust can read, but that the judge would have written differently.
 * Examples are a matrix with ones on its diagonal, and a snake that is listed among the ladders. */
static char *layout_objection(const Task *task, const char *input, const Batch *batch) {
    char *written = batch_text(batch, task->formats->current), *objection = NULL;
    input = past_byte_order_mark(input);
    Comparison found = compare_outputs(written, input, (Leniency){0});
    if (!found.same && !(*found.got == 0x1a && !*found.expected)) {
        long line = 1;
        for (const char *at = input; at < found.got; at++)
            line += *at == '\n' || (*at == '\r' && at[1] != '\n');
        int same = 0;
        while (found.got[same] > ' ' && found.got[same] == found.expected[same])
            same++;
        same = MAX(same - 20, 0);
        objection = formatted("line %ld: the %s judge would write \"%.*s\" here, not \"%.*s\"",
                              line, task->formats->current->name,
                              MIN(token_length(found.expected + same), 40), found.expected + same,
                              MIN(token_length(found.got + same), 40), found.got + same);
    }
    free(written);
    return objection;
}

static char *objection(Task *task, const char *input, size_t size) {
    const Judge *judge = judge_of(task);
    Text text;
    CaseReader reader;
    text_open_memory(&text, input, size, "");
    cases_begin(&reader, generator_of_task(task)->problem, task->formats->current, &text);
    Batch batch = empty_batch(task);
    char *found = NULL;
    if (reader.count > judge->most_cases)
        found = formatted("line %ld: the %s judge sends at most %d cases", text.value_line,
                          judge->format, judge->most_cases);
    while (!found) {
        long line = (text_peek(&text), text.line);
        void *instance = cases_next(&reader);
        if (!instance)
            break;
        batch_add(&batch, instance);
        if (!judge->sends(instance))
            found = formatted("line %ld, case %zu: for the %s judge, %s", line, batch.count,
                              judge->format,
                              judge->objection ? judge->objection(instance) : "it breaks a rule");
    }
    if (!found)
        found = text_failed(&text) ? copy_text(text.error) : layout_objection(task, input, &batch);
    batch_clear(&batch);
    return found;
}

static char *tidy(Task *task, const char *input, size_t size, char **reason) {
    Text text;
    CaseReader reader;
    Batch batch = empty_batch(task);
    text_open_memory(&text, input, size, "");
    cases_begin(&reader, batch.problem, task->formats->current, &text);
    if (batch_read(&batch, &reader))
        return text_of(task, batch);
    batch_clear(&batch);
    char *described = cases_describe_failure(&reader);
    *reason = copy_text(described + strlen(", "));
    free(described);
    return NULL;
}

/* ---- Editing */

typedef struct {
    const Task *task;
    TryText *try_text;
    void *context;
} Shrinking;

static Trial try_batch(const Batch *batch, void *context) {
    const Shrinking *shrinking = context;
    bool valid = true;
    for (size_t i = 0; valid && i < batch->count; i++)
        valid = judge_of(shrinking->task)->sends(batch->instances[i]);
    char *text = valid ? batch_text(batch, shrinking->task->formats->current) : NULL;
    Trial trial = shrinking->try_text(text, shrinking->context);
    free(text);
    return trial;
}

static bool shrink(Task *task, char **input, TryText *try_text, void *context) {
    Batch batch = parsed(task, *input);
    bool finished =
        shrink_batch(generator_of_task(task), &batch, try_batch,
                     &(Shrinking){.task = task, .try_text = try_text, .context = context});
    free(*input);
    *input = text_of(task, batch);
    return finished;
}

static char *mutate(Task *task, const char *input, const SpecHints *hints, Random *random,
                    double deadline) {
    (void)hints, (void)deadline;
    Batch batch = parsed(task, input);
    void **chosen = &batch.instances[random_below(random, (int)batch.count)];
    void *changed = judged_or_null(generator_of_task(task), judge_of(task),
                                   generator_of_task(task)->edits->mutate(*chosen, random));
    if (!changed) {
        batch_clear(&batch);
        return NULL;
    }
    batch.problem->destroy(*chosen);
    *chosen = changed;
    return text_of(task, batch);
}

/* ---- Judging */

/* A variant is run as `joust solve`. */
static Execution run(Task *task, Solver *solver, const char *input, Limits limits,
                     RunPurpose purpose) {
    static Program *joust;
    if (solver->program)
        return run_program(solver->program, input, NULL, limits, purpose);
    if (!joust)
        joust = program_from_command((char *[]){(char *)installation_command(), "solve", NULL});
    const char *words[] = {task->name,   "--format", task->formats->current->name, "--variant",
                           solver->name, "--isa",    isa_names[isa_active()]};
    return run_program(joust, input, &(Words){(char **)words, COUNT_OF(words)}, limits, purpose);
}

static Expected answer(Task *task, const char *input, double seconds, double deadline,
                       RunPurpose purpose) {
    (void)seconds, (void)deadline, (void)purpose;
    Batch batch = parsed(task, input);
    Expected expected = {.output = batch_answers(&batch, task->formats->current),
                         .was_judged = true};
    batch_clear(&batch);
    return expected;
}

/* The simplest right variant, other than the reference, that is fast enough for this instance; or
 * NULL. Variants are listed from the simplest to the fastest. */
static const Variant *second_opinion(const Task *task, const void *instance) {
    for (const Variant *const *each = generator_of_task(task)->problem->variants; *each; each++)
        if ((*each)->kind != VARIANT_WRONG && *each != task->solvers.reference->variant &&
            (*each)->effort(instance) <= CONFIRMING_EFFORT)
            return *each;
    return NULL;
}

static void confirm(Task *task, const char *input, const char *expected) {
    (void)expected;
    Batch batch = parsed(task, input);
    for (size_t i = 0; i < batch.count; i++) {
        const Variant *second = second_opinion(task, batch.instances[i]);
        if (!second)
            continue;
        Answer first = task->solvers.reference->variant->solve(batch.instances[i]);
        Answer other = second->solve(batch.instances[i]);
        if (!answers_equal(&first, &other))
            die("joust's own %s and %s disagree, so no program is blamed; `joust stress %s` shows "
                "where",
                task->solvers.reference->name, second->name, task->name);
        free(first.members);
        free(other.members);
    }
    batch_clear(&batch);
}

static Judgement compare(Task *task, const char *input, const char *expected, const char *got,
                         RunPurpose purpose) {
    (void)input, (void)purpose;
    return (Judgement){describe_difference(expected, got, task->grading.leniency), NULL};
}

static char *explain(Task *task, const char *input, const char *got) {
    Batch batch = parsed(task, input);
    char *expected = batch_answers(&batch, task->formats->current);
    size_t matched = compare_outputs(expected, got, (Leniency){0}).tokens_matched;
    char *words = explain_missed_solution(&batch, task->formats->current, got, matched);
    free(expected);
    batch_clear(&batch);
    return words;
}

/* ---- The task */

/* Gives the task this judge's limits and examples. */
static void use_judge(Task *task, const Judge *judge) {
    BuiltIn own = {.generator = generator_of_task(task), .judge = judge};
    task->kind_data = lasting(duplicate(&own, 1, sizeof own));
    task->inputs.least_size = judge->least.size;
    task->inputs.largest_size = judge->most.size;
    task->inputs.small_size = MAX(task->inputs.least_size, MIN(generator_of_task(task)->small_size,
                                                               task->inputs.largest_size));
    task->inputs.usual_cases = task->inputs.most_cases = MAX(judge->most_cases, 1);
    task->inputs.identity = hash_text(hash_text(0, task->name), task->formats->current->name);
    task->inputs.probe = NULL;
    task->examples.each = NULL;
    task->examples.count = 0;
    for (int i = 0; judge->examples && judge->examples[i]; i++) {
        Example example = {.name = i ? formatted("edge-case-%d", i) : "statement",
                           .input = text_of(task, parsed(task, judge->examples[i])),
                           .is_sample = i == 0};
        APPEND(task->examples.each, task->examples.count, example);
    }
}

static Task *in_format(const Task *task, const Format *format) {
    Task *copy = lasting(duplicate(task, 1, sizeof *task));
    TaskFormats *formats = lasting(duplicate(task->formats, 1, sizeof *formats));
    formats->current = format;
    copy->formats = formats;
    use_judge(copy, generator_judge(generator_of_task(task), format));
    return copy;
}

static Task *in_format_of(const Task *task, const char *input, size_t size) {
    Text text;
    CaseReader reader;
    text_open_memory(&text, input, size, "");
    cases_begin(&reader, generator_of_task(task)->problem, NULL, &text);
    return in_format(task, reader.format ? reader.format : task->formats->all);
}

static Task *without_limits(const Task *task) {
    Task *copy = lasting(duplicate(task, 1, sizeof *task));
    Judge open = generator_open_judge(generator_of_task(task), task->formats->current);
    use_judge(copy, lasting(duplicate(&open, 1, sizeof open)));
    return copy;
}

static void list_families(TaskInputs *inputs, const Generator *generator) {
    for (const Setting *setting = generator->settings; setting->name; setting++) {
        words_add(&inputs->settings, setting->name);
        words_take(&inputs->setting_meanings,
                   formatted("%s, %" PRId64 " to %" PRId64, setting->meaning, setting->least,
                             setting->most));
    }
    for (const Family *family = generator->families; family->name; family++) {
        FamilyName named = {.name = family->name, .reason = family->reason};
        for (int i = 0; i < inputs->settings.count; i++) {
            const Default *own = &family->defaults[i];
            words_take(&named.setting_defaults, own->formula
                                                    ? copy_text(own->formula)
                                                    : formatted("%" PRId64, own->constant));
        }
        APPEND(inputs->families, inputs->family_count, named);
    }
    while (generator->extremes && generator->extremes[inputs->extreme_count])
        inputs->extreme_count++;
}

static Role role_of(const Problem *problem, const Variant *variant) {
    if (variant == problem_reference(problem))
        return ROLE_REFERENCE;
    return variant->kind == VARIANT_WRONG ? ROLE_WRONG : ROLE_EXACT;
}

static void list_variants(TaskSolvers *solvers, const Problem *problem) {
    for (const Variant *const *each = problem->variants; *each; each++) {
        Solver *solver = solver_of_variant(*each, role_of(problem, *each));
        APPEND(solvers->each, solvers->count, solver);
        if (solver->role == ROLE_REFERENCE)
            solvers->reference = solver;
        if (*each == problem_default(problem))
            solvers->fastest = solver;
    }
}

Task *task_built_in(const Generator *given, const Format *format) {
    Generator whole = generator_completed(given);
    const Generator *generator = lasting(duplicate(&whole, 1, sizeof whole));
    const Problem *problem = generator->problem;
    TaskFormats formats = {.all = problem->formats,
                           .in_format = in_format,
                           .in_format_of = in_format_of,
                           .without_limits = without_limits};
    Task task = {.name = problem->name,
                 .summary = problem->summary,
                 .path = problem->name,
                 .inputs = {.add_strategies = add_built_in_strategies,
                            .make = make,
                            .write = write_built_in_input,
                            .small_file = small_file,
                            .small_files = small_files,
                            .extreme = extreme,
                            .size_meaning = generator->size_meaning,
                            .origin = FROM_DESCRIPTION},
                 .rules = {.objection = objection, .tidy = tidy},
                 .edits = {.shrink = shrink, .mutate = generator->edits->mutate ? mutate : NULL},
                 .measures = {.measure = measure, .counts = counts, .dimensions = dimensions},
                 .grading = {.run = run,
                             .answer = answer,
                             .confirm = confirm,
                             .compare = compare,
                             .explain = problem->explainer ? explain : NULL,
                             .allows_own_files = true},
                 .limits = usual_limits(problem->name, OUTPUT_LIMIT),
                 .oracle = oracle_create(),
                 .formats = &formats,
                 .in_process = in_process_part_of(generator),
                 .kind_data = &(BuiltIn){.generator = generator}};
    list_families(&task.inputs, generator);
    list_variants(&task.solvers, problem);
    return in_format(&task, format ? format : problem->formats);
}
