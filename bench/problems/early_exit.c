#include "bench/problems/early_exit.h"

#include "bench/problems/strategies.h"
#include "bench/system/search_times.h"

static bool is_silent_on_largest(Task *task, int family) {
    Recipe recipe = largest_recipe(task, 1, family);
    recipe.cases = 1;
    recipe.may_be_impossible = true;
    char *input = task->inputs.make(task, recipe);
    if (!input)
        return false;
    Expected expected =
        task->grading.answer(task, input, LEAST_LARGEST_ANSWER_SECONDS, NO_DEADLINE, RUN_QUICK);
    bool is_silent = expected.output && !has_tokens(expected.output);
    free(expected.output);
    free(expected.failure);
    free(input);
    return is_silent;
}

bool reference_exits_early(Task *task) {
    enum { MOST_FAMILIES_TRIED = 3 };
    if (!task->solvers.reference->program || task->inputs.origin == FROM_TESTS)
        return false;
    int families = MIN(task->inputs.family_count, MOST_FAMILIES_TRIED), silent = 0;
    /* The loop ends as soon as either side has a majority. */
    for (int family = 0; 2 * MAX(silent, family - silent) <= families && family < families;
         family++)
        silent += is_silent_on_largest(task, family);
    return 2 * silent > families;
}
