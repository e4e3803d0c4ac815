/* Makes an input a little smaller in every way, so that it is no longer at the problem's limits. */
#include "generators/description/edit/editing.h"

#include <string.h>

static char *with_lower_numbers(const Spec *spec, const char *input) {
    enum { PARTS = 1000 };
    Editing editing;
    if (!editing_try_open(&editing, spec, input))
        return NULL;
    for (int id = 0; id < spec->step_count; id++) {
        const Column *column = &editing.columns[id];
        for (size_t i = 0; is_wide(spec->steps[id]) && i < column->count; i++) {
            Node *node = column->nodes[i];
            node->value = MAX(node->value - node->value / PARTS, node->low);
        }
    }
    return editing_finish(&editing, &(Document){0});
}

/* Removes the last position of the greatest count. The number of cases is left as it is, since the
 * last case may be the one that matters. */
static char *with_shorter_list(const Spec *spec, const char *input) {
    Editing editing;
    editing_open(&editing, spec, input);
    const Count *greatest = NULL;
    for (size_t i = 0; i < editing.count_count; i++) {
        const Count *count = &editing.counts[i];
        if (count->step != spec->case_count && count->node->value > MAX(count->node->low, 1) &&
            count->node->value <= MOST_POSITIONS &&
            (!greatest || count->node->value > greatest->node->value))
            greatest = count;
    }
    if (!greatest) {
        editing_close(&editing);
        return NULL;
    }
    size_t length = (size_t)greatest->node->value;
    bool *kept = reallocate(NULL, length, sizeof *kept);
    memset(kept, true, length);
    kept[length - 1] = false;
    remove_positions(&editing, *greatest, kept, true);
    free(kept);
    return editing_finish(&editing, &(Document){0});
}

char *spec_reduce(const Spec *spec, const char *input) {
    char *lower = with_lower_numbers(spec, input);
    char *shorter = lower ? with_shorter_list(spec, lower) : NULL;
    if (lower && !shorter && strcmp(lower, input) != 0)
        return lower;
    free(lower);
    return shorter;
}
