/* Picks one number of an input and sets it, for a caller that tries many values in one place. */
#include "generators/description/edit/editing.h"

enum { NARROWEST_WIDE_RANGE = 1000 };

bool is_wide(const Step *step) {
    return step->kind == STEP_NUMBER && !step->is_count && !step->edge_from && !step->hidden &&
           (Wide)step->most - step->least >= NARROWEST_WIDE_RANGE;
}

bool spec_has_wide_numbers(const Spec *spec) {
    for (int id = 0; id < spec->step_count; id++)
        if (is_wide(spec->steps[id]))
            return true;
    return false;
}

bool spec_pick_number(const Spec *spec, const char *input, Random *random, SpecNumber *number) {
    Editing editing;
    editing_open(&editing, spec, input);
    int seen = 0;
    for (int id = 0; id < spec->step_count; id++) {
        const Column *column = &editing.columns[id];
        if (column->count == 0 || !is_wide(spec->steps[id]) || !random_one_in(random, ++seen))
            continue;
        size_t index = (size_t)random_between(random, 0, (int64_t)column->count - 1);
        const Node *node = column->nodes[index];
        *number = (SpecNumber){.step = id,
                               .index = index,
                               .value = node->value,
                               .low = node->low,
                               .high = spec->steps[id]->most};
    }
    editing_close(&editing);
    return seen > 0;
}

char *spec_set_number(const Spec *spec, const char *input, SpecNumber number) {
    Editing editing;
    editing_open(&editing, spec, input);
    editing.columns[number.step].nodes[number.index]->value = number.value;
    return editing_finish(&editing, &(Document){0});
}
