/* Edits of all the values that one name has in an input. */
#include "generators/description/edit/edits.h"
#include "generators/description/make/boundaries.h"

/* Makes one value fill about half of a column, or nearly all of it. */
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

/* Turns a stretch of a column into an arithmetic progression, or makes each value twice the one
 * before. */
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

/* Copies one round over another, in every name that has as many values as a random one. Or chains
 * two rounds, so that one starts about where the other ends, as with intervals. */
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

/* Shuffles, sorts or reverses a stretch of a column, or makes the stretch repeat its first few
 * values. */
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
    for (int64_t i = 0; i < count; i++) {
        int64_t from = i;
        if (way == 2)
            from = count - 1 - i;
        else if (way == 3)
            from = i % period;
        values[i] = nodes[from]->value;
    }
    if (way == 0)
        random_shuffle(random, values, (size_t)count, sizeof *values);
    if (way == 1)
        sort_values(values, count);
    for (int64_t i = 0; i < count; i++)
        nodes[i]->value = values[i];
    free(values);
}

/* Exchanges two values throughout a column, or replaces one by the other. This keeps most of the
 * input's structure. */
void rename_values(Mutating *mutating) {
    const Column *column = any_column(mutating, 2, false);
    if (!column)
        return;
    int64_t a = any_node(mutating, column)->value, b = any_node(mutating, column)->value;
    b = random_one_in(mutating->random, 3) ? fitted((Wide)b + near_miss(mutating->random)) : b;
    bool exchanges = random_one_in(mutating->random, 2);
    for (size_t i = 0; i < column->count; i++) {
        int64_t *value = &column->nodes[i]->value;
        if (*value == a)
            *value = b;
        else if (*value == b && exchanges)
            *value = a;
    }
}
