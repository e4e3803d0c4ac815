#include "generators/judging.h"

enum { ATTEMPTS = 20 };

void *judged_or_null(const Generator *generator, const Judge *judge, void *instance) {
    if (!instance || judge->sends(instance))
        return instance;
    generator->problem->destroy(instance);
    return NULL;
}

static int64_t clamp(int64_t value, int64_t least, int64_t most) {
    return MAX(least, MIN(value, most));
}

void *judged_case(const Generator *generator, const Judge *judge, const Family *family, Shape shape,
                  Random *random) {
    shape.size = clamp(shape.size, judge->least.size, judge->most.size);
    /* The settings are filled in and clamped one at a time, since a default may depend on the
     * settings before it. */
    for (int i = 0; i < MOST_SETTINGS; i++)
        shape.settings[i] = clamp(shape_complete(family, shape).settings[i],
                                  judge->least.settings[i], judge->most.settings[i]);
    if (generator->refuse && generator->refuse(&shape))
        return NULL;
    void *instance = NULL;
    for (int attempt = 0; !instance && attempt < ATTEMPTS; attempt++) {
        instance = family->make(&shape, random);
        if (judge->conform)
            judge->conform(instance, random);
        instance = judged_or_null(generator, judge, instance);
    }
    return instance;
}

void *judged_varied_case(const Generator *generator, const Judge *judge, int64_t size,
                         Random *random) {
    Shape shape = shape_of_size(size);
    if (generator->vary)
        generator->vary(&shape, random);
    int family = random_below(random, generator_family_count(generator));
    return judged_case(generator, judge, &generator->families[family], shape, random);
}

void *judged_random_case(const Generator *generator, const Judge *judge, int64_t largest,
                         Random *random) {
    int64_t least = judge->least.size, most = clamp(largest, least, judge->most.size);
    bool favour_small = random_one_in(random, 2);
    int64_t size = (favour_small ? random_magnitude : random_between)(random, least, most);
    return judged_varied_case(generator, judge, size, random);
}
