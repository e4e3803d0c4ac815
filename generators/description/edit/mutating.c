/* Makes a new input out of an old one: by a few edits from one table, or by one small step. */
#include "generators/description/edit/edits.h"
#include "generators/description/make/boundaries.h"

static void change_count(Mutating *mutating) {
    Editing *editing = &mutating->editing;
    if (editing->count_count == 0)
        return;
    Count count = editing->counts[any_of(mutating, editing->count_count)];
    int64_t length = count.node->value;
    if (length <= MAX(count.node->low, 1) || length > MOST_POSITIONS ||
        random_one_in(mutating->random, 2)) {
        count.node->value = fitted((Wide)length + random_magnitude(mutating->random, 1, 3));
        return;
    }
    bool *kept = reallocate(NULL, (size_t)length, sizeof *kept);
    memset(kept, true, (size_t)length);
    kept[any_of(mutating, (size_t)length)] = false;
    remove_positions(editing, count, kept, true);
    free(kept);
}

/* Supplies a value that an edit has made room for. It is close to an existing value of the same
 * name, or a random low one if the range is narrow or the name has no values. */
static int64_t decide_alike(const Step *step, int64_t low, int64_t high, void *context) {
    Mutating *mutating = context;
    const Column *column = &mutating->editing.columns[step->id];
    if (column->count == 0 || (Wide)high - low < 30)
        return random_between(mutating->random, low, moved(low, 30, low, high));
    int64_t alike = any_node(mutating, column)->value;
    return moved(alike, near_miss(mutating->random), low, high);
}

static int by_value(const void *a, const void *b) {
    int64_t first = ((const Node *)a)->value, second = ((const Node *)b)->value;
    return (first > second) - (first < second);
}

static int by_falling_value(const void *a, const void *b) {
    return by_value(b, a);
}

static void restore_sorted_rows(const Editing *editing) {
    for (const Row *row = editing->rows; row && row < editing->rows + editing->row_count; row++)
        if (row->step->rules & RULE_SORTED && row->node->value > 1)
            qsort(row->node->children, (size_t)row->node->value, sizeof(Node),
                  row->step->rules & RULE_DESCENDING ? by_falling_value : by_value);
}

/* The edited input, or NULL if it is not valid or is the same as before. */
static char *finish_if_changed(Mutating *mutating, const char *before) {
    restore_sorted_rows(&mutating->editing);
    mutating->editing.decide = decide_alike;
    mutating->editing.context = mutating;
    char *edited = editing_finish(&mutating->editing, &(Document){0});
    if (edited && strcmp(edited, before) != 0)
        return edited;
    free(edited);
    return NULL;
}

static Edit *any_edit(Random *random) {
    static const struct {
        Edit *edit;
        int weight;
    } edits[] = {{redraw_one, 3},
                 {move_to_hint, 3},
                 {combine_two, 2},
                 {combine_exactly, 2},
                 {total_some, 2},
                 {total_one_of_each_row, 4},
                 {magnify, 1},
                 {align_points, 2},
                 {make_majority, 3},
                 {make_progression, 1},
                 {exchange_two, 1},
                 {copy_round, 1},
                 {rearrange_stretch, 1},
                 {rename_values, 1},
                 {copy_row, 3},
                 {move_line, 2},
                 {overlay_row, 2},
                 {plant_word, 1},
                 {put_point_on_circle, 2}};
    int total = 0;
    for (size_t i = 0; i < COUNT_OF(edits); i++)
        total += edits[i].weight;
    size_t chosen = 0;
    for (int left = random_below(random, total); left >= edits[chosen].weight; chosen++)
        left -= edits[chosen].weight;
    return edits[chosen].edit;
}

char *spec_mutate(const Spec *spec, const char *input, const SpecHints *hints, Random *random) {
    enum { TRIES = 8, COUNT_CHANGES_EVERY = 6 };
    for (int try = 0; try < TRIES; try++) {
        Mutating mutating = {.hints = hints, .random = random};
        editing_open(&mutating.editing, spec, input);
        /* Removing a position needs a valid tree, so it is not mixed with other edits. */
        if (random_one_in(random, COUNT_CHANGES_EVERY))
            change_count(&mutating);
        else
            for (int left = random_one_in(random, 3) ? 2 + random_below(random, 3) : 1; left > 0;
                 left--)
                any_edit(random)(&mutating);
        char *related = finish_if_changed(&mutating, input);
        if (related)
            return related;
    }
    return NULL;
}

/* ---- Small changes, for hill climbing */

/* Draws a new value for the column. It is an end of the range or that end's neighbour (in case a
 * condition forbids the end), a uniform value, one of the lowest few values, the neighbour of a
 * value in the column, or about half, twice or the same as any number of the input. */
static int64_t nudged(Mutating *mutating, const Column *column) {
    Random *random = mutating->random;
    const Step *step = step_of(mutating, column);
    Wide other = any_number(mutating);
    switch (random_below(random, 9)) {
    case 0:
    case 1:
        return fitted((Wide)step->most - random_one_in(random, 3));
    case 2:
        return fitted((Wide)step->least + random_one_in(random, 3));
    case 3:
        return random_between(random, step->least, step->most);
    case 4:
        return fitted(other / 2 + near_miss(random));
    case 5:
        return fitted(other * 2 + near_miss(random));
    case 6:
        return fitted((Wide)any_node(mutating, column)->value +
                      (random_one_in(random, 2) ? 1 : -1));
    case 7:
        return fitted((Wide)step->least + (Wide)any_of(mutating, column->count));
    default:
        return fitted(other + near_miss(random));
    }
}

static void nudge_values(Mutating *mutating) {
    const Column *column = any_column(mutating, 1, true);
    if (!column) {
        redraw_one(mutating);
        return;
    }
    int64_t value = nudged(mutating, column);
    bool moves_all = random_one_in(mutating->random, 4);
    any_node(mutating, column)->value = value;
    for (size_t i = 0; moves_all && i < column->count; i++)
        column->nodes[i]->value = value;
}

char *spec_nudge(const Spec *spec, const char *input, Random *random) {
    enum { TRIES = 8 };
    char *nudged_input = NULL;
    for (int try = 0; !nudged_input && try < TRIES; try++) {
        Mutating mutating = {.random = random};
        editing_open(&mutating.editing, spec, input);
        static Edit *const edits[] = {nudge_values, nudge_values, nudge_values, nudge_values,
                                      nudge_values, change_count, copy_round,   exchange_two};
        edits[random_below(random, COUNT_OF(edits))](&mutating);
        nudged_input = finish_if_changed(&mutating, input);
    }
    return nudged_input;
}

char *spec_plant(const Spec *spec, const char *input, int64_t number, Random *random) {
    Mutating mutating = {.random = random};
    editing_open(&mutating.editing, spec, input);
    number = random_one_in(random, 4) ? -number : number;
    Node *chosen = NULL;
    int64_t value = 0;
    for (int id = 0, seen = 0; id < spec->step_count; id++) {
        const Step *step = spec->steps[id];
        const Column *column = &mutating.editing.columns[id];
        int64_t own = number < step->least ? -number : number;
        if (column->count && step->kind == STEP_NUMBER && !step->is_count && own >= step->least &&
            own <= step->most && random_one_in(random, ++seen)) {
            chosen = any_node(&mutating, column);
            value = own;
        }
    }
    if (!chosen) {
        editing_close(&mutating.editing);
        return NULL;
    }
    chosen->value = value;
    restore_sorted_rows(&mutating.editing);
    return editing_finish(&mutating.editing, &(Document){0});
}
