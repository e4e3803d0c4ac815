/* Makes a large input with the shape of a small one. A search can afford to find a shape on small
 * inputs, where runs are cheap. */
#include "generators/description/edit/editing.h"

typedef enum { TILED, STRETCHED, ONE_VALUE, WAYS } Way;

typedef struct {
    const Editing *editing;
    Way way;
    int64_t size, chosen;
    int64_t *made; /* by id: how many new values each step has been given */
} Enlarging;

static int64_t decide(const Step *step, int64_t low, int64_t high, void *context) {
    Enlarging *enlarging = context;
    const Column *column = &enlarging->editing->columns[step->id];
    int64_t count = (int64_t)column->count, index = enlarging->made[step->id]++ + count;
    if (count == 0)
        return low;
    int64_t from = enlarging->chosen;
    if (enlarging->way == TILED)
        from = index;
    else if (enlarging->way == STRETCHED)
        from = (int64_t)((Wide)index * count / enlarging->size);
    return clamped(column->nodes[from % count]->value, low, high);
}

char *spec_enlarge(const Spec *spec, const char *input, int64_t size, Random *random) {
    Editing editing;
    editing_open(&editing, spec, input);
    Way way = (Way)random_below(random, WAYS);
    int64_t chosen = random_between(random, 0, INT32_MAX);
    Enlarging enlarging = {.editing = &editing,
                           .way = way,
                           .size = MAX(size, 1),
                           .chosen = chosen,
                           .made = allocate_zeroed((size_t)spec->step_count, sizeof(int64_t))};
    for (size_t i = 0; i < editing.count_count; i++)
        editing.counts[i].node->value =
            editing.counts[i].step == spec->case_count && spec->counts ? 1 : size;
    editing.decide = decide;
    editing.context = &enlarging;
    editing.may_grow = true;
    char *large = editing_finish(&editing, &(Document){0});
    free(enlarging.made);
    return large;
}
