/* The edits that make a new input out of an old one. Most relate an input's values to each other as
 * chance never would: one is the total of others, three points are on a line, a word is another one
 * reversed. An edit that does not suit the input leaves it as it is. */
#pragma once

#include "generators/description/edit/editing.h"

typedef struct {
    Editing editing;
    const SpecHints *hints;
    Random *random;
} Mutating;

typedef void Edit(Mutating *mutating);

/* In number_edits.c. */
Edit redraw_one, move_to_hint, combine_exactly, combine_two, total_some, total_one_of_each_row,
    magnify;

/* In point_edits.c. */
Edit align_points, put_point_on_circle;

/* In column_edits.c. */
Edit make_majority, make_progression, exchange_two, copy_round, rearrange_stretch, rename_values;

/* In row_edits.c. */
Edit copy_row, move_line, overlay_row, plant_word;

/* The value, clamped to 64 bits. */
static inline int64_t fitted(Wide value) {
    return (int64_t)MAX(INT64_MIN, MIN(value, INT64_MAX));
}

static inline size_t any_of(Mutating *mutating, size_t count) {
    return (size_t)random_between(mutating->random, 0, (int64_t)count - 1);
}

/* Picks the column of a random name that is not a count and has at least `fewest` values. Every
 * such name is equally likely, however many values it has. Returns NULL if there is none. */
static inline const Column *any_column(Mutating *mutating, size_t fewest, bool only_numbers) {
    const Editing *editing = &mutating->editing;
    const Column *chosen = NULL;
    for (int id = 0, seen = 0; id < editing->spec->step_count; id++) {
        const Step *step = editing->spec->steps[id];
        if (editing->columns[id].count >= fewest && !step->is_count &&
            (step->kind == STEP_NUMBER || !only_numbers) && random_one_in(mutating->random, ++seen))
            chosen = &editing->columns[id];
    }
    return chosen;
}

static inline const Step *step_of(const Mutating *mutating, const Column *column) {
    return mutating->editing.spec->steps[column - mutating->editing.columns];
}

static inline Node *any_node(Mutating *mutating, const Column *column) {
    return column->nodes[any_of(mutating, column->count)];
}

/* Picks a random number of the input. Counts are included, since other numbers may be related to
 * them. */
static inline Wide any_number(Mutating *mutating) {
    const Editing *editing = &mutating->editing;
    const Column *column = any_column(mutating, 1, true);
    if (editing->count_count && (!column || random_one_in(mutating->random, 5)))
        return editing->counts[any_of(mutating, editing->count_count)].node->value;
    return column ? any_node(mutating, column)->value : 1;
}
