/* Makes new inputs for a package by editing its own tests. An edited test is used only if the
 * package's validators accept it. */
#include "bench/problems/folder/support.h"
#include "bench/problems/package/parts.h"
#include "bench/problems/strategies.h"

#include <string.h>
#include <sys/stat.h>

enum { FAMILY_OF_TESTS, FAMILY_OF_EDITS };

/* A short input is quick to edit, validate and run. So the strategy for short inputs cuts a test of
 * more than SHORT_BYTES down to at most CUT_ITEMS items. It prefers not to start from a test of
 * more than MOST_CUT_BYTES. */
enum { SHORT_BYTES = 2000, CUT_ITEMS = 12, MOST_CUT_BYTES = 200000 };

/* An input is made in at most MOST_STEPS steps. Each step tries up to TRIES edits to find a valid
 * one, or LARGE_TRIES if the input is long. */
enum { TRIES = 6, LARGE_TRIES = 2, MOST_STEPS = 4 };

static bool accepts(const Spec *spec, const char *input) {
    return spec && spec_accepts(spec, input, strlen(input), &(SpecFault){0});
}

/* A description that accepts the input, or NULL. The folder's own description is tried first, and
 * then the guessed layouts from index `first` on. */
static const Spec *spec_for(const Task *task, const char *input, int first) {
    const Package *package = package_of(task);
    if (accepts(folder_of(task)->spec, input))
        return folder_of(task)->spec;
    for (int i = MIN(first, package->layout_count - 1); i >= 0 && i < package->layout_count; i++)
        if (accepts(package->layouts[i], input))
            return package->layouts[i];
    return NULL;
}

/* The test whose length is nearest to `bytes`. */
static const char *nearest_test(const Task *task, int64_t bytes) {
    const char *nearest = task->examples.each[0].input;
    for (int i = 1; i < task->examples.count; i++)
        if (llabs((int64_t)strlen(task->examples.each[i].input) - bytes) <
            llabs((int64_t)strlen(nearest) - bytes))
            nearest = task->examples.each[i].input;
    return nearest;
}

/* A random test of at most `most_bytes`. If every test is longer, the shortest test. */
static const char *any_test(const Task *task, size_t most_bytes, Random *random) {
    const char *chosen = NULL;
    for (int i = 0, seen = 0; i < task->examples.count; i++) {
        const char *input = task->examples.each[i].input;
        if (strnlen(input, most_bytes + 1) <= most_bytes && random_one_in(random, ++seen))
            chosen = input;
    }
    return chosen ? chosen : nearest_test(task, 0);
}

/* The input after one valid edit, or NULL. Narrow layouts are chosen more often, because the
 * validators refuse more of the edits that a wide layout makes. */
static char *step_from(Task *task, const char *input, bool keeps_short, const SpecHints *hints,
                       Random *random, double deadline) {
    bool is_long = strlen(input) > SHORT_BYTES;
    char *edited = NULL;
    for (int tries = is_long ? LARGE_TRIES : TRIES; !edited && tries > 0; tries--) {
        const Spec *spec = spec_for(task, input, random_below(random, 8) / 3);
        if (spec)
            edited = if_valid(
                task,
                is_long && keeps_short
                    ? spec_excerpt(spec, input, random_between(random, 1, CUT_ITEMS), random)
                    : spec_mutate(spec, input, hints, random),
                false, deadline);
    }
    return edited;
}

static char *edit(Task *task, const char *parent, bool keeps_short, const SpecHints *hints,
                  Random *random, double deadline) {
    char *edited = NULL;
    for (int64_t steps = random_magnitude(random, 1, keeps_short ? MOST_STEPS : 1); steps > 0;
         steps--) {
        char *next =
            step_from(task, edited ? edited : parent, keeps_short, hints, random, deadline);
        free(next ? edited : NULL);
        edited = next ? next : edited;
    }
    task->inputs.why_no_input = edited ? NULL : task->inputs.why_no_input;
    return edited;
}

static char *make_short(const Strategy *strategy, Drawing *drawing) {
    Random random = random_for(strategy, drawing);
    const char *parent = drawing->parent;
    if (!parent || !random_one_in(&random, 2)) {
        size_t most_bytes = random_one_in(&random, 8) ? MOST_CUT_BYTES : SHORT_BYTES;
        parent = any_test(drawing->task, most_bytes, &random);
    }
    return edit(drawing->task, parent, true, drawing->hints, &random, drawing->deadline);
}

static char *make_long(const Strategy *strategy, Drawing *drawing) {
    Random random = random_for(strategy, drawing);
    const char *parent = any_test(drawing->task, SPEC_MOST_BYTES, &random);
    return edit(drawing->task, parent, false, drawing->hints, &random, drawing->deadline);
}

static void add_strategies(Task *task, Strategy **strategies, int *count) {
    const double long_seconds = 0.1;
    const TaskInputs *inputs = &task->inputs;
    bool is_in_use = !inputs->named_family_count ||
                     (inputs->origin == FROM_TESTS && (inputs->named_family_count > 1 ||
                                                       *inputs->named_families == FAMILY_OF_EDITS));
    uint64_t turns = is_in_use && !inputs->why_no_new && task->examples.count ? ENDLESS_TURNS : 0;
    APPEND(*strategies, *count,
           (Strategy){.name = "edits of short tests",
                      .make = make_short,
                      .size = inputs->small_size,
                      .traits = STRATEGY_MUTATES,
                      .quota = {.share = PACKAGE_SMALL_EDITS_SHARE,
                                .cost = SMALL_INPUT_SECONDS,
                                .turns = turns,
                                .required = 1},
                      .wanted = inputs->origin == FROM_TESTS});
    APPEND(
        *strategies, *count,
        (Strategy){
            .name = "edits of any test",
            .make = make_long,
            .size = inputs->largest_size,
            .quota = {.share = PACKAGE_LARGE_EDITS_SHARE, .cost = long_seconds, .turns = turns}});
    add_folder_strategies(task, strategies, count);
}

static char *make(Task *task, Recipe recipe) {
    Random random = random_stream(recipe.seed, recipe.number);
    task_prepare(task);
    const char *nearest = nearest_test(task, recipe.size);
    if (recipe.family != FAMILY_OF_EDITS)
        return copy_text(nearest);
    char *edited = NULL;
    for (int try = 0; try < TRIES && !edited && !task->inputs.why_no_new; try++)
        edited = edit(task, nearest, false, NULL, &random, recipe.deadline);
    return edited;
}

/* Shrinks with each layout in turn, and then with the narrowest again. A narrow layout knows which
 * numbers are vertices, while a wide one allows more numbers to be made smaller. */
static bool shrink(Task *task, char **input, TryText *try_text, void *context) {
    const Spec *last = NULL;
    bool is_finished = true;
    for (int i = 0; is_finished && !task->inputs.why_no_new && i < LAYOUTS + 1; i++) {
        const Spec *spec = spec_for(task, *input, i % LAYOUTS);
        if (spec && spec != last)
            is_finished = shrink_while_valid(task, last = spec, input, try_text, context);
    }
    return is_finished;
}

static char *oddity(Task *task, const char *input) {
    const Spec *spec = spec_for(task, input, LAYOUTS);
    static const Spec *measured;
    static Extremes *of_tests;
    if (spec && spec != measured) {
        free(of_tests);
        of_tests = extremes_create(measured = spec);
        for (int i = 0; of_tests && i < task->examples.count; i++) {
            if (!extremes_add(of_tests, spec, task->examples.each[i].input)) {
                free(of_tests);
                of_tests = NULL;
            }
        }
    }
    return spec && of_tests ? describe_excess(of_tests, spec, input) : NULL;
}

void package_use_tests_as_families(Task *task) {
    TaskInputs *inputs = &task->inputs;
    const Words *paths = &package_of(task)->test_paths;
    inputs->origin = FROM_TESTS;
    inputs->make = make;
    inputs->size_meaning = "bytes of the test";
    inputs->least_size = INT64_MAX;
    inputs->largest_size = 1;
    for (int i = 0; i < paths->count; i++) {
        struct stat status = {0};
        stat(paths->words[i], &status);
        inputs->least_size = MIN(inputs->least_size, MAX(status.st_size, 1));
        inputs->largest_size = MAX(inputs->largest_size, status.st_size);
    }
    inputs->small_size = inputs->least_size;
    inputs->family_count = 0;
    APPEND(inputs->families, inputs->family_count,
           (FamilyName){.name = "tests",
                        .reason = "the package's own test that is nearest to the size",
                        .is_generator = true});
    APPEND(inputs->families, inputs->family_count,
           (FamilyName){.name = "edits",
                        .reason = "that test, edited so that the validators still accept it",
                        .is_generator = true});
}

void package_add_edits(Task *task) {
    task->inputs.add_strategies = add_strategies;
    task->edits.shrink = shrink;
    /* If the setter wrote an input.spec, it says what the statement allows, so inputs need not be
     * compared with the tests. */
    task->rules.oddity = task->rules.description_path ? NULL : oddity;
    if (task->inputs.family_count == 0 && package_of(task)->test_paths.count > 0)
        package_use_tests_as_families(task);
}
