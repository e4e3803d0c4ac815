/* The strategies for a built-in problem. Each input is a file that the format's judge may send. */
#include "bench/problems/strategies.h"
#include "bench/problems/builtin/parts.h"
#include "bench/system/search_times.h"

#include <math.h>

/* The factor by which the size grows from one input of "inputs of medium size" to the next. */
#define GROWTH 1.25

/* A file of random cases. The problem's generator chooses each case's size, up to the strategy's
 * size. */
static char *make_varied(const Strategy *strategy, Drawing *drawing) {
    return make_by_recipe(strategy, drawing,
                          (Recipe){.family = ANY_FAMILY,
                                   .size = strategy->size,
                                   .cases = drawing->task->inputs.most_cases});
}

/* Cases of mixed sizes in one file catch a program that does not clear its tables between cases. */
static char *make_growing(const Strategy *strategy, Drawing *drawing) {
    const Task *task = drawing->task;
    Random random = random_for(strategy, drawing);
    double size = (double)task->inputs.small_size * pow(GROWTH, (double)drawing->number + 1) + 1;
    int cases =
        (int)random_magnitude(&random, MIN(2, task->inputs.most_cases), task->inputs.most_cases);
    return make_by_recipe(strategy, drawing,
                          (Recipe){.family = ANY_FAMILY,
                                   .size = (int64_t)MIN(size, (double)strategy->size),
                                   .cases = cases});
}

static char *make_extreme(const Strategy *strategy, Drawing *drawing) {
    Random random = random_for(strategy, drawing);
    return drawing->task->inputs.extreme(drawing->task, drawing->number, &random);
}

/* The first input has all the families in one file. After that, each family gets a file of its
 * own. */
static char *make_largest(const Strategy *strategy, Drawing *drawing) {
    const Task *task = drawing->task;
    int family = drawing->number ? family_in_use(task, drawing->number - 1) : EVERY_FAMILY;
    return make_by_recipe(strategy, drawing, largest_recipe(task, drawing->seed, family));
}

/* Goes through the families again and again. The passes alternate between the judge's largest
 * settings and each family's own settings. */
static char *make_largest_again(const Strategy *strategy, Drawing *drawing) {
    const Task *task = drawing->task;
    return make_by_recipe(strategy, drawing,
                          (Recipe){.family = family_in_use(task, drawing->number),
                                   .size = strategy->size,
                                   .cases = task->inputs.most_cases,
                                   .fullest = drawing->number / families_in_use(task) % 2 == 0});
}

void add_built_in_strategies(Task *task, Strategy **strategies, int *count) {
    uint64_t largest = families_in_use(task) + 1, extremes = (uint64_t)task->inputs.extreme_count;
    int64_t size = task->inputs.largest_size;
    const Strategy all[] = {
        smallest_strategy(task, BUILT_IN_SMALLEST_SHARE),
        {"small inputs", make_varied, task->inputs.small_size, STRATEGY_SMALL,
         .quota = {BUILT_IN_SMALL_SHARE, 5 * SMALL_INPUT_SECONDS, ENDLESS_TURNS, .required = 1},
         .wanted = 1, .test_name = "small-random", .test_count = 3},
        {"inputs of medium size", make_growing, size,
         .quota = {BUILT_IN_GROWING_SHARE, BUILT_IN_SEARCHED_SECONDS / 2, .turns = ENDLESS_TURNS},
         .wanted = 1},
        {"cases of mixed sizes", make_varied, size,
         .quota = {BUILT_IN_GROWING_SHARE, BUILT_IN_SEARCHED_SECONDS, .turns = 1}, .wanted = 1,
         .test_name = "mixed-sizes", .test_count = 1},
        {"extreme cases", make_extreme, size, STRATEGY_NO_FAMILY,
         .quota = {BUILT_IN_EXTREME_SHARE, BUILT_IN_SEARCHED_SECONDS,
                   .turns = extremes ? ENDLESS_TURNS : 0},
         .wanted = 1, .test_name = "extreme", .test_count = 2 * (int)extremes},
        /* Three turns are required, so that even a short check can say which of two families is
         * slower. */
        {"kinds of largest input", make_largest, size, STRATEGY_LARGEST,
         .quota = {BUILT_IN_LARGEST_SHARE, BUILT_IN_LARGEST_SECONDS, largest, .required = 3},
         .wanted = largest, .test_name = "fullest", .test_count = 1},
        {"more of the largest inputs", make_largest_again, size,
         .quota = {BUILT_IN_LARGEST_AGAIN_SHARE, BUILT_IN_LARGEST_SECONDS,
                   .turns = ENDLESS_TURNS}}};
    for (size_t i = 0; i < COUNT_OF(all); i++)
        APPEND(*strategies, *count, all[i]);
}
