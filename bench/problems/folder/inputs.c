/* Makes, validates, measures and edits a folder's inputs. They come from its description and its
 * generators, and its validators must accept them. */
#include "bench/problems/folder/parts.h"

#include "bench/problems/folder/support.h"
#include "bench/system/clock.h"
#include "bench/system/messages.h"

#include <inttypes.h>
#include <string.h>

/* When a validator refuses an input, another is made. That is tried up to VALIDATOR_TRIES times.
 * Large inputs get fewer tries, so that their sizes add up to about VALIDATOR_VALUES. */
enum { VALIDATOR_TRIES = 300, VALIDATOR_VALUES = 9000 };

/* If a folder has both a description and generators, the generators make one in this many of the
 * random inputs. */
enum { GENERATED_EVERY = 3 };

/* The largest size that a generator is asked for, unless --size gives another. Without a
 * description, joust cannot know the problem's real limit. */
enum { GENERATOR_SIZE = 1000 };

void die_in_description(const Task *task, const SpecFault *fault) {
    die("%s, line %ld, column %ld: %s", task->rules.description_path, fault->line, fault->column,
        fault->cause);
}

/* ---- Validating */

static char *if_validator_agrees(Task *task, char *input, double deadline) {
    return if_valid(task, input, true, deadline);
}

static char *describe_fault(const Task *task, const SpecFault *fault) {
    if (fault->in_description)
        die_in_description(task, fault);
    return formatted("line %ld: %s", fault->line, fault->cause);
}

/* Without a description, tidying only undoes what an editor may have done. It removes a byte order
 * mark and a final Ctrl-Z, and ends every line with a plain newline. */
static char *tidy(Task *task, const char *input, size_t size, char **reason) {
    SpecFault fault = {.line = 1,
                       .column = 0,
                       .in_description = false,
                       .cause = "the file has a zero byte; if it is in UTF-16, save it as UTF-8"};
    char *clean = NULL;
    if (folder_of(task)->spec) {
        clean = spec_tidy(folder_of(task)->spec, input, size, &fault);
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

/* A validator may be strict about every space, so it is given the original text and not the tidied
 * one. */
static char *objection(Task *task, const char *input, size_t size) {
    char *found = NULL, *clean = tidy(task, input, size, &found);
    if (clean)
        found = run_validators(task, input, folder_of(task)->spec && !strcmp(clean, input),
                               NO_DEADLINE);
    free(clean);
    return found;
}

/* ---- Making inputs */

static bool is_out_of_time(Recipe recipe) {
    return recipe.deadline != NO_DEADLINE && now() > recipe.deadline;
}

/* Runs a generator and validates what it prints.
 *
 * A script's line is varied as on Polygon, by adding one more argument that only changes the seed.
 * Some generators would read that argument as something else. So a line is varied only if a
 * description or a validator can check the result, and an invalid result is then dropped without
 * blaming the generator. */
static char *generate(Task *task, const FolderGenerator *generator, Recipe recipe) {
    const Folder *folder = folder_of(task);
    uint64_t seed =
        recipe.number ? (recipe.seed * 1000003 + recipe.number) % INT32_MAX : recipe.seed;
    bool is_varied =
        generator->script_line && seed != 1 && (folder->spec || task->rules.validator_count);
    Words arguments = {0};
    words_add_all(&arguments, &generator->arguments);
    if (is_varied || !generator->script_line)
        words_take(&arguments, formatted("%" PRIu64, seed));
    if (!generator->script_line)
        words_take(&arguments, formatted("%" PRId64, recipe.size));
    char *input =
        run_generator(task, generator->program, &arguments,
                      generator->script_line ? INT64_MAX : recipe.size, is_varied, recipe.deadline);
    char *invalid = NULL;
    SpecFault fault;
    if (input && folder->spec && !spec_accepts(folder->spec, input, strlen(input), &fault))
        invalid = describe_fault(task, &fault);
    else if (input)
        invalid = run_validators(task, input, folder->spec, recipe.deadline);
    if (invalid && !is_varied && !is_out_of_time(recipe))
        task_fault(task, generator->program, input,
                   "the generator, %s %s, printed an input that is not valid: %s",
                   program_name(generator->program), words_joined(&arguments, " "), invalid);
    words_clear(&arguments);
    free(invalid ? input : NULL);
    free(invalid);
    return invalid ? NULL : input;
}

static char *make_described(Task *task, Recipe recipe, Random *random) {
    SpecSetting settings[32];
    SpecRequest request = {.family = MAX(recipe.family, SPEC_ANY_FAMILY),
                           .size = recipe.size,
                           .settings = settings,
                           .setting_count = 0,
                           .cases = recipe.cases,
                           .mixture = recipe.mixture,
                           .hints = recipe.hints};
    for (const char *name, *value; request.setting_count < COUNT_OF(settings) &&
                                   (name = setting_next(&recipe.settings, &value));) {
        settings[request.setting_count++] =
            (SpecSetting){name, parse_number(value, name, INT64_MIN, INT64_MAX)};
    }
    char *input = NULL;
    int64_t tries = MAX(3, MIN(VALIDATOR_TRIES, VALIDATOR_VALUES / MAX(recipe.size, 1)));
    tries = spec_has_counts(folder_of(task)->spec) ? tries : VALIDATOR_TRIES;
    /* At a large size, one family may always break a validator's rule that another family always
     * obeys. So if the recipe allows it, each family gets one try at the end. */
    int others = recipe.may_vary ? folder_of(task)->spec_families : 0;
    for (int try = 0; !input && try < tries + others && !is_out_of_time(recipe); try++) {
        SpecFault fault;
        request.family = try < tries ? request.family : (int)(try - tries);
        input = spec_make(folder_of(task)->spec, request, random, &fault);
        if (!input && (recipe.may_be_impossible || !task->rules.description_path))
            return NULL;
        if (!input)
            die_in_description(task, &fault);
        input = if_validator_agrees(task, input, recipe.deadline);
    }
    return input;
}

static char *make(Task *task, Recipe recipe) {
    Folder *folder = folder_of(task);
    Random random = random_stream(recipe.seed, recipe.number);
    int generator = recipe.family - folder->spec_families;
    int choices =
        folder->generator_count - (task->inputs.origin == FROM_SCRIPT ? 0 : folder->scripted_count);
    if (recipe.family < 0 && choices &&
        (!folder->spec ||
         (recipe.mixture <= MIXTURE_BOUNDARIES && random_one_in(&random, GENERATED_EVERY))))
        generator = random_below(&random, choices);
    if (generator >= 0)
        return generate(task, &folder->generators[generator], recipe);
    return folder->spec ? make_described(task, recipe, &random) : NULL;
}

/* The settings for `joust gen`, as a list with commas. --cases becomes the setting for the number
 * of cases, and comes before the user's own settings. */
static char *settings_of_order(const Task *task, const InputOrder *order) {
    const char *given = order->settings ? order->settings : "";
    const char *counter = task->inputs.case_counter;
    int64_t cases = order->cases ? parse_number(order->cases, "--cases", 1, INT64_MAX) : 0;
    if (cases > 1 && (!counter || task->inputs.families[order->family].is_generator))
        die("an input of %s holds one case, not %" PRId64, task->name, cases);
    if (!cases || !counter)
        return copy_text(given);
    return formatted("%s=%" PRId64 ",%s", counter, cases, given);
}

static void write_input(Task *task, const InputOrder *order, FILE *out) {
    char *settings = settings_of_order(task, order);
    Recipe recipe = {.family = order->family,
                     .size = order->size ? parse_number(order->size, "--size", 0, INT64_MAX)
                                         : task->inputs.largest_size,
                     .settings = settings,
                     .seed = order->seed,
                     .may_vary = !order->family_is_named};
    char *input = task->inputs.make(task, recipe);
    if (!input && task->inputs.why_no_new)
        die("no new input can be made: %s", task->inputs.why_no_new);
    if (!input)
        die("the validator rejects every input of that family and size that was tried");
    fputs(input, out);
    free(input);
    free(settings);
}

static uint64_t small_files(Task *task) {
    Folder *folder = folder_of(task);
    if (folder->spec && !folder->small_is_listed)
        folder->small = spec_small_cases(folder->spec);
    folder->small_is_listed = true;
    task->inputs.small_files_are_all = folder->small.is_everything;
    return folder->small.count;
}

static char *small_file(Task *task, uint64_t number, double deadline) {
    return if_validator_agrees(task, copy_text(folder_of(task)->small.inputs[number]), deadline);
}

static Measure measure(Task *task, const char *input, int64_t size) {
    Measure described =
        folder_of(task)->spec ? spec_measure(folder_of(task)->spec, input) : (Measure){0};
    if (described.cases)
        return described;
    return measure_text(input, task->inputs.origin == FROM_TESTS ? (int64_t)strlen(input) : size);
}

static Counts counts(Task *task, Recipe recipe, const char *input) {
    (void)recipe;
    return folder_of(task)->spec && input ? spec_measure(folder_of(task)->spec, input).counts
                                          : (Counts){0};
}

/* A generator is told only a size, so its family has just one dimension, n. */
static Dimensions dimensions(Task *task, int family) {
    const Folder *folder = folder_of(task);
    int64_t most = folder->spec ? task->inputs.largest_size : GENERATOR_SWEEP;
    if (family < folder->spec_families)
        return spec_dimensions(folder->spec);
    Dimension size = {
        .kind = DIMENSION_COUNT, .symbol = "n", .least = task->inputs.least_size, .most = most};
    return (Dimensions){.each = {size}, .count = 1};
}

static Words split(Task *task, const char *input) {
    Words cases = {0};
    int64_t count = 0;
    char **each = folder_of(task)->spec ? spec_split(folder_of(task)->spec, input, &count) : NULL;
    for (int64_t i = 0; i < count; i++)
        words_take(&cases, each[i]);
    free(each);
    return cases;
}

/* ---- Editing */

/* Only an input that obeys the description can be edited, and an example may not obey it. */
static bool can_edit(const Task *task, const char *input) {
    return folder_of(task)->spec &&
           spec_accepts(folder_of(task)->spec, input, strlen(input), &(SpecFault){0});
}

typedef struct {
    Task *task;
    TryText *try_text;
    void *context;
} Shrinking;

static Trial try_if_valid(const char *input, void *context) {
    const Shrinking *shrinking = context;
    char *valid = input ? if_valid(shrinking->task, copy_text(input),
                                   shrinking->task->inputs.origin == FROM_DESCRIPTION, NO_DEADLINE)
                        : NULL;
    Trial trial = shrinking->try_text(valid, shrinking->context);
    free(valid);
    return trial;
}

bool shrink_while_valid(Task *task, const Spec *spec, char **input, TryText *try_text,
                        void *context) {
    return spec_shrink(spec, input, try_if_valid,
                       &(Shrinking){.task = task, .try_text = try_text, .context = context});
}

static bool shrink(Task *task, char **input, TryText *try_text, void *context) {
    return !can_edit(task, *input) ||
           shrink_while_valid(task, folder_of(task)->spec, input, try_text, context);
}

static char *excerpt(Task *task, const char *input, int64_t size, Random *random) {
    return can_edit(task, input)
               ? if_validator_agrees(task, spec_excerpt(folder_of(task)->spec, input, size, random),
                                     NO_DEADLINE)
               : NULL;
}

static char *enlarge(Task *task, const char *input, int64_t size, Random *random, double deadline) {
    return can_edit(task, input)
               ? if_validator_agrees(task, spec_enlarge(folder_of(task)->spec, input, size, random),
                                     deadline)
               : NULL;
}

static char *mutate(Task *task, const char *input, const SpecHints *hints, Random *random,
                    double deadline) {
    return can_edit(task, input)
               ? if_validator_agrees(task, spec_mutate(folder_of(task)->spec, input, hints, random),
                                     deadline)
               : NULL;
}

char *folder_plant(Task *task, const char *input, int64_t number, Random *random, double deadline) {
    return can_edit(task, input)
               ? if_validator_agrees(task, spec_plant(folder_of(task)->spec, input, number, random),
                                     deadline)
               : NULL;
}

static char *nudge(Task *task, const char *input, Random *random, double deadline) {
    return can_edit(task, input)
               ? if_validator_agrees(task, spec_nudge(folder_of(task)->spec, input, random),
                                     deadline)
               : NULL;
}

static bool pick_number(Task *task, const char *input, Random *random, SpecNumber *number) {
    return can_edit(task, input) && spec_pick_number(folder_of(task)->spec, input, random, number);
}

static char *set_number(Task *task, const char *input, SpecNumber number, double deadline) {
    return if_validator_agrees(task, spec_set_number(folder_of(task)->spec, input, number),
                               deadline);
}

static char *reduce(Task *task, const char *input, double deadline) {
    const Spec *spec = folder_of(task)->spec;
    return spec ? if_validator_agrees(task, spec_reduce(spec, input), deadline) : NULL;
}

void folder_fill_in_inputs(Task *task) {
    task->inputs = (TaskInputs){.add_strategies = add_folder_strategies,
                                .make = make,
                                .write = write_input,
                                .small_file = small_file,
                                .small_files = small_files,
                                .origin = FROM_GENERATORS,
                                .size_meaning = "the SIZE argument that the generator is given",
                                .least_size = 1,
                                .largest_size = GENERATOR_SIZE,
                                .most_cases = 1};
    task->examples = (TaskExamples){.load = folder_load_examples};
    task->rules = (TaskRules){.objection = objection, .tidy = tidy};
    task->edits = (TaskEdits){.shrink = shrink,
                              .excerpt = excerpt,
                              .enlarge = enlarge,
                              .mutate = mutate,
                              .nudge = nudge,
                              .reduce = reduce,
                              .pick_number = pick_number,
                              .set_number = set_number,
                              .split = split};
    task->measures = (TaskMeasures){.measure = measure, .counts = counts, .dimensions = dimensions};
}
