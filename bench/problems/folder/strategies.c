/* The strategies for a problem folder. docs/check.md says which mistake each strategy is for. */
#include "bench/problems/strategies.h"
#include "bench/problems/climb.h"
#include "bench/problems/folder/parts.h"
#include "bench/system/search_times.h"

#include <math.h>
#include <string.h>

/* In a tiny input, every value affects the answer. A wrong greedy method may need a few tens of
 * values to fail, which is MODEST_SIZE. The "ladder" is a series of growing sizes, and each size is
 * a "rung". */
enum { TINY_SIZE = 5, SMALL_SIZE = 12, MODEST_SIZE = 30, MOST_RUNGS = 12, FEW_CASES = 5 };

enum { TINY_TURNS = 3 };

/* A rehearsal is this many times smaller than a largest input. So all the rehearsals together take
 * a linear program about as long as one largest input does. */
enum { REHEARSAL_REDUCTION = 32 };

/* Enough turns to try each landmark and its two neighbours twice, at different places in an
 * input. */
enum { LANDMARK_TURNS = 2 * SPEC_TURNS_PER_LANDMARK * SPEC_LANDMARKS };

/* A number in a source is tried as a size if such an input is cheap: if the number is at most
 * CHEAP_SIZE, or at most the largest size divided by CHEAP_SIZE_REDUCTION. A larger number is
 * nearly always the problem's own limit, which is tried anyway. */
enum { CHEAP_SIZE = 5000, CHEAP_SIZE_REDUCTION = 8 };

/* There may be time for only a few of the largest inputs, so the kinds that are likeliest to break
 * a program come first. A family that was made against one method applies to few problems, and is
 * then the likeliest. */
static const char *const urgent_families[] = {"uniform",    "heavy-path",  "fan",     "grid",
                                              "winding",    "short-words", "highest", "path",
                                              "thue-morse", "ties",        NULL};
static const Mixture urgent_mixtures[] = {MIXTURE_NEAR_TOP,       MIXTURE_DICT_KEYS,
                                          MIXTURE_COLLIDING_KEYS, MIXTURE_OWN_ENDS,
                                          MIXTURE_CONSECUTIVE,    MIXTURE_PRIMES};
enum { LARGEST_MIXTURES = MIXTURE_KINDS - MIXTURE_NEAR_TOP };

static bool size_is_a_count(const Task *task) {
    return !task->inputs.size_bounds_values;
}

/* If the description has no counts, the size is a bound on the values. The largest size is then
 * used, so that the mixture is free to choose any value. */
static char *make_mixture(const Strategy *strategy, Drawing *drawing, Mixture mixture,
                          int64_t size) {
    const Task *task = drawing->task;
    size = size_is_a_count(task) ? MIN(size, task->inputs.largest_size) : task->inputs.largest_size;
    return make_by_recipe(strategy, drawing,
                          (Recipe){.family = ANY_FAMILY, .size = size, .mixture = mixture});
}

static int64_t draw_small_size(Random *random) {
    if (random_one_in(random, 2))
        return random_between(random, 2, SMALL_SIZE / 2 + 1);
    int64_t most = random_one_in(random, 2) ? SMALL_SIZE : MODEST_SIZE;
    return random_between(random, 2, most);
}

/* The first few inputs are tiny, so that any reference can answer them. */
static char *make_small(const Strategy *strategy, Drawing *drawing) {
    Random random = random_for(strategy, drawing);
    int64_t most = random_one_in(&random, 3) ? MODEST_SIZE : SMALL_SIZE;
    return make_mixture(
        strategy, drawing, MIXTURE_SMALL,
        random_between(&random, 1, drawing->number < TINY_TURNS ? TINY_SIZE : most));
}

/* Three inputs in four have boundary values. The fourth comes from a family with no mixture, so
 * that its values can lie anywhere in their ranges. */
static char *make_boundaries(const Strategy *strategy, Drawing *drawing) {
    Random random = random_for(strategy, drawing);
    int64_t size = size_is_a_count(drawing->task) ? draw_small_size(&random)
                                                  : drawing->task->inputs.largest_size;
    if (!random_one_in(&random, 4))
        return make_mixture(strategy, drawing, MIXTURE_BOUNDARIES, size);
    return make_by_recipe(
        strategy, drawing,
        (Recipe){.family = random_one_in(&random, 2) ? 0 : ANY_FAMILY, .size = size});
}

/* A small input for another strategy to edit. It has small values, boundary values, or unrelated
 * values from the first family. */
static char *make_parent(const Strategy *strategy, Drawing *drawing, Random *random) {
    int64_t size = size_is_a_count(drawing->task) ? draw_small_size(random)
                                                  : drawing->task->inputs.largest_size;
    int way = random_below(random, 3);
    if (way == 0)
        return make_by_recipe(strategy, drawing, (Recipe){.family = 0, .size = size});
    return make_mixture(strategy, drawing, way == 1 ? MIXTURE_SMALL : MIXTURE_BOUNDARIES, size);
}

/* A small input with a landmark in it. Random choice would miss some landmarks, so they are taken
 * in order. */
static char *make_landmark(const Strategy *strategy, Drawing *drawing) {
    Random random = random_for(strategy, drawing);
    char *parent = make_parent(strategy, drawing, &random);
    int64_t number = spec_landmark(drawing->hints, drawing->number);
    char *planted =
        parent ? folder_plant(drawing->task, parent, number, &random, drawing->deadline) : NULL;
    drawing->recipe = (Recipe){0};
    free(parent);
    return planted;
}

/* An input whose size is a number from the sources, or its neighbour. That number may be the length
 * of a table, or the size at which a program changes its method. */
static char *make_hinted_size(const Strategy *strategy, Drawing *drawing) {
    const SpecHints *hints = drawing->hints;
    const TaskInputs *inputs = &drawing->task->inputs;
    if (!hints || drawing->number >= SPEC_TURNS_PER_LANDMARK * (uint64_t)hints->number_count)
        return NULL;
    int64_t size = spec_landmark(hints, drawing->number);
    int64_t most = MAX(CHEAP_SIZE, inputs->largest_size / CHEAP_SIZE_REDUCTION);
    bool is_worth_it = size >= inputs->least_size && size <= MIN(inputs->largest_size, most);
    return is_worth_it ? make_by_recipe(strategy, drawing, (Recipe){.family = 0, .size = size})
                       : NULL;
}

/* Mutates the parent from the corpus, or a new small input if there is no parent. The changes make
 * some values depend on others. */
static char *make_related(const Strategy *strategy, Drawing *drawing) {
    Random random = random_for(strategy, drawing);
    char *own = drawing->parent ? NULL : make_parent(strategy, drawing, &random);
    const char *parent = own ? own : drawing->parent;
    char *related = parent ? drawing->task->edits.mutate(drawing->task, parent, drawing->hints,
                                                         &random, drawing->deadline)
                           : NULL;
    drawing->recipe = (Recipe){0};
    free(own);
    return related;
}

/* Changes the input with the greatest or the least answer so far. If a program's "infinity" is too
 * small, or it stops a search too early, it fails only on inputs with extreme answers. */
static char *make_climb(const Strategy *strategy, Drawing *drawing) {
    Random random = random_for(strategy, drawing);
    return drawing->parent ? climb_step(drawing->task, drawing->parent, &random, drawing->deadline)
                           : NULL;
}

/* The first input of a bisection. Two sides of a comparison come closest where values are nearly
 * equal, so in half of these inputs one number is set to another's value plus 1. */
static char *make_before_threshold(const Strategy *strategy, Drawing *drawing) {
    Task *task = drawing->task;
    Random random = random_for(strategy, drawing);
    char *input = make_parent(strategy, drawing, &random), *changed = NULL;
    drawing->recipe = (Recipe){0};
    SpecNumber model, moved;
    if (input && random_one_in(&random, 2) &&
        task->edits.pick_number(task, input, &random, &model) &&
        task->edits.pick_number(task, input, &random, &moved) && model.value < moved.high) {
        moved.value = model.value + 1;
        changed = task->edits.set_number(task, input, moved, drawing->deadline);
    }
    free(changed ? input : NULL);
    return changed ? changed : input;
}

/* Enlarges a small input that has an extreme answer. Half of these inputs have the largest size. */
static char *make_enlarged(const Strategy *strategy, Drawing *drawing) {
    Task *task = drawing->task;
    Random random = random_for(strategy, drawing);
    int64_t size = drawing->number % 2 == 0
                       ? strategy->size
                       : random_magnitude(&random, MIN(SMALL_SIZE, strategy->size), strategy->size);
    return drawing->parent
               ? task->edits.enlarge(task, drawing->parent, size, &random, drawing->deadline)
               : NULL;
}

/* An input for one rung of the ladder of sizes. One in three is from a family, at the rung's size.
 * The others are random inputs of between half that size and the full size. */
static char *make_rung(const Strategy *strategy, Drawing *drawing) {
    const Task *task = drawing->task;
    Random random = random_for(strategy, drawing);
    /* Each rung begins at a different family, since a rung may get only a few turns. */
    if (drawing->number % 3 == 1)
        return make_by_recipe(
            strategy, drawing,
            (Recipe){.family = family_in_use(task, drawing->number / 3 + scale_of(strategy->size)),
                     .size = strategy->size});
    int64_t size = drawing->number ? random_between(&random, strategy->size / 2 + 1, strategy->size)
                                   : strategy->size;
    return make_by_recipe(strategy, drawing,
                          (Recipe){.family = ANY_FAMILY,
                                   .size = size,
                                   .mixture = (Mixture)((random_below(&random, 5) + 1) / 2)});
}

/* Puts each name's values at one end of that name's range. A total may exceed some bound only when
 * every column of the input is at a particular end of its own range. Half of these inputs have the
 * strategy's full size. A rounding mistake needs hundreds of tries, which only small inputs can
 * give, so those have a strategy of their own. */
static char *make_own_ends(const Strategy *strategy, Drawing *drawing) {
    Random random = random_for(strategy, drawing);
    return make_mixture(strategy, drawing, MIXTURE_OWN_ENDS,
                        drawing->number % 2 ? strategy->size
                                            : random_magnitude(&random, 1, strategy->size));
}

/* Files of many cases, which are so small that only their number matters. The number of cases
 * doubles with each input until it reaches the limit, and is random after that. */
static char *make_many_cases(const Strategy *strategy, Drawing *drawing) {
    Random random = random_for(strategy, drawing);
    int64_t most = drawing->task->inputs.most_cases,
            grown = (int64_t)FEW_CASES << (MIN(drawing->number, 30) + 1);
    int cases =
        (int)(grown / 2 < most ? MIN(grown, most) : random_magnitude(&random, FEW_CASES, most));
    Mixture mixture = random_one_in(&random, 2) ? MIXTURE_SMALL : MIXTURE_BOUNDARIES;
    int64_t size = size_is_a_count(drawing->task)
                       ? (int64_t)cases * random_between(&random, 1, SMALL_SIZE)
                       : drawing->task->inputs.largest_size;
    return make_by_recipe(
        strategy, drawing,
        (Recipe){.family = ANY_FAMILY, .size = size, .cases = cases, .mixture = mixture});
}

/* One kind of largest input: a family, or else a mixture of values. */
typedef struct {
    int family;
    Mixture mixture;
} LargestKind;

static bool is_urgent_mixture(Mixture mixture) {
    for (size_t i = 0; i < COUNT_OF(urgent_mixtures); i++)
        if (urgent_mixtures[i] == mixture)
            return true;
    return false;
}

/* Adds the family with this name, or with NULL every family that is not urgent. */
static void add_families(const Task *task, const char *wanted, LargestKind **kinds, int *count) {
    for (uint64_t i = 0; i < families_in_use(task); i++) {
        int family = family_in_use(task, i);
        const char *name = task->inputs.families[family].name;
        if (wanted ? strcmp(name, wanted) == 0 : !is_among(name, urgent_families))
            APPEND(*kinds, *count, (LargestKind){.family = family, .mixture = MIXTURE_NONE});
    }
}

/* All the kinds of largest input, in the order in which they are sent. If the user has named
 * families, the list has only those families. */
static LargestKind *largest_kinds(const Task *task) {
    LargestKind *kinds = NULL;
    int count = 0;
    bool has_mixtures = task->inputs.named_family_count == 0;
    for (const char *const *name = urgent_families; *name; name++)
        add_families(task, *name, &kinds, &count);
    for (size_t i = 0; has_mixtures && i < COUNT_OF(urgent_mixtures); i++)
        APPEND(kinds, count, (LargestKind){.family = ANY_FAMILY, .mixture = urgent_mixtures[i]});
    add_families(task, NULL, &kinds, &count);
    for (Mixture each = MIXTURE_NEAR_TOP; has_mixtures && each < MIXTURE_KINDS; each++)
        if (!is_urgent_mixture(each))
            APPEND(kinds, count, (LargestKind){.family = ANY_FAMILY, .mixture = each});
    return kinds;
}

/* Makes one kind of largest input at the strategy's size, which is smaller for a rehearsal. */
static char *make_largest(const Strategy *strategy, Drawing *drawing) {
    const Task *task = drawing->task;
    if (drawing->number >= strategy->quota.turns)
        return NULL;
    LargestKind kind = ((LargestKind *)lasting(largest_kinds(task)))[drawing->number];
    if (kind.family == ANY_FAMILY)
        return make_mixture(strategy, drawing, kind.mixture, strategy->size);
    Recipe recipe = largest_recipe(task, drawing->seed, kind.family);
    recipe.size = strategy->size;
    return make_by_recipe(strategy, drawing, recipe);
}

/* Some mistakes need both the largest size and some luck, such as a sum that happens to be prime.
 * Random values give luck the most room, so every second input is from the first family. */
static char *make_largest_again(const Strategy *strategy, Drawing *drawing) {
    Task *task = drawing->task;
    int family = drawing->number % 2 ? ANY_FAMILY : family_in_use(task, 0);
    return make_by_recipe(strategy, drawing, largest_recipe(task, 0, family));
}

/* Returns 0 if a rehearsal would be too small to show anything. */
static int64_t size_for_rehearsals(const Task *task) {
    const Spec *spec = folder_of(task)->spec;
    if (!spec || !spec_has_counts(spec))
        return 0;
    int64_t size = task->inputs.largest_size / REHEARSAL_REDUCTION;
    /* Two counts of this size would still fill their shared limit. */
    if (spec_counts_share_a_limit(spec))
        size = (int64_t)sqrt((double)size);
    return size > MAX(MODEST_SIZE, task->inputs.least_size) ? size : 0;
}

static double guessed_seconds(const Task *task, int64_t size) {
    double by_size = size_is_a_count(task) ? SECONDS_PER_UNIT * (double)size : 0;
    return LEAST_GUESSED_SECONDS + MIN(by_size, MOST_GUESSED_SECONDS);
}

/* Adds one strategy for each rung of the ladder, from the largest size down. The size halves from
 * rung to rung, or falls faster if that would make more than about MOST_RUNGS rungs. */
static void add_ladder(Task *task, Strategy **strategies, int *count) {
    int64_t lowest = MAX(task->inputs.origin == FROM_DESCRIPTION ? 2 * SMALL_SIZE : SMALL_SIZE,
                         task->inputs.least_size),
            step = 2;
    double weights = 0;
    int first = *count;
    while (scale_of(task->inputs.largest_size) - scale_of(lowest) >
           MOST_RUNGS * (scale_of(4 * step) - scale_of(4)))
        step *= 2;
    for (int64_t size = task->inputs.largest_size;
         size == task->inputs.largest_size || size >= lowest; size /= step) {
        APPEND(*strategies, *count,
               (Strategy){.name = "inputs of medium size",
                          .make = make_rung,
                          .size = size,
                          .quota = {.share = 1 + (*count - first) / 3.0,
                                    .cost = guessed_seconds(task, size),
                                    .turns = ENDLESS_TURNS,
                                    .required = 0},
                          .wanted = 0});
        weights += (*strategies)[*count - 1].quota.share;
    }
    for (int i = first; i < *count; i++)
        (*strategies)[i].quota.share *= FOLDER_LADDER_SHARE / weights;
    (*strategies)[*count - 1].wanted = 1;
    /* Without a description, the top rung has the largest inputs that there are. */
    if (task->inputs.origin != FROM_DESCRIPTION) {
        (*strategies)[first].traits = STRATEGY_AT_LARGEST;
        (*strategies)[first].wanted = (*strategies)[first].quota.required = 1;
    }
}

/* One strategy sends every line of a script once, as it is written. Each line also has a strategy
 * of its own that tries other seeds, so that quick lines get more turns. That strategy keeps its
 * line's place among the calls, counted from 1, in `size`, which a script has no other use for. */
static char *make_scripted(const Strategy *strategy, Drawing *drawing) {
    Task *task = drawing->task;
    int family = task->inputs.family_count - folder_of(task)->scripted_count;
    Recipe recipe = strategy->traits & STRATEGY_LARGEST
                        ? (Recipe){.family = family + (int)drawing->number, .size = 1, .seed = 1}
                        : (Recipe){.family = family + (int)strategy->size - 1, .size = 1};
    return make_by_recipe(strategy, drawing, recipe);
}

static void add_script(Task *task, Strategy **strategies, int *count) {
    const Folder *folder = folder_of(task);
    uint64_t lines = task->inputs.named_family_count ? 0 : (uint64_t)folder->scripted_count;
    APPEND(*strategies, *count,
           (Strategy){.name = "lines of the script",
                      .make = make_scripted,
                      .size = task->inputs.largest_size,
                      .traits = STRATEGY_LARGEST,
                      .quota = {.share = FOLDER_SCRIPT_SHARE,
                                .cost = LEAST_GUESSED_SECONDS,
                                .turns = lines,
                                .required = 1},
                      .wanted = lines});
    for (int line = 0; line < folder->scripted_count; line++) {
        int family = task->inputs.family_count - folder->scripted_count + line;
        bool is_in_use = false;
        for (uint64_t i = 0; i < families_in_use(task); i++)
            is_in_use |= family_in_use(task, i) == family;
        uint64_t turns = folder->spec || task->rules.validator_count ? ENDLESS_TURNS : !lines;
        APPEND(*strategies, *count,
               (Strategy){.name = "lines with other seeds",
                          .make = make_scripted,
                          .size = line + 1,
                          .quota = {.share = FOLDER_SCRIPT_SHARE / folder->scripted_count,
                                    .cost = LEAST_GUESSED_SECONDS,
                                    .turns = is_in_use ? turns : 0,
                                    .required = 0},
                          .wanted = 0});
    }
}

void add_folder_strategies(Task *task, Strategy **strategies, int *count) {
    add_script(task, strategies, count);
    if (task->inputs.family_count == 0 || task->inputs.origin == FROM_TESTS ||
        task->inputs.origin == FROM_SCRIPT)
        return;
    /* Only a description can say what is a boundary, a valid edit, or the largest input. */
    uint64_t endless = task->inputs.origin == FROM_DESCRIPTION ? ENDLESS_TURNS : 0;
    uint64_t largest = 0;
    if (task->inputs.origin == FROM_DESCRIPTION)
        largest = families_in_use(task) + (task->inputs.named_family_count ? 0 : LARGEST_MIXTURES);
    const double small = SMALL_INPUT_SECONDS;
    const uint64_t edits = STRATEGY_NO_FAMILY | STRATEGY_MUTATES;
    const uint64_t climbs = STRATEGY_NO_FAMILY | STRATEGY_CLIMBS;
    const bool can_enlarge = size_is_a_count(task);
    const bool has_wide_numbers = endless && spec_has_wide_numbers(folder_of(task)->spec);
    const int64_t rehearsal_size = size_for_rehearsals(task);
    const Strategy all[] = {
        smallest_strategy(task, FOLDER_SMALLEST_SHARE),
        {"small inputs", make_small, SMALL_SIZE, STRATEGY_SMALL,
         .quota = {FOLDER_SMALL_SHARE, small, ENDLESS_TURNS, .required = 1}, .wanted = 1,
         .test_name = "small-random", .test_count = TINY_TURNS},
        {"boundary values", make_boundaries, SMALL_SIZE, STRATEGY_NO_FAMILY,
         .quota = {FOLDER_BOUNDARY_SHARE, small, .turns = endless}, .wanted = 1},
        {"landmarks", make_landmark, SMALL_SIZE, STRATEGY_NO_FAMILY,
         .quota = {FOLDER_LANDMARK_SHARE, small, MIN(endless, LANDMARK_TURNS), .is_narrow = true}},
        {"sizes from the sources", make_hinted_size, MODEST_SIZE, STRATEGY_NO_FAMILY,
         .quota = {FOLDER_HINTED_SIZE_SHARE, small, can_enlarge ? MIN(endless, LANDMARK_TURNS) : 0,
                   .is_narrow = true}},
        {"related values", make_related, SMALL_SIZE, STRATEGY_NO_FAMILY,
         .quota = {FOLDER_RELATED_SHARE, small, .turns = endless}},
        {"mutants", make_related, SMALL_SIZE, edits,
         .quota = {FOLDER_MUTANT_SHARE, small, .turns = endless}},
        {"extreme answers", make_climb, SMALL_SIZE, climbs,
         .quota = {FOLDER_CLIMB_SHARE, small, .turns = endless}},
        {"extreme answers of small inputs", make_climb, SMALL_SIZE, climbs | STRATEGY_SMALL_PARENT,
         .quota = {FOLDER_SMALL_CLIMB_SHARE, small, .turns = can_enlarge ? endless : 0}},
        {"thresholds", make_before_threshold, SMALL_SIZE, STRATEGY_NO_FAMILY | STRATEGY_BISECTS,
         .quota = {FOLDER_THRESHOLD_SHARE, small, .turns = has_wide_numbers ? endless : 0}},
        {"enlarged inputs", make_enlarged, task->inputs.largest_size,
         climbs | STRATEGY_SMALL_PARENT,
         .quota = {FOLDER_ENLARGED_SHARE, guessed_seconds(task, task->inputs.largest_size),
                   .turns = can_enlarge ? endless : 0}},
        {"files of many cases", make_many_cases, SMALL_SIZE,
         .quota = {FOLDER_MANY_CASES_SHARE, 5 * small,
                   .turns = task->inputs.most_cases > FEW_CASES ? endless : 0},
         .wanted = 1},
        {"ends of ranges in small inputs", make_own_ends, SMALL_SIZE, STRATEGY_NO_FAMILY,
         .quota = {FOLDER_SMALL_OWN_ENDS_SHARE, small, .turns = can_enlarge ? endless : 0}},
        {"ends of ranges", make_own_ends, task->inputs.largest_size, STRATEGY_NO_FAMILY,
         .quota = {FOLDER_OWN_ENDS_SHARE, guessed_seconds(task, task->inputs.largest_size),
                   .turns = endless}},
        {"kinds of largest input", make_largest, task->inputs.largest_size,
         STRATEGY_LARGEST | STRATEGY_IS_REHEARSED,
         .quota = {FOLDER_LARGEST_SHARE, guessed_seconds(task, task->inputs.largest_size), largest,
                   .required = 2},
         .wanted = largest},
        {"more of the largest inputs", make_largest_again, task->inputs.largest_size,
         .quota = {FOLDER_LARGEST_AGAIN_SHARE, guessed_seconds(task, task->inputs.largest_size),
                   .turns = can_enlarge ? endless : 0, .waits_for_previous = true}},
        {"rehearsals", make_largest, rehearsal_size, STRATEGY_REHEARSES,
         .quota = {FOLDER_REHEARSAL_SHARE, guessed_seconds(task, rehearsal_size),
                   .turns = rehearsal_size ? largest : 0}}};
    for (size_t i = 0; i < COUNT_OF(all); i++)
        APPEND(*strategies, *count, all[i]);
    add_ladder(task, strategies, count);
}
