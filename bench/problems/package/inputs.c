/* New inputs for a package: edits of its own tests, which its validators have to accept. */
#include "bench/problems/folder/support.h"
#include "bench/problems/package/parts.h"
#include "bench/problems/sources.h"
#include "generators/text/edits.h"

#include <string.h>
#include <sys/stat.h>

enum { FAMILY_OF_TESTS, FAMILY_OF_EDITS };
enum { SMALL_EDITS_SHARE = 80, LARGE_EDITS_SHARE = 20 };

/* A short input is quick to edit, validate and run, so long tests are cut down to so many items. */
enum { SHORT_BYTES = 2000, CUT_ITEMS = 12, MOST_CUT_BYTES = 200000 };

/* Draws of an edit, and runs of the validators, for one step; and the steps for one input. */
enum { DRAWS = 60, VALIDATIONS = 6, LARGE_VALIDATIONS = 2, MOST_STEPS = 4 };

static bool is_valid(Task *task, const char *input) {
    char *objection = run_validators(task, input, false);
    free(objection);
    return !objection;
}

static const char *any_test(const Task *task, size_t most_bytes, Random *random) {
    const char *chosen = NULL, *shortest = task->inputs.examples[0].input;
    for (int i = 0, seen = 0; i < task->inputs.example_count; i++) {
        const char *input = task->inputs.examples[i].input;
        size_t length = strnlen(input, most_bytes + 1);
        chosen = length <= most_bytes && random_one_in(random, ++seen) ? input : chosen;
        shortest = length < strnlen(shortest, most_bytes + 1) ? input : shortest;
    }
    return chosen ? chosen : shortest;
}

/* A valid neighbour, or NULL. */
static char *step_from(Task *task, const char *input, bool cuts, const SpecHints *hints,
                       Random *random) {
    int validations = strlen(input) > SHORT_BYTES && !cuts ? LARGE_VALIDATIONS : VALIDATIONS;
    for (int draw = 0; draw < DRAWS && validations > 0; draw++) {
        const char *other = any_test(task, SHORT_BYTES, random);
        char *edited = cuts ? text_cut_down(input, CUT_ITEMS, random)
                            : text_mutate(input, other, hints, random);
        if (edited && is_valid(task, edited))
            return edited;
        validations -= edited != NULL;
        free(edited);
    }
    return NULL;
}

static char *edit(Task *task, const char *parent, bool keeps_short, const SpecHints *hints,
                  Random *random) {
    char *edited = NULL;
    for (int steps = (int)random_magnitude(random, 1, keeps_short ? MOST_STEPS : 1); steps > 0;
         steps--) {
        const char *from = edited ? edited : parent;
        char *next =
            step_from(task, from, keeps_short && strlen(from) > SHORT_BYTES, hints, random);
        free(next ? edited : NULL);
        edited = next ? next : edited;
    }
    task->inputs.why_no_input = edited ? NULL : task->inputs.why_no_input;
    return edited;
}

static char *make_short(const Source *source, Drawing *drawing) {
    Random random = random_for(source, drawing);
    const char *parent =
        drawing->parent && random_one_in(&random, 2)
            ? drawing->parent
            : any_test(drawing->task, random_one_in(&random, 8) ? MOST_CUT_BYTES : SHORT_BYTES,
                       &random);
    return edit(drawing->task, parent, true, drawing->hints, &random);
}

static char *make_long(const Source *source, Drawing *drawing) {
    Random random = random_for(source, drawing);
    const Task *task = drawing->task;
    const char *parent =
        task->inputs.examples[random_below(&random, task->inputs.example_count)].input;
    return edit(drawing->task, parent, false, drawing->hints, &random);
}

static void add_edits(Task *task, Source **sources, int *count) {
    const double long_seconds = 0.1;
    bool is_in_use =
        !task->inputs.named_family_count ||
        (task->inputs.has_only_tests &&
         (task->inputs.named_family_count > 1 || *task->inputs.named_families == FAMILY_OF_EDITS));
    if (task->inputs.why_no_new || task->inputs.example_count == 0 || !is_in_use)
        return;
    APPEND(*sources, *count,
           (Source){"edits of short tests",
                    make_short,
                    task->inputs.small_size,
                    SOURCE_MUTATES,
                    {SMALL_EDITS_SHARE, SMALL_INPUT_SECONDS, ENDLESS_TURNS, .owed = 1},
                    .wanted = task->inputs.has_only_tests});
    APPEND(*sources, *count,
           (Source){"edits of any test",
                    make_long,
                    task->inputs.largest_size,
                    0,
                    {LARGE_EDITS_SHARE, long_seconds, ENDLESS_TURNS, .owed = 0},
                    .wanted = 0});
}

static void add_sources(Task *task, Source **sources, int *count) {
    add_edits(task, sources, count);
    add_folder_sources(task, sources, count);
}

static char *make(Task *task, Recipe recipe) {
    Random stream = random_stream(recipe.seed, recipe.number), *random = &stream;
    task_prepare(task);
    const char *nearest = task->inputs.examples[0].input;
    for (int i = 1; i < task->inputs.example_count; i++)
        if (llabs((int64_t)strlen(task->inputs.examples[i].input) - recipe.size) <
            llabs((int64_t)strlen(nearest) - recipe.size))
            nearest = task->inputs.examples[i].input;
    if (recipe.family != FAMILY_OF_EDITS)
        return copy_text(nearest);
    char *edited = NULL;
    for (int try = 0; try < VALIDATIONS && !edited && !task->inputs.why_no_new; try++)
        edited = edit(task, nearest, false, NULL, random);
    return edited;
}

typedef struct {
    Task *task;
    TryText *try_text;
    void *context;
} Shrinking;

static bool is_valid_part(const char *input, void *context) {
    return is_valid(((Shrinking *)context)->task, input);
}

static Trial try_part(const char *input, void *context) {
    const Shrinking *shrinking = context;
    return shrinking->try_text(input, shrinking->context);
}

static bool shrink(Task *task, char **input, TryText *try_text, void *context) {
    const Spec *spec = folder_of(task)->spec;
    if (spec && spec_accepts(spec, *input, strlen(*input), &(SpecFault){0}))
        return folder_inputs.shrink(task, input, try_text, context);
    return task->inputs.why_no_new ||
           text_shrink(input, is_valid_part, try_part, &(Shrinking){task, try_text, context});
}

static void use_tests_as_families(Task *task) {
    task->inputs.has_only_tests = true;
    task->inputs.make = make;
    task->inputs.size_meaning = "bytes of the test";
    task->inputs.least_size = INT64_MAX;
    task->inputs.largest_size = 1;
    for (int i = 0; i < package_of(task)->test_paths.count; i++) {
        struct stat status = {0};
        stat(package_of(task)->test_paths.words[i], &status);
        task->inputs.least_size = MIN(task->inputs.least_size, MAX(status.st_size, 1));
        task->inputs.largest_size = MAX(task->inputs.largest_size, status.st_size);
    }
    task->inputs.small_size = task->inputs.least_size;
    APPEND(task->inputs.families, task->inputs.family_count,
           (FamilyName){"tests", "the package's own test that is nearest to the size", true});
    APPEND(task->inputs.families, task->inputs.family_count,
           (FamilyName){"edits", "that test, edited so that the validators still accept it", true});
}

void package_add_edits(Task *task) {
    task->inputs.add_sources = add_sources;
    task->inputs.shrink = shrink;
    if (task->inputs.family_count == 0 && package_of(task)->test_paths.count > 0)
        use_tests_as_families(task);
}
