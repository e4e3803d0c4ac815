#include "bench/problems/early_exit.h"

#include "bench/problems/strategies.h"
#include "bench/system/search_times.h"

bool reference_exits_early(Task *task) {
    if (!task->solvers.reference->program || task->inputs.origin == FROM_TESTS ||
        task->inputs.family_count == 0)
        return false;
    Recipe recipe = largest_recipe(task, 1, 0);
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

bool is_too_tiny_to_give_up(const char *input) {
    enum { MOST_TOKENS = 20, GREATEST_NUMBER = 5, LONGEST_WORD = 5 };
    int tokens = 0;
    for (const char *at = past_tokens(input, 0); *at; at = past_tokens(at, 1))
        if (++tokens > MOST_TOKENS || token_length(at) > LONGEST_WORD)
            return false;
    return greatest_whole_number(input) <= GREATEST_NUMBER;
}
