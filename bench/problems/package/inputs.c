/* New inputs for a package: edits of its own tests, which its validators have to accept. */
#include "bench/problems/folder/support.h"
#include "bench/problems/package/parts.h"
#include "bench/problems/strategies.h"

#include <string.h>
#include <sys/stat.h>

enum { FAMILY_OF_TESTS, FAMILY_OF_EDITS };
enum { SMALL_EDITS_SHARE = 80, LARGE_EDITS_SHARE = 20 };

/* A short input is quick to edit, validate and run, so long tests are cut down to so many items. */
enum { SHORT_BYTES = 2000, CUT_ITEMS = 12, MOST_CUT_BYTES = 200000 };

/* The edits that are tried for one step, and the steps for one input. */
enum { TRIES = 6, LARGE_TRIES = 2, MOST_STEPS = 4 };

static bool accepts(const Spec *spec, const char *input) {
    return spec && spec_accepts(spec, input, strlen(input), &(SpecFault){0});
}

/* The folder's own description; or else the first layout from this one on that fits; or NULL. */
static const Spec *spec_for(const Task *task, const char *input, int first) {
    const Package *package = package_of(task);
    if (accepts(folder_of(task)->spec, input))
        return folder_of(task)->spec;
    for (int i = MIN(first, package->layout_count - 1); i >= 0 && i < package->layout_count; i++)
        if (accepts(package->layouts[i], input))
            return package->layouts[i];
    return NULL;
}

static const char *any_test(const Task *task, size_t most_bytes, Random *random) {
    const char *chosen = NULL, *shortest = task->examples.each[0].input;
    for (int i = 0, seen = 0; i < task->examples.count; i++) {
        const char *input = task->examples.each[i].input;
        size_t length = strnlen(input, most_bytes + 1);
        chosen = length <= most_bytes && random_one_in(random, ++seen) ? input : chosen;
        shortest = length < strnlen(shortest, most_bytes + 1) ? input : shortest;
    }
    return chosen ? chosen : shortest;
}

/* A valid neighbour, or NULL. The wider a layout's ranges are, the more the validators refuse. */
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
    const char *parent =
        drawing->parent && random_one_in(&random, 2)
            ? drawing->parent
            : any_test(drawing->task, random_one_in(&random, 8) ? MOST_CUT_BYTES : SHORT_BYTES,
                       &random);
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
           (Strategy){"edits of short tests",
                      make_short,
                      inputs->small_size,
                      STRATEGY_MUTATES,
                      {SMALL_EDITS_SHARE, SMALL_INPUT_SECONDS, turns, .required = 1},
                      .wanted = inputs->origin == FROM_TESTS});
    APPEND(*strategies, *count,
           (Strategy){"edits of any test", make_long, inputs->largest_size,
                      .quota = {LARGE_EDITS_SHARE, long_seconds, .turns = turns}});
    add_folder_strategies(task, strategies, count);
}

static char *make(Task *task, Recipe recipe) {
    Random random = random_stream(recipe.seed, recipe.number);
    task_prepare(task);
    const char *nearest = task->examples.each[0].input;
    for (int i = 1; i < task->examples.count; i++)
        if (llabs((int64_t)strlen(task->examples.each[i].input) - recipe.size) <
            llabs((int64_t)strlen(nearest) - recipe.size))
            nearest = task->examples.each[i].input;
    if (recipe.family != FAMILY_OF_EDITS)
        return copy_text(nearest);
    char *edited = NULL;
    for (int try = 0; try < TRIES && !edited && !task->inputs.why_no_new; try++)
        edited = edit(task, nearest, false, NULL, &random, recipe.deadline);
    return edited;
}

/* A tight layout knows which numbers are vertices, and a wide one lets more of them come down. */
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
           (FamilyName){"tests", "the package's own test that is nearest to the size",
                        .is_generator = true});
    APPEND(inputs->families, inputs->family_count,
           (FamilyName){"edits", "that test, edited so that the validators still accept it",
                        .is_generator = true});
}

void package_add_edits(Task *task) {
    task->inputs.add_strategies = add_strategies;
    task->edits.shrink = shrink;
    /* An input.spec of the setter's says what the statement allows. */
    task->rules.oddity = task->rules.description_path ? NULL : oddity;
    if (task->inputs.family_count == 0 && package_of(task)->test_paths.count > 0)
        package_use_tests_as_families(task);
}
