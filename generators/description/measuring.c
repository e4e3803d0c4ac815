/* How large an input is, and the cases in it. */
#include "generators/description/editing.h"

uint8_t scale_of(int64_t value) {
    uint64_t size = value < 0 ? -(uint64_t)value : (uint64_t)value;
    int bits = 64 - __builtin_clzll(size | 4);
    return (uint8_t)MIN(SCALES_PER_DOUBLING * (uint64_t)(bits - 3) + (size >> (bits - 3)),
                        UINT8_MAX);
}

/* A position, such as l in 1..n, is as large as its count makes it, and says nothing more. */
static bool has_own_scale(const Step *step) {
    const Step *bound = expression_latest(step->high);
    return step->is_count || (step->kind == STEP_NUMBER && !(bound && bound->is_count));
}

Measure spec_measure(const Spec *spec, const char *input) {
    Editing editing;
    Measure measure = {.cases = 1};
    if (!editing_try_open(&editing, spec, input))
        return (Measure){0};
    measure.values = editing.document.values;
    for (int id = 0, place = 0; id < spec->step_count; id++) {
        const Step *step = spec->steps[id];
        const Column *column = &editing.columns[id];
        if (!step_is_values(step) || !has_own_scale(step))
            continue;
        int64_t largest = 0;
        for (size_t i = 0; i < column->count; i++) {
            int64_t value =
                step->numbers ? step->numbers[column->nodes[i]->value] : column->nodes[i]->value;
            largest = MAX(largest, value < 0 ? -MAX(value, -INT64_MAX) : value);
        }
        uint8_t *scale = &measure.scales[place++ % MEASURED_NAMES];
        *scale = MAX(*scale, scale_of(largest));
        for (int i = 0; i < step->decimals; i++)
            largest /= 10;
        if (step == spec->case_count)
            measure.cases = MAX(largest, 1);
        else if (step->is_count || !spec->counts)
            measure.size = MAX(measure.size, largest);
    }
    editing_close(&editing);
    return measure;
}

Counts spec_counts(const Spec *spec, const char *input) {
    Editing editing;
    Counts counts = {0};
    if (!editing_try_open(&editing, spec, input))
        return counts;
    for (int id = 0, found = 0; id < spec->step_count && found < MOST_COUNTS; id++) {
        const Step *step = spec->steps[id];
        const Column *column = &editing.columns[id];
        if (!step->is_count || step == spec->case_count || step->numbers)
            continue;
        /* A count that the input leaves out goes by the name of what it counts. */
        const char *name = step->hidden ? spec->steps[id + 1]->name : step->name;
        counts.each[found].symbol = name ? name : "rounds";
        counts.each[found].setting = step->name;
        for (size_t i = 0; i < column->count; i++)
            counts.each[found].value = MAX(counts.each[found].value, column->nodes[i]->value);
        found++;
    }
    editing_close(&editing);
    return counts;
}

char **spec_split(const Spec *spec, const char *input, int64_t *count) {
    Editing editing;
    char **cases = NULL;
    *count = 0;
    if (!spec->case_count || !editing_try_open(&editing, spec, input))
        return NULL;
    Node *top = editing.document.top, *repeat = top;
    while (spec->top.steps[repeat - top]->kind != STEP_REPEAT)
        repeat++;
    Node all = *repeat;
    top->value = 1;
    for (int64_t i = 0; top->low <= 1 && i < all.value; i++) {
        *repeat = (Node){.value = 1, .children = all.children + i};
        char *alone = document_write(spec, top, editing.document.values + SPEC_LONGEST, NULL, NULL);
        if (alone)
            APPEND(cases, *count, alone);
    }
    editing_close(&editing);
    return cases;
}
