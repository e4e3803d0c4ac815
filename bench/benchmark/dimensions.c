/* The plan begins with a small input, and grows its dimensions for as long as the input stays quick
 * to count. The position that this reaches is called the top. The sweeps lead up to the top, and
 * one more input past it tests the law. A dimension is a count of things in the input, some other
 * number (such as a capacity), or a bound on the input's values. */
#include "bench/benchmark/dimensions.h"

#include "bench/benchmark/sweeps.h"
#include "bench/timing/profile.h"
#include "solvers/common/text.h"

#include <inttypes.h>
#include <string.h>

/* The seconds that a solver may take on the top input. They are few, because counting is about a
 * hundred times slower than running. */
#define MOST_SECONDS 0.005

/* The input on which a law is tested may take this many times as long as the top, and may be twice
 * as long. */
#define TEST_ALLOWANCE 5

/* A count that is FAR_BEHIND times smaller than another dimension may go on growing, until the
 * input takes CATCHING_UP_ALLOWANCE times the usual time. */
#define FAR_BEHIND 4
#define CATCHING_UP_ALLOWANCE 1.5

/* Noise alone can make a program's start-up take this many times as long as when it was
 * measured. */
#define START_UP_NOISE 1.3

enum {
    SWEEP_LENGTH = 8,
    SHORTEST_SWEEP = 6,
    MOST_TOKENS = 1 << 16,
    MOST_BYTES = 4 << 20,
    SMALL_NUMBER = 64 /* below this the cost may be exponential, so values grow slowly */
};

typedef struct {
    const Benchmark *benchmark;
    Task *task;
    Solver *solver;
    int family;
    Dimensions dimensions;
    double start_up;                   /* the seconds of the smallest input */
    bool is_kept_low[MOST_DIMENSIONS]; /* this number stays well below the size on every input */
} Planner;

int64_t count_symbols(const char *text) {
    int64_t symbols = 0;
    for (const char *at = text; *at; at++)
        symbols += !is_digit(at[0]) || !is_digit(at[1]);
    return symbols;
}

static bool is_same(const Position *a, const Position *b) {
    return a->swept == b->swept && memcmp(a->values, b->values, sizeof a->values) == 0;
}

static Dimensions dimensions_of(const Planner *planner) {
    Task *task = planner->task;
    Dimensions found = task->measures.dimensions(task, planner->family), unset = {0};
    const char *settings = without_lists(planner->benchmark->request.inputs.settings);
    for (const Dimension *each = found.each; each < found.each + found.count; each++) {
        bool is_fixed = false;
        const char *rest = has_list(planner->benchmark->request.inputs.settings) ? NULL : settings,
                   *value;
        for (const char *name; (name = setting_next(&rest, &value));)
            is_fixed |= each->setting && strcmp(name, each->setting) == 0;
        if (!is_fixed)
            unset.each[unset.count++] = *each;
    }
    return unset;
}

static Recipe recipe_at(const Planner *planner, const Position *position) {
    const char *given = planner->benchmark->request.inputs.settings;
    Words settings = {0};
    if (given && !has_list(given))
        words_add(&settings, given);
    int64_t size = planner->task->inputs.least_size;
    for (int i = 0; i < planner->dimensions.count; i++) {
        const Dimension *dimension = &planner->dimensions.each[i];
        if (dimension->setting)
            words_take(&settings,
                       formatted("%s=%" PRId64, dimension->setting, position->values[i]));
        size = dimension->kind == DIMENSION_COUNT ? MAX(size, position->values[i]) : size;
    }
    const Dimension *first = planner->dimensions.each;
    if (!first->setting)
        size = position->values[0];
    else if (first->kind != DIMENSION_COUNT)
        size = planner->task->inputs.largest_size;
    Recipe recipe = {.family = planner->family,
                     .size = size,
                     .settings = lasting(words_joined(&settings, ",")),
                     .seed = planner->benchmark->request.inputs.seed,
                     .cases = 1,
                     .may_be_impossible = true};
    words_clear(&settings);
    return recipe;
}

static char *input_at(const Planner *planner, const Position *position) {
    return planner->task->inputs.make(planner->task, recipe_at(planner, position));
}

/* A rule may allow only some values, such as odd ones. So if the position has no input, the first
 * number is raised by one. */
static char *input_near(const Planner *planner, Position *position) {
    char *input = input_at(planner, position);
    const Dimension *first = planner->dimensions.each;
    if (input || planner->task->inputs.origin != FROM_DESCRIPTION ||
        position->values[0] >= first->most)
        return input;
    position->values[0]++;
    input = input_at(planner, position);
    position->values[0] -= !input;
    return input;
}

/* A variant's time is taken from its effort, so that every machine counts the same inputs. The
 * effort assumes a hard instance, so it tends to be too long. */
static double variant_seconds(const Planner *planner, const char *input) {
    Batch batch = {.problem = planner->task->in_process->problem};
    batch_parse(&batch, task_format(planner->task), input, strlen(input));
    double nanoseconds = planner->solver->variant->effort(batch.instances[0]);
    batch_clear(&batch);
    return nanoseconds / 1e9;
}

static double program_seconds(const Planner *planner, const char *input) {
    Limits limits = planner->task->limits;
    limits.seconds = benchmark_budget(&planner->benchmark->request);
    Execution run =
        planner->task->grading.run(planner->task, planner->solver, input, limits, RUN_QUICK);
    free(run.output);
    return run.end == END_WELL ? run.ending.cpu_seconds : INFINITY;
}

/* The solver's seconds on the input. A time somewhat above `enough` may be due to noise, so it is
 * then measured again, and the smaller one counts. */
static double seconds_on_input(const Planner *planner, const char *input, double enough) {
    double least = INFINITY;
    for (int run = 0; run < 2 && (run == 0 || (least > enough && least < 10 * enough)); run++)
        least = fmin(
            least, (planner->solver->variant ? variant_seconds : program_seconds)(planner, input));
    return least;
}

/* Brings the value within the dimension's limits, and rounds it to its multiple. A large
 * DIMENSION_NUMBER is lowered to a prime, so that a program's trial division does not end early. */
static int64_t usable_value(const Dimension *dimension, int64_t value) {
    const int64_t largest_divisor = 1 << 20;
    int64_t multiple = dimension->multiple;
    if (multiple && value >= 2 * multiple)
        value = (value + multiple / 2) / multiple * multiple;
    value = MAX(dimension->least, MIN(value, dimension->most));
    for (int64_t divisor = 2; dimension->kind == DIMENSION_NUMBER &&
                              value > MAX(SMALL_NUMBER, dimension->least) &&
                              divisor < largest_divisor && divisor * divisor <= value;)
        if (value % divisor++ == 0)
            value--, divisor = 2;
    return value;
}

/* The input may take `allowance` times MOST_SECONDS, beyond the start-up. */
static bool is_quick_to_count(const Planner *planner, const char *input, double allowance) {
    double enough = START_UP_NOISE * planner->start_up + allowance * MOST_SECONDS;
    size_t room = allowance < 2 ? 1 : 2;
    return strlen(input) < room * MOST_BYTES &&
           (planner->solver->variant || count_tokens(input) < room * MOST_TOKENS) &&
           seconds_on_input(planner, input, enough) < enough;
}

typedef enum { GROWN, IMPOSSIBLE, TOO_MUCH } Growth;

static Growth try_growing(const Planner *planner, Position *top, int grown, double allowance) {
    Position next = *top;
    for (int i = 0; i < planner->dimensions.count; i++) {
        const Dimension *dimension = &planner->dimensions.each[i];
        int64_t value = top->values[i], more = value < SMALL_NUMBER ? MAX(value / 5, 1) : value;
        more = value >= 2 * dimension->multiple ? MAX(more, dimension->multiple) : more;
        if (i == grown || grown == ALL_DIMENSIONS)
            next.values[i] = usable_value(dimension, value + MIN(more, dimension->most - value));
        if (dimension->stays_within_size)
            next.values[i] = MAX(value, MIN(next.values[i], next.values[0]));
    }
    char *input = !is_same(&next, top) ? input_near(planner, &next) : NULL;
    if (!input)
        return IMPOSSIBLE;
    bool fits = is_quick_to_count(planner, input, allowance);
    free(input);
    *top = fits ? next : *top;
    return fits ? GROWN : TOO_MUCH;
}

/* The dimensions grow in turn, so that no single one uses up all the time. A DIMENSION_NUMBER gets
 * two turns for each turn of a count, since a knapsack's capacity, for example, matters little
 * until it is well above the weights. A dimension that cannot grow now may be able to after another
 * has grown, and some can only grow together. */
static void grow_to_the_top(const Planner *planner, Position *top) {
    bool is_done[MOST_DIMENSIONS] = {0};
    for (bool any_grew = true; any_grew;) {
        bool any_is_done = any_grew = false;
        for (int i = 0; i < planner->dimensions.count; i++) {
            for (int turns = 1 + (planner->dimensions.each[i].kind == DIMENSION_NUMBER); turns--;) {
                Growth growth = is_done[i] ? TOO_MUCH : try_growing(planner, top, i, 1);
                any_is_done |= is_done[i] = growth == TOO_MUCH;
                any_grew |= growth == GROWN;
            }
        }
        if (!any_grew && !any_is_done)
            any_grew = try_growing(planner, top, ALL_DIMENSIONS, 1) == GROWN;
    }
}

/* Once one dimension has used up the time, the others cannot grow either, even those that add
 * almost no work. A noisy run can also stop a count early. So a count that was left far behind gets
 * a little more time. */
static void let_counts_catch_up(const Planner *planner, Position *top) {
    int64_t largest = 0;
    for (int i = 0; i < planner->dimensions.count; i++)
        if (planner->dimensions.each[i].kind != DIMENSION_VALUES)
            largest = MAX(largest, top->values[i]);
    for (int i = 0; i < planner->dimensions.count; i++) {
        bool grows = planner->dimensions.each[i].kind == DIMENSION_COUNT;
        while (grows && top->values[i] < largest / FAR_BEHIND)
            grows = try_growing(planner, top, i, CATCHING_UP_ALLOWANCE) == GROWN;
    }
}

/* A count that does not lengthen the input, such as the number of a graph's vertices, can grow
 * without meeting any limit. It is lowered to half of the largest other count. Otherwise the graph
 * would have so few edges that a search would reach almost nothing. */
static void hold_back_free_counts(const Planner *planner, Position *top) {
    const Dimension *dimensions = planner->dimensions.each;
    for (int i = 0; i < planner->dimensions.count; i++) {
        int64_t largest = 0;
        for (int other = 0; other < planner->dimensions.count; other++)
            if (other != i && dimensions[other].kind == DIMENSION_COUNT)
                largest = MAX(largest, top->values[other]);
        Position lower = *top;
        lower.values[i] = usable_value(&dimensions[i], largest / 2);
        if (dimensions[i].kind != DIMENSION_COUNT || largest < SMALL_NUMBER ||
            lower.values[i] >= top->values[i])
            continue;
        char *before = input_at(planner, top), *after = input_at(planner, &lower);
        if (before && after && count_symbols(before) == count_symbols(after))
            *top = lower;
        free(before);
        free(after);
    }
}

/* Whether a rule such as k <= n stops this number at about the size. */
static bool is_held_by_size(const Planner *planner, const Position *top, int number) {
    const Dimension *dimension = &planner->dimensions.each[number];
    if (dimension->most <= top->values[0])
        return dimension->most >= top->values[0] / 2;
    Position above = *top;
    above.values[number] = MIN(dimension->most, 2 * top->values[0]);
    char *input = input_at(planner, &above);
    free(input);
    return !input;
}

/* A number such as a window's width k is brought well below the size n that it must stay within.
 * Near n it would leave almost nothing of a loop that runs n - k times. */
static void keep_numbers_below_size(Planner *planner, Position *top) {
    enum { TIMES_BELOW = 8 };
    int64_t most = top->values[0] / TIMES_BELOW;
    for (int i = 1; i < planner->dimensions.count; i++) {
        const Dimension *dimension = &planner->dimensions.each[i];
        if (dimension->kind != DIMENSION_NUMBER || most < SMALL_NUMBER ||
            !is_held_by_size(planner, top, i))
            continue;
        Position lower = *top;
        lower.values[i] = usable_value(dimension, MIN(most, top->values[i]));
        char *input = input_at(planner, &lower);
        planner->is_kept_low[i] = input;
        *top = input ? lower : *top;
        free(input);
    }
}

/* Two equal numbers are a special case for many programs, such as a rectangle that is a square. */
static void make_numbers_differ(const Planner *planner, Position *top) {
    for (int i = 1; i < planner->dimensions.count; i++) {
        const Dimension *dimension = &planner->dimensions.each[i];
        Position lower = *top;
        lower.values[i] = usable_value(dimension, top->values[i] - top->values[i] / 7);
        char *input = dimension->kind == DIMENSION_NUMBER && top->values[i] == top->values[i - 1]
                          ? input_at(planner, &lower)
                          : NULL;
        *top = input ? lower : *top;
        free(input);
    }
}

/* The dimension's value at `steps` places before the top of its sweep. Where the range is wide
 * enough, neighbouring values differ by a power of two. Then a table that doubles, or a tree that
 * gains a level, is equally full at each of them. */
static int64_t value_below(const Dimension *dimension, int64_t top, int steps) {
    double halvings = 0.5;
    if (dimension->kind == DIMENSION_VALUES)
        halvings = MIN(log2((double)top) / 16, 2);
    else if (top >= 1000)
        halvings = round(log2((double)top) / 13);
    int64_t value = top < 40 ? top - steps * MAX((top + 3) / 9, 1)
                             : (int64_t)round((double)top / exp2(halvings * steps));
    return steps ? usable_value(dimension, value) : top;
}

/* Adds the position and its input, unless it has no input or repeats the last position. */
static void add_position(const Planner *planner, CountedSweeps *sweeps, Position position) {
    int count = sweeps->inputs.count;
    char *input = count < MOST_COUNTED_INPUTS ? input_near(planner, &position) : NULL;
    if (!input)
        return;
    position.recipe = recipe_at(planner, &position);
    if (!planner->dimensions.each[0].setting)
        position.values[0] = task_counts(planner->task, position.recipe, input).each[0].value;
    if (count && is_same(&sweeps->positions[count - 1], &position)) {
        free(input);
        return;
    }
    APPEND(sweeps->positions, count, position);
    words_take(&sweeps->inputs, input);
}

static void keep_first(CountedSweeps *sweeps, int count) {
    while (sweeps->inputs.count > count)
        free(sweeps->inputs.words[--sweeps->inputs.count]);
}

static Position position_below(const Planner *planner, const Position *top, int steps) {
    Position position = {.swept = ALL_DIMENSIONS};
    for (int i = 0; i < planner->dimensions.count; i++) {
        const Dimension *dimension = &planner->dimensions.each[i];
        position.values[i] =
            value_below(dimension, top->values[i], dimension->kind == DIMENSION_VALUES ? 0 : steps);
    }
    return position;
}

/* Adds the sweep of one dimension. The other dimensions are held below the top, so that the swept
 * one's share of the cost stands out. If a rule such as k <= n leaves no room for a sweep, they are
 * tried lower still, and then at the top. */
static void add_sweep(const Planner *planner, CountedSweeps *sweeps, const Position *top,
                      int swept) {
    static const int others_below[] = {3, SWEEP_LENGTH - 2, 0};
    const Dimension *dimension = &planner->dimensions.each[swept];
    int before = sweeps->inputs.count;
    for (size_t try = 0; try < COUNT_OF(others_below); try++) {
        Position position = position_below(planner, top, others_below[try]);
        position.swept = swept;
        position.values[0] = planner->is_kept_low[swept] ? top->values[0] : position.values[0];
        for (int i = 1; swept == 0 && i < planner->dimensions.count; i++)
            if (planner->is_kept_low[i])
                position.values[i] = position_below(planner, top, SWEEP_LENGTH - 1).values[i];
        for (int steps = dimension->kind == DIMENSION_VALUES ? SHORTEST_SWEEP : SWEEP_LENGTH;
             steps-- > 0;) {
            position.values[swept] = value_below(dimension, top->values[swept], steps);
            add_position(planner, sweeps, position);
        }
        if (sweeps->inputs.count - before >= SHORTEST_SWEEP)
            return;
        keep_first(sweeps, before);
    }
}

/* A position past the top in every dimension. Each grows by a factor of its own, so that a law with
 * its exponents mixed up cannot predict the steps by chance. Dimensions are tied if they cannot be
 * swept separately. Their law has only one of them in it, so they keep their proportions.
 * `boldness`, from 0 to 1, says how far past the top to go. */
static Position position_above(const Planner *planner, const Position *top, bool are_tied,
                               double boldness) {
    static const double factors[MOST_DIMENSIONS] = {2, 3, 1.5, 2.5, 1.7, 2.2};
    Position position = *top;
    for (int i = 0; i < planner->dimensions.count; i++) {
        const Dimension *dimension = &planner->dimensions.each[i];
        double factor = pow(factors[are_tied ? 0 : i], boldness);
        double more = ceil((double)top->values[i] * (factor - 1));
        int64_t room = dimension->most - top->values[i];
        position.values[i] =
            usable_value(dimension, top->values[i] + (more < (double)room ? (int64_t)more : room));
        if (dimension->stays_within_size)
            position.values[i] = MAX(top->values[i], MIN(position.values[i], position.values[0]));
    }
    return position;
}

/* The report fits its law without the largest input, and then has the law predict that one. This
 * adds an input past the top for that, if there is one that can be counted. A small number may be
 * an exponent, so the steps past the top are tried from the shortest up. */
static void add_test_input(const Planner *planner, CountedSweeps *sweeps, const Position *top,
                           int swept, bool are_tied) {
    Position chosen = *top;
    for (int eighths = 1; eighths <= 8; eighths *= 2) {
        Position next = position_above(planner, top, are_tied, eighths / 8.0);
        char *input = is_same(&next, &chosen) ? NULL : input_near(planner, &next);
        bool is_too_much = input && !is_quick_to_count(planner, input, TEST_ALLOWANCE);
        chosen = input && !is_too_much ? next : chosen;
        free(input);
        if (is_too_much)
            break;
    }
    if (is_same(&chosen, top))
        return;
    chosen.swept = swept;
    add_position(planner, sweeps, chosen);
}

/* Finds the smallest position that has an input, and measures the start-up on it. Bounds on values
 * begin at their greatest, since they do not change the input's shape. */
static bool find_start(Planner *planner, Position *start) {
    for (int64_t value = 1; value < SMALL_NUMBER; value++) {
        for (int i = 0; i < planner->dimensions.count; i++) {
            const Dimension *dimension = &planner->dimensions.each[i];
            start->values[i] = dimension->kind == DIMENSION_VALUES ? dimension->most
                                                                   : usable_value(dimension, value);
        }
        char *input = input_at(planner, start);
        if (input) {
            planner->start_up = fmin(seconds_on_input(planner, input, MOST_SECONDS),
                                     seconds_on_input(planner, input, MOST_SECONDS));
            free(input);
            return isfinite(planner->start_up);
        }
    }
    return false;
}

/* In `n m in 1..2e5, a[m] in 1..n` only m is a count, but programs treat n as one too. Such a
 * number is kept within the first count, so that each source line has about the share of the cost
 * that it has at full size. */
static void tie_large_numbers_to_size(Dimensions *dimensions) {
    enum { LARGE_LIMIT = 50000, MOST_RATIO = 4 };
    const Dimension *first = dimensions->each;
    for (int i = 1; i < dimensions->count && first->kind == DIMENSION_COUNT; i++) {
        Dimension *each = &dimensions->each[i];
        each->stays_within_size |= each->kind == DIMENSION_NUMBER &&
                                   MIN(first->most, each->most) >= LARGE_LIMIT &&
                                   each->most / MOST_RATIO <= first->most;
    }
}

/* All dimensions of the kind DIMENSION_NUMBER start at the same value, which a rule may forbid, as
 * for two distinct vertices. They are then left to chance, and only the counts and the bounds on
 * values are swept. Returns false if there is nothing to sweep. */
static bool choose_dimensions(Planner *planner, Position *start) {
    Dimensions all = dimensions_of(planner);
    if (planner->solver->program)
        tie_large_numbers_to_size(&all);
    planner->dimensions = all;
    if (all.count == 0 || find_start(planner, start))
        return all.count > 0;
    planner->dimensions.count = 0;
    for (int i = 0; i < all.count; i++)
        if (all.each[i].kind != DIMENSION_NUMBER)
            planner->dimensions.each[planner->dimensions.count++] = all.each[i];
    int kept = planner->dimensions.count;
    return kept > 0 && kept < all.count && find_start(planner, start);
}

CountedSweeps plan_counted_sweeps(const Benchmark *benchmark, Task *task, Solver *solver,
                                  int family) {
    Planner planner = {.benchmark = benchmark, .task = task, .solver = solver, .family = family};
    Position top = {.swept = ALL_DIMENSIONS};
    bool has_start = choose_dimensions(&planner, &top);
    CountedSweeps sweeps = {.dimensions = planner.dimensions};
    if (!has_start)
        return sweeps;
    grow_to_the_top(&planner, &top);
    if (solver->program) {
        let_counts_catch_up(&planner, &top);
        hold_back_free_counts(&planner, &top);
        keep_numbers_below_size(&planner, &top);
    }
    make_numbers_differ(&planner, &top);
    int shaping = 0, swept = 0;
    for (int i = 0; i < planner.dimensions.count; i++) {
        int before = sweeps.inputs.count;
        add_sweep(&planner, &sweeps, &top, i);
        shaping += planner.dimensions.each[i].kind != DIMENSION_VALUES;
        swept +=
            planner.dimensions.each[i].kind != DIMENSION_VALUES && sweeps.inputs.count > before;
    }
    /* A sweep in which the dimensions grow together tells a product from a sum. It is also the only
     * sweep of dimensions that cannot be swept separately. */
    bool are_tied = swept < shaping;
    for (int steps = are_tied ? SWEEP_LENGTH : SHORTEST_SWEEP; shaping > 1 && steps-- > 0;)
        add_position(&planner, &sweeps, position_below(&planner, &top, steps));
    if (shaping > 1 ? sweeps.inputs.count > 0 : swept > 0)
        add_test_input(&planner, &sweeps, &top, shaping > 1 ? ALL_DIMENSIONS : 0, are_tied);
    return sweeps;
}
