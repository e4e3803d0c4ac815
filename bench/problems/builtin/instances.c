/* Makes cases from a built-in problem's families, within joust's own limits and not a judge's.
 * These are the instances that are timed in joust's own process, and the files that `joust gen`
 * writes. */
#include "bench/problems/builtin/parts.h"

#include "bench/system/messages.h"

#include <inttypes.h>
#include <string.h>

Shape shape_with_settings(const Generator *generator, int64_t size, const char *settings) {
    Shape shape = shape_of_size(size);
    const char *value;
    for (const char *name; (name = setting_next(&settings, &value));)
        for (const Setting *setting = generator->settings; setting->name; setting++)
            if (strcmp(setting->name, name) == 0)
                shape.settings[setting - generator->settings] =
                    parse_number(value, name, setting->least, setting->most);
    return shape;
}

static void *make_instance(const Task *task, Recipe recipe) {
    const Generator *generator = generator_of_task(task);
    Shape shape = shape_with_settings(generator, recipe.size, recipe.settings);
    return family_make_case(&generator->families[recipe.family], shape, recipe.seed, recipe.number);
}

static const char *refusal_of_shape(const Generator *generator, const Family *family, Shape shape) {
    shape = shape_complete(family, shape);
    return generator->refuse ? generator->refuse(&shape) : NULL;
}

static const char *refusal(const Task *task, Recipe recipe) {
    const Generator *generator = generator_of_task(task);
    return refusal_of_shape(generator, &generator->families[recipe.family],
                            shape_with_settings(generator, recipe.size, recipe.settings));
}

const TaskInProcess *in_process_part_of(const Generator *generator) {
    TaskInProcess part = {.problem = generator->problem,
                          .plan = generator->plan,
                          .symbols = generator->symbols,
                          .largest_size = generator->largest_size,
                          .make_instance = make_instance,
                          .refusal = refusal,
                          .disguise = generator->edits->disguise};
    return lasting(duplicate(&part, 1, sizeof part));
}

/* The size and settings that the user asked for. If the user gave no size, the size and the default
 * settings stay within the limits of the format's judge. */
static Shape shape_of_order(const Task *task, const InputOrder *order) {
    const Generator *generator = generator_of_task(task);
    const Family *family = &generator->families[order->family];
    Shape most = judge_of(task)->most;
    int64_t size =
        order->size ? parse_number(order->size, "--size", 1, generator->largest_size) : most.size;
    Shape shape = shape_with_settings(generator, size, order->settings);
    for (int i = 0; !order->size && i < MOST_SETTINGS; i++)
        if (shape.settings[i] == UNSET)
            shape.settings[i] = MIN(shape_complete(family, shape).settings[i], most.settings[i]);
    refuse_settings(task, size, refusal_of_shape(generator, family, shape));
    return shape;
}

void write_built_in_input(Task *task, const InputOrder *order, FILE *out) {
    const Generator *generator = generator_of_task(task);
    const Family *family = &generator->families[order->family];
    const Format *format = task->formats->current;
    Shape shape = shape_of_order(task, order);
    int64_t cases = order->cases ? parse_number(order->cases, "--cases", 1, MOST_CASES) : 1;
    if (cases > 1 && !format->counted)
        die("the %s format holds one case, not %" PRId64, format->name, cases);
    if (format->only_size && shape.size != format->only_size)
        die("the %s format holds only size %" PRId64 ", not %" PRId64, format->name,
            format->only_size, shape.size);

    for (int64_t i = 0; i < cases && !ferror(out); i++) {
        void *instance = family_make_case(family, shape, order->seed, (uint64_t)i);
        if (format->holds && !format->holds(instance))
            die("family %s with these settings does not fit the %s format: %s", family->name,
                format->name, format->summary);
        if (i == 0 && format->counted)
            fprintf(out, "%" PRId64 "\n", cases);
        format->write(out, instance);
        generator->problem->destroy(instance);
    }
}
