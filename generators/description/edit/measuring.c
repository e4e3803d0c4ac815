/* Measures an input's size, counts and extreme values, lists a description's dimensions, and splits
 * an input into its cases. */
#include "generators/description/edit/editing.h"
#include "generators/description/syntax/lines_out.h"

uint8_t scale_of(int64_t value) {
    uint64_t size = value < 0 ? -(uint64_t)value : (uint64_t)value;
    int bits = 64 - __builtin_clzll(size | 4);
    return (uint8_t)MIN(SCALES_PER_DOUBLING * (uint64_t)(bits - 3) + (size >> (bits - 3)),
                        UINT8_MAX);
}

/* Whether the step's magnitude is worth measuring. That of a position, such as `l in 1..n`, only
 * reflects the count n. */
static bool has_own_scale(const Step *step) {
    const Step *bound = expression_latest(step->high);
    return step->is_count || (step->kind == STEP_NUMBER && !(bound && bound->is_count));
}

/* Adds a count, with its greatest value in the input. Only the first few counts are listed. */
static void add_count(Measure *measure, const Spec *spec, const Step *step, int64_t greatest) {
    measure->product_of_counts *= (double)MAX(greatest, 1);
    for (int i = 0; i < MOST_COUNTS; i++) {
        if (measure->counts.each[i].symbol)
            continue;
        measure->counts.each[i].symbol = step_symbol(spec, step);
        measure->counts.each[i].setting = step->name;
        measure->counts.each[i].value = greatest;
        return;
    }
}

Measure spec_measure(const Spec *spec, const char *input) {
    Editing editing;
    Measure measure = {.cases = 1, .product_of_counts = 1};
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
        if (step->is_count && step != spec->case_count && !step->numbers)
            add_count(&measure, spec, step, largest);
        if (step == spec->case_count)
            measure.cases = MAX(largest, 1);
        else if (step->is_count || !spec->counts)
            measure.size = MAX(measure.size, largest);
    }
    editing_close(&editing);
    return measure;
}

struct Extremes {
    int64_t least, most;
};

Extremes *extremes_create(const Spec *spec) {
    Extremes *extremes = reallocate(NULL, (size_t)spec->step_count, sizeof *extremes);
    for (int id = 0; id < spec->step_count; id++)
        extremes[id] = (Extremes){INT64_MAX, INT64_MIN};
    return extremes;
}

bool extremes_add(Extremes *extremes, const Spec *spec, const char *input) {
    Editing editing;
    if (!editing_try_open(&editing, spec, input))
        return false;
    for (int id = 0; id < spec->step_count; id++) {
        const Column *column = &editing.columns[id];
        for (size_t i = 0; spec->steps[id]->kind == STEP_NUMBER && i < column->count; i++)
            extremes[id] = (Extremes){MIN(extremes[id].least, column->nodes[i]->value),
                                      MAX(extremes[id].most, column->nodes[i]->value)};
    }
    editing_close(&editing);
    return true;
}

char *describe_excess(const Extremes *extremes, const Spec *spec, const char *input) {
    Extremes *own = extremes_create(spec);
    char *excess = NULL;
    extremes_add(own, spec, input);
    for (int id = 0; !excess && id < spec->step_count; id++) {
        const Step *step = spec->steps[id];
        bool is_below = own[id].least < extremes[id].least;
        if (extremes[id].least > extremes[id].most ||
            !(is_below || own[id].most > extremes[id].most))
            continue;
        Digits end = digits_of(is_below ? extremes[id].least : extremes[id].most, step->decimals);
        excess = formatted("%s%s %s %s", step->hidden ? "the length of " : "",
                           step_symbol(spec, step), is_below ? "below" : "above", end.text);
    }
    for (char *at = excess; at && (at = strchr(at, '_'));)
        *at = ' ';
    free(own);
    return excess;
}

static bool is_dimension(const Spec *spec, const Step *step, DimensionKind kind) {
    enum { NARROWEST_NUMBER = 10, NARROWEST_VALUES = 10000 };
    if (step == spec->case_count || step->numbers || step->decimals)
        return false;
    if (step->is_count || kind == DIMENSION_COUNT)
        return step->is_count && kind == DIMENSION_COUNT;
    if (step->kind != STEP_NUMBER || !step->name || step->edge_from)
        return false;
    bool comes_once =
        !step->length && (!step->repeat || (spec->case_count && !step->repeat->repeat));
    return kind == DIMENSION_NUMBER
               ? comes_once && step->most / NARROWEST_NUMBER > MAX(step->least, 0) &&
                     !step->opens_sorted && !step->follows_sorted
               : !comes_once && step->high->op == OP_NUMBER &&
                     step->most / NARROWEST_VALUES >= MAX(step->least, 1);
}

Dimensions spec_dimensions(const Spec *spec) {
    Dimensions found = {0};
    for (DimensionKind kind = DIMENSION_COUNT; kind <= DIMENSION_VALUES; kind++) {
        for (int id = 0; id < spec->step_count && found.count < MOST_DIMENSIONS; id++) {
            const Step *step = spec->steps[id];
            bool is_new = is_dimension(spec, step, kind);
            for (int i = 0; is_new && i < found.count; i++)
                is_new = strcmp(found.each[i].symbol, step_symbol(spec, step)) != 0;
            if (!is_new)
                continue;
            const char *symbol = step_symbol(spec, step);
            const char *suffix = kind == DIMENSION_VALUES ? "<" : "";
            char *setting =
                step->hidden ? formatted("|%s|", symbol) : formatted("%s%s", symbol, suffix);
            found.each[found.count++] = (Dimension){.kind = kind,
                                                    .symbol = symbol,
                                                    .setting = lasting(setting),
                                                    .least = MAX(step->least, 1),
                                                    .most = step->most};
        }
    }
    return found;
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
