/* Stands in for generators/problems.c, in a build that tests the harness itself. Its problems ask
 * for the sum of a few numbers. The variable FAULT breaks the part that it names. */
#include "generators/generator.h"

#include <inttypes.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { MOST_NUMBERS = 8, LARGEST = 15 };

typedef struct {
    int64_t count, values[MOST_NUMBERS];
} Numbers;

static bool has_fault(const char *name) {
    const char *fault = getenv("FAULT");
    return fault && strcmp(fault, name) == 0;
}

static void *read_numbers(Text *text) {
    Numbers numbers = {0};
    text_number(text, "the count", 1, MOST_NUMBERS, &numbers.count);
    for (int i = 0; i < numbers.count; i++)
        text_number(text, "a number", 0, LARGEST, &numbers.values[i]);
    numbers.values[0] ^= has_fault("reader");
    return text_failed(text) ? NULL : duplicate(&numbers, 1, sizeof numbers);
}

static void write_numbers(FILE *out, const void *instance) {
    const Numbers *numbers = instance;
    fprintf(out, "%" PRId64 "\n", numbers->count);
    for (int i = 0; i < numbers->count; i++)
        fprintf(out, "%" PRId64 "\n", numbers->values[i]);
}

/* ---- Variants */

static Answer add(const void *instance) {
    const Numbers *numbers = instance;
    Answer sum = {.value = has_fault("order") ? numbers->values[0] : 0};
    for (int i = 0; i < numbers->count; i++)
        sum.value += numbers->values[i];
    return sum;
}

/* With this fault it is slow, and right only on the first input that a process gives it. */
static Answer add_or_fail_late(const void *instance) {
    static const void *first;
    if (!has_fault("late"))
        return add(instance);
    first = first ? first : instance;
    for (clock_t start = clock(); clock() - start < CLOCKS_PER_SEC / 50;)
        continue;
    return (Answer){.value = add(instance).value + (instance != first)};
}

static Answer add_unless_broken(const void *instance) {
    return (Answer){.value = add(instance).value + has_fault("reference")};
}

/* Each 1 in the first number doubles its time. */
static Answer count_up(const void *instance) {
    for (volatile int64_t step = INT64_C(1000) << ((const Numbers *)instance)->values[0]; step > 0;)
        step = step - 1;
    return add(instance);
}

static Answer crash(const void *instance) {
    if (((const Numbers *)instance)->count >= 3)
        abort();
    return add(instance);
}

static Answer hang(const void *instance) {
    while (((const Numbers *)instance)->count >= 3)
        pause();
    return add(instance);
}

static double effort(const void *instance) {
    (void)instance;
    return 1000;
}

#define VARIANT(name_, kind_, solve_)                                                              \
    &(const Variant) {                                                                             \
        .name = (name_), .kind = (kind_), .summary = "adds", .cost = "O(n)", .solve = (solve_),    \
        .effort = effort                                                                           \
    }
#define EXACT(name) VARIANT(name, VARIANT_EXACT, add_or_fail_late)
#define FIVE(name)                                                                                 \
    EXACT(name "1"), EXACT(name "2"), EXACT(name "3"), EXACT(name "4"), EXACT(name "5")

static const Variant reference = {
    "trusted", VARIANT_EXACT, "adds", "O(n)", .solve = add_unless_broken, .effort = effort};

/* ---- Solutions and edits */

static void *find(const void *instance, const Answer *answer, int32_t member) {
    (void)answer, (void)member;
    return duplicate(instance, 1, sizeof(Numbers));
}

static const char *replay(const void *instance, const void *solution, int64_t value) {
    (void)instance, (void)solution, (void)value;
    return has_fault("solution") ? "it breaks a rule" : NULL;
}

static size_t shrink_steps(const void *instance) {
    return ((const Numbers *)instance)->count > 1;
}

static void *drop_last(const void *instance, size_t step) {
    (void)step;
    Numbers *fewer = duplicate(instance, 1, sizeof *fewer);
    fewer->count--;
    return fewer;
}

static void *reverse(const void *instance, Random *random, Answer *answer) {
    (void)random, (void)answer;
    const Numbers *numbers = instance;
    Numbers *reversed = duplicate(numbers, 1, sizeof *numbers);
    for (int i = 0; i < numbers->count; i++)
        reversed->values[i] = numbers->values[numbers->count - 1 - i];
    return reversed;
}

static void *raise_first(const void *instance, Random *random) {
    (void)random;
    Numbers *raised = duplicate(instance, 1, sizeof *raised);
    raised->values[0] = MIN(raised->values[0] + 1, LARGEST);
    return raised;
}

/* ---- The problems */

static void *make(const Shape *shape, Random *random) {
    Numbers numbers = {MIN(shape->size, MOST_NUMBERS), {0}};
    for (int i = 1; i < numbers.count; i++)
        numbers.values[i] = random_between(random, 0, LARGEST);
    return duplicate(&numbers, 1, sizeof numbers);
}

static const Format formats[] = {
    {"plain", "a count and the numbers", .read = read_numbers, .write = write_numbers}, {0}};
static const Family families[] = {{"uniform", "a zero, then any numbers", make, {{0}}}, {0}};
static const Setting no_settings[] = {{0}};
static const int64_t sizes[] = {1, 4, 8, 0};
static const Plan plan = {.sweeps = (const Sweep[]){{.sizes = {4}}, {.sizes = {0}}}};

static const Problem sum = {
    .name = "sum",
    .summary = "It has variants that misbehave.",
    .formats = formats,
    .variants = (const Variant *const[]){EXACT("plain"), &reference,
                                         VARIANT("wrong-slow", VARIANT_WRONG, count_up),
                                         VARIANT("wrong-crashes", VARIANT_WRONG, crash),
                                         VARIANT("wrong-hangs", VARIANT_WRONG, hang), NULL},
    .explainer = &(const Explainer){.find = find, .destroy = free, .replay = replay},
    .destroy = free,
    .reference = &reference,
};

static const Problem bare = {
    .name = "bare",
    .summary = "It has forty variants, and nothing that may be left out.",
    .formats = formats,
    .variants = (const Variant *const[]){FIVE("a"), FIVE("b"), FIVE("c"), FIVE("d"), FIVE("e"),
                                         FIVE("f"), FIVE("g"), FIVE("h"), NULL},
    .destroy = free,
};

#define COMMON                                                                                     \
    .size_meaning = "numbers", .symbols = "", .largest_size = MOST_NUMBERS,                        \
    .settings = no_settings, .families = families, .small_size = MOST_NUMBERS,                     \
    .stress_sizes = sizes, .plan = &plan

const Generator *const generators[] = {
    &(const Generator){.problem = &sum,
                       COMMON,
                       .edits = &(const Edits){shrink_steps, drop_last, reverse, raise_first}},
    &(const Generator){.problem = &bare, COMMON}, NULL};
