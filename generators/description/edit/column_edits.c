/* Edits of all the values that one name has in an input. */
#include "generators/description/edit/edits.h"
#include "generators/description/make/boundaries.h"

void make_majority(Mutating *mutating) {
    const Column *column = any_column(mutating, 2, false);
    if (!column)
        return;
    int64_t value = any_node(mutating, column)->value,
            wanted = (int64_t)column->count / 2 + random_below(mutating->random, 2);
    wanted = random_one_in(mutating->random, 3)
                 ? (int64_t)column->count - random_below(mutating->random, 2)
                 : wanted;
    for (size_t i = 0; i < column->count; i++) {
        bool joins = random_between(mutating->random, 1, (int64_t)(column->count - i)) <= wanted;
        Node *node = column->nodes[i];
        node->value = joins ? value : fitted((Wide)node->value + (node->value == value));
        wanted -= joins;
    }
}

void make_progression(Mutating *mutating) {
    const Column *column = any_column(mutating, 2, false);
    if (!column)
        return;
    size_t first = random_one_in(mutating->random, 2) ? 0 : any_of(mutating, column->count);
    size_t end = random_one_in(mutating->random, 2)
                     ? column->count
                     : first + 1 + any_of(mutating, column->count - first);
    Wide step = random_one_in(mutating->random, 4) ? any_number(mutating)
                                                   : random_between(mutating->random, -2, 3);
    bool doubles = random_one_in(mutating->random, 6);
    for (size_t i = first + 1; i < end; i++)
        column->nodes[i]->value =
            fitted(column->nodes[i - 1]->value + (doubles ? column->nodes[i - 1]->value : step));
}

void exchange_two(Mutating *mutating) {
    const Column *column = any_column(mutating, 2, false);
    if (!column)
        return;
    Node *a = any_node(mutating, column), *b = any_node(mutating, column);
    int64_t kept = a->value;
    a->value = b->value;
    b->value = kept;
}

/* In every name that has as many values: a whole round is copied, or goes on from another's end. */
void copy_round(Mutating *mutating) {
    const Editing *editing = &mutating->editing;
    const Column *chosen = any_column(mutating, 2, false);
    size_t from = chosen ? any_of(mutating, chosen->count) : 0,
           to = chosen ? any_of(mutating, chosen->count) : 0;
    bool chains = random_one_in(mutating->random, 3);
    for (const Column *column = editing->columns;
         chosen && column < editing->columns + editing->spec->step_count; column++) {
        if (column->count != chosen->count || step_of(mutating, column)->is_count)
            continue;
        if (!chains)
            column->nodes[to]->value = column->nodes[from]->value;
        else if (column == chosen && column[1].count == column->count)
            column->nodes[to]->value =
                fitted((Wide)column[1].nodes[from]->value + near_miss(mutating->random));
    }
}

/* A stretch of them is shuffled, sorted, reversed, or made to repeat its start. */
void rearrange_stretch(Mutating *mutating) {
    const Column *column = any_column(mutating, 2, false);
    if (!column)
        return;
    Random *random = mutating->random;
    int64_t all = (int64_t)column->count, count = all + 1 - random_magnitude(random, 1, all - 1);
    Node **nodes = column->nodes + random_between(random, 0, all - count);
    int64_t *values = reallocate(NULL, (size_t)count, sizeof *values);
    int64_t period = random_magnitude(random, 1, count);
    int way = random_below(random, 4);
    for (int64_t i = 0; i < count; i++)
        values[i] = nodes[way == 2 ? count - 1 - i : way == 3 ? i % period : i]->value;
    if (way == 0)
        random_shuffle(random, values, (size_t)count, sizeof *values);
    if (way == 1)
        sort_values(values, count);
    for (int64_t i = 0; i < count; i++)
        nodes[i]->value = values[i];
    free(values);
}

/* Two values change names everywhere, or one becomes the other. Most of a structure is kept. */
void rename_values(Mutating *mutating) {
    const Column *column = any_column(mutating, 2, false);
    if (!column)
        return;
    int64_t a = any_node(mutating, column)->value, b = any_node(mutating, column)->value;
    b = random_one_in(mutating->random, 3) ? fitted((Wide)b + near_miss(mutating->random)) : b;
    bool exchanges = random_one_in(mutating->random, 2);
    for (size_t i = 0; i < column->count; i++) {
        int64_t *value = &column->nodes[i]->value;
        *value = *value == a ? b : *value == b && exchanges ? a : *value;
    }
}
