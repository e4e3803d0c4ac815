#include "bench/problems/strategies.h"

#include "solvers/common/hash.h"

Strategies strategies_of(Task *task) {
    Strategy *all = NULL;
    int count = 0, kept = 0;
    task->inputs.add_strategies(task, &all, &count);
    for (int i = 0; i < count; i++)
        if (all[i].quota.turns > 0 &&
            !(task->inputs.named_family_count && all[i].traits & STRATEGY_NO_FAMILY))
            all[kept++] = all[i];
    return (Strategies){all ? lasting(all) : NULL, kept};
}

const Strategy *strategy_with(Strategies strategies, unsigned trait) {
    for (int i = 0; i < strategies.count; i++)
        if (strategies.each[i].traits & trait)
            return &strategies.each[i];
    return NULL;
}

uint64_t families_in_use(const Task *task) {
    return (uint64_t)(task->inputs.named_family_count ? task->inputs.named_family_count
                                                      : task->inputs.family_count);
}

int family_in_use(const Task *task, uint64_t number) {
    int place = (int)(number % MAX(families_in_use(task), 1));
    return task->inputs.named_family_count ? task->inputs.named_families[place] : place;
}

Recipe largest_recipe(const Task *task, uint64_t seed, int family) {
    return (Recipe){.family = family,
                    .size = task->inputs.largest_size,
                    .seed = seed,
                    .cases = task->inputs.usual_cases};
}

Random random_for(const Strategy *strategy, const Drawing *drawing) {
    return random_stream(hash_text(drawing->seed, strategy->name) + (uint64_t)strategy->size,
                         drawing->number);
}

char *make_by_recipe(const Strategy *strategy, Drawing *drawing, Recipe recipe) {
    Task *task = drawing->task;
    if (!recipe.seed) {
        recipe.seed = drawing->seed;
        recipe.number = ~random_for(strategy, drawing).state >> 1;
    }
    if (recipe.family < 0 && task->inputs.named_family_count)
        recipe.family = family_in_use(task, drawing->number);
    recipe.hints = drawing->hints;
    drawing->recipe = recipe;
    recipe.deadline = drawing->deadline;
    return task->inputs.make(task, recipe);
}

static char *make_smallest(const Strategy *strategy, Drawing *drawing) {
    (void)strategy;
    return drawing->task->inputs.small_file(drawing->task, drawing->number, drawing->deadline);
}

Strategy smallest_strategy(Task *task, double share) {
    uint64_t count = task->inputs.small_files(task);
    return (Strategy){.name = "smallest inputs",
                      .make = make_smallest,
                      .size = task->inputs.least_size,
                      .traits = STRATEGY_SMALLEST | STRATEGY_NO_FAMILY,
                      .quota = {.share = share,
                                .cost = SMALL_INPUT_SECONDS,
                                .turns = count,
                                .required = 1,
                                .is_narrow = true},
                      .wanted = count,
                      .test_name = "smallest",
                      .test_count = 3};
}
