/* New inputs for a package: edits of its own tests, which its validators have to accept. */
#include "bench/problems/package/package.h"
#include "bench/problems/sources.h"
#include "generators/text/edits.h"

#include <string.h>

enum { SMALL_EDITS_SHARE = 80, LARGE_EDITS_SHARE = 20 };

/* A short input is quick to edit, validate and run, so long tests are cut down to so many items. */
enum { SHORT_BYTES = 2000, CUT_ITEMS = 12, MOST_CUT_BYTES = 200000 };

/* Draws of an edit, and runs of the validators, for one step; and the steps for one input. */
enum { DRAWS = 60, VALIDATIONS = 6, LARGE_VALIDATIONS = 2, MOST_STEPS = 4 };

static bool is_valid(Task *task, const char *input) {
    char *objection = folder_validator_objection(task, input, false);
    free(objection);
    return !objection;
}

static const char *any_test(const Task *task, size_t most_bytes, Random *random) {
    const char *chosen = NULL, *shortest = task->examples[0].input;
    for (int i = 0, seen = 0; i < task->example_count; i++) {
        const char *input = task->examples[i].input;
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
    task->why_no_input = edited ? NULL : task->why_no_input;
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
    const char *parent = task->examples[random_below(&random, task->example_count)].input;
    return edit(drawing->task, parent, false, drawing->hints, &random);
}

void add_package_sources(Task *task, Source **sources, int *count) {
    const double long_seconds = 0.1;
    bool is_in_use = !task->named_family_count ||
                     (task->has_only_tests &&
                      (task->named_family_count > 1 || *task->named_families == FAMILY_OF_EDITS));
    if (task->package->why_no_new_inputs || task->example_count == 0 || !is_in_use)
        return;
    APPEND(*sources, *count,
           (Source){"edits of short tests",
                    make_short,
                    task->small_size,
                    SOURCE_MUTATES,
                    {SMALL_EDITS_SHARE, SMALL_INPUT_SECONDS, ENDLESS_TURNS, 1},
                    .wanted = task->has_only_tests});
    APPEND(*sources, *count,
           (Source){"edits of any test",
                    make_long,
                    task->largest_size,
                    0,
                    {LARGE_EDITS_SHARE, long_seconds, ENDLESS_TURNS, 0},
                    .wanted = 0});
}

char *package_make(Task *task, Recipe recipe, Random *random) {
    task_prepare(task);
    const char *nearest = task->examples[0].input;
    for (int i = 1; i < task->example_count; i++)
        if (llabs((int64_t)strlen(task->examples[i].input) - recipe.size) <
            llabs((int64_t)strlen(nearest) - recipe.size))
            nearest = task->examples[i].input;
    if (recipe.family != FAMILY_OF_EDITS)
        return copy_text(nearest);
    char *edited = NULL;
    for (int try = 0; try < VALIDATIONS && !edited && !task->package->why_no_new_inputs; try++)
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

bool package_shrink(Task *task, char **input, TryText *try_text, void *context) {
    return task->package->why_no_new_inputs ||
           text_shrink(input, is_valid_part, try_part, &(Shrinking){task, try_text, context});
}
