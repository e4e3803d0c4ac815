#include "generators/generator.h"

#include <string.h>

Shape shape_of_size(int64_t size) {
    Shape shape = {.size = size};
    for (int i = 0; i < MOST_SETTINGS; i++)
        shape.settings[i] = UNSET;
    return shape;
}

Shape shape_complete(const Family *family, Shape shape) {
    for (int i = 0; i < MOST_SETTINGS; i++) {
        const Default *fallback = &family->defaults[i];
        if (shape.settings[i] == UNSET)
            shape.settings[i] = fallback->compute ? fallback->compute(&shape) : fallback->constant;
    }
    return shape;
}

void *family_make(const Family *family, Shape shape, Random *random) {
    shape = shape_complete(family, shape);
    return family->make(&shape, random);
}

void *family_make_case(const Family *family, Shape shape, uint64_t seed, uint64_t index) {
    Random random = random_stream(seed, index);
    return family_make(family, shape, &random);
}

int generator_family_count(const Generator *generator) {
    int count = 0;
    while (generator->families[count].name)
        count++;
    return count;
}

static bool sends_anything(const void *instance) {
    (void)instance;
    return true;
}

Judge generator_open_judge(const Generator *generator, const Format *format) {
    static const char *const no_examples[] = {NULL};
    Judge judge = {.format = format->name,
                   .most_cases = format->counted ? MOST_CASES : 1,
                   .least.size = format->only_size ? format->only_size : 1,
                   .most.size = format->only_size ? format->only_size : generator->largest_size,
                   .examples = no_examples,
                   .sends = format->holds ? format->holds : sends_anything};
    for (int i = 0; generator->settings && generator->settings[i].name; i++) {
        judge.least.settings[i] = generator->settings[i].least;
        judge.most.settings[i] = generator->settings[i].most;
    }
    return judge;
}

const Judge *generator_judge(const Generator *generator, const Format *format) {
    enum { USUAL_SIZE = 500 };
    for (const Judge *judge = generator->judges; judge && judge->format; judge++)
        if (strcmp(judge->format, format->name) == 0)
            return judge;
    Judge judge = generator_open_judge(generator, format);
    judge.most_cases = 1;
    judge.most.size = MAX(judge.least.size, MIN(judge.most.size, USUAL_SIZE));
    return lasting(duplicate(&judge, 1, sizeof judge));
}

static size_t no_steps(const void *instance) {
    (void)instance;
    return 0;
}

Generator generator_completed(const Generator *generator) {
    static const Setting no_settings[] = {{0}};
    static const SmallCases no_small_cases = {0};
    static const int64_t no_sizes[] = {0};
    static const Sweep no_sweeps[] = {{.sizes = {0}}};
    Generator whole = *generator;
    Edits edits = whole.edits ? *whole.edits : (Edits){0};
    Plan plan = whole.plan ? *whole.plan : (Plan){0};
    edits.shrink_steps = edits.shrink_steps && edits.shrink ? edits.shrink_steps : no_steps;
    plan.sweeps = plan.sweeps ? plan.sweeps : no_sweeps;
    whole.edits = lasting(duplicate(&edits, 1, sizeof edits));
    whole.plan = lasting(duplicate(&plan, 1, sizeof plan));
    whole.settings = whole.settings ? whole.settings : no_settings;
    whole.small_cases = whole.small_cases ? whole.small_cases : &no_small_cases;
    whole.stress_sizes = whole.stress_sizes ? whole.stress_sizes : no_sizes;
    whole.small_size = whole.small_size ? whole.small_size : MIN(whole.largest_size, 10);
    whole.size_meaning = whole.size_meaning ? whole.size_meaning : "size";
    whole.symbols = whole.symbols ? whole.symbols : "";
    return whole;
}

static size_t runs_of_length(size_t items, size_t length) {
    return (items + length - 1) / length;
}

size_t run_count(size_t items) {
    size_t count = items;
    for (size_t length = items / 2; length > 1; length /= 2)
        count += runs_of_length(items, length);
    return count;
}

Run run_at(size_t items, size_t step) {
    size_t length = MAX(items / 2, 1);
    for (; length > 1 && step >= runs_of_length(items, length); length /= 2)
        step -= runs_of_length(items, length);
    return (Run){step * length, MIN(length, items - step * length)};
}

void pair_at(uint64_t index, uint64_t *low, uint64_t *high) {
    for (*high = 0; index > *high; ++*high)
        index -= *high + 1;
    *low = index;
}

uint64_t small_cases_total(const SmallCases *small) {
    uint64_t total = 0;
    for (int group = 0; group < small->groups; group++)
        total += small->count(group);
    return total;
}

/* Returns the group that holds case `*index`, and changes `*index` to the position in that
 * group. */
static int take_groups(const SmallCases *small, uint64_t *index) {
    int group = 0;
    while (*index >= small->count(group))
        *index -= small->count(group++);
    return group;
}

int small_case_group(const SmallCases *small, uint64_t index) {
    return take_groups(small, &index);
}

void *small_case_at(const SmallCases *small, uint64_t index) {
    /* This prime is larger than any group's count, so multiplying by it modulo the count gives
     * every case exactly once. */
    const uint64_t prime = 2654435761;
    int group = take_groups(small, &index);
    return small->make(group, index * prime % small->count(group));
}

const Generator *generator_named(const char *name) {
    for (const Generator *const *generator = generators; *generator; generator++)
        if (strcmp((*generator)->problem->name, name) == 0)
            return *generator;
    return NULL;
}
