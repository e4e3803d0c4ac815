#include "bench/problems/sources.h"

#include "solvers/common/hash.h"

Sources sources_of(Task *task) {
    Source *all = NULL;
    int count = 0, kept = 0;
    task->inputs.add_sources(task, &all, &count);
    for (int i = 0; i < count; i++)
        if (all[i].quota.turns > 0 &&
            !(task->inputs.named_family_count && all[i].traits & SOURCE_NO_FAMILY))
            all[kept++] = all[i];
    return (Sources){all ? lasting(all) : NULL, kept};
}

const Source *source_with(Sources sources, unsigned trait) {
    for (int i = 0; i < sources.count; i++)
        if (sources.each[i].traits & trait)
            return &sources.each[i];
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
    return (Recipe){family, task->inputs.largest_size, .seed = seed,
                    .cases = task->inputs.usual_cases};
}

Random random_for(const Source *source, const Drawing *drawing) {
    return random_stream(hash_text(drawing->seed, source->name) + (uint64_t)source->size,
                         drawing->number);
}

char *make_by_recipe(const Source *source, Drawing *drawing, Recipe recipe) {
    Task *task = drawing->task;
    if (!recipe.seed) {
        recipe.seed = drawing->seed;
        recipe.number = ~random_for(source, drawing).state >> 1;
    }
    if (recipe.family < 0 && task->inputs.named_family_count)
        recipe.family = family_in_use(task, drawing->number);
    recipe.hints = drawing->hints;
    drawing->recipe = recipe;
    recipe.deadline = drawing->deadline;
    return task->inputs.make(task, recipe);
}

static char *make_smallest(const Source *source, Drawing *drawing) {
    (void)source;
    return drawing->task->inputs.small_file(drawing->task, drawing->number, drawing->deadline);
}

Source smallest_source(Task *task, double share) {
    uint64_t count = task->inputs.small_files(task);
    return (Source){"smallest inputs",
                    make_smallest,
                    task->inputs.least_size,
                    SOURCE_SMALLEST | SOURCE_NO_FAMILY,
                    {share, SMALL_INPUT_SECONDS, count, 1, true},
                    count,
                    "smallest",
                    3};
}
