/* Edits that relate some of an input's numbers to others. */
#include "generators/description/edit/edits.h"
#include "generators/description/make/boundaries.h"

static void set_any_number(Mutating *mutating, Wide value) {
    const Column *column = any_column(mutating, 1, true);
    value += near_miss(mutating->random);
    if (column)
        any_node(mutating, column)->value = fitted(value);
}

void redraw_one(Mutating *mutating) {
    const Column *column = any_column(mutating, 1, false);
    if (!column)
        return;
    Random *random = mutating->random;
    const Step *step = step_of(mutating, column);
    Node *node = any_node(mutating, column);
    int way = step->kind == STEP_NUMBER ? random_below(random, 6) : -1;
    int64_t letters = step->alphabet ? (int64_t)strlen(step->alphabet) : step->word_count;
    int64_t nudge = random_magnitude(random, 1, 10);
    if (way < 0)
        node->value = random_between(random, 0, letters - 1);
    else if (way <= 2)
        node->value = fitted((Wide)node->value + (random_one_in(random, 2) ? nudge : -nudge));
    else if (way == 3)
        node->value = random_one_in(random, 2) ? step->least : step->most;
    else
        node->value = boundary_number(random, step->least, step->most, mutating->hints);
}

/* Picks a constant from the programs' sources, and moves the nearest value of a column onto it or
 * next to it. The change is small, so an input with a rare answer often keeps that answer, and now
 * lies on a boundary that the program tests. */
void move_to_hint(Mutating *mutating) {
    const Column *column = any_column(mutating, 1, true);
    const SpecHints *hints = mutating->hints;
    if (!column || !hints || hints->number_count == 0)
        return;
    Wide hint = hints->numbers[random_below(mutating->random, hints->number_count)];
    Node *nearest = column->nodes[0];
    for (size_t i = 0; i < column->count; i++) {
        Wide own = column->nodes[i]->value - hint, least = nearest->value - hint;
        nearest = MAX(own, -own) < MAX(least, -least) ? column->nodes[i] : nearest;
    }
    nearest->value = fitted(hint + near_miss(mutating->random));
}

/* Sets one number to about the sum or the product of two others. If the result would be above its
 * range, those two are first redrawn smaller. */
void combine_exactly(Mutating *mutating) {
    enum { TRIES = 8 };
    Random *random = mutating->random;
    const Column *column = any_column(mutating, 1, true);
    Node *nodes[3] = {column ? any_node(mutating, column) : NULL};
    for (int found = 1, try = 0; column && found < 3 && try < TRIES; try++) {
        nodes[found] = any_node(mutating, any_column(mutating, 1, true));
        if (nodes[found] == nodes[0] || (found == 2 && nodes[2] == nodes[1]))
            nodes[found] = NULL;
        else
            found++;
    }
    if (!nodes[2])
        return;
    int64_t most = MAX(step_of(mutating, column)->most, 2), *a = &nodes[1]->value,
            *b = &nodes[2]->value;
    bool multiplies = random_one_in(random, 3);
    if ((multiplies ? (Wide)*a * *b : (Wide)*a + *b) > most) {
        *a = (multiplies ? random_magnitude : random_between)(random, 1, most - 1);
        *b = random_between(random, 1, multiplies ? most / *a : most - *a);
    }
    nodes[0]->value = fitted((multiplies ? (Wide)*a * *b : (Wide)*a + *b) + near_miss(random));
}

/* Sets one number to about the result of a random formula of other numbers in the input. */
void combine_two(Mutating *mutating) {
    Wide a = any_number(mutating), b = any_number(mutating),
         small = random_between(mutating->random, 2, 5);
    Wide c = any_number(mutating), multiple = random_magnitude(mutating->random, 1, 1000000);
    const Wide results[] = {a,
                            a,
                            -a,
                            a + b,
                            a + b,
                            a - b,
                            a - b,
                            a * b,
                            a * b,
                            b ? a / b : a,
                            a ^ b,
                            a + b - c,
                            (a + b) / 2,
                            a * small,
                            a / small,
                            a * multiple,
                            fitted(a * b) + c,
                            b ? a - a % b : a,
                            fitted(a * b) / (c ? c : 1)};
    set_any_number(mutating, results[any_of(mutating, COUNT_OF(results))]);
}

/* Sets one number to about the total of some values of one name: all of them, a stretch, the least
 * or greatest few, or a random few. Sometimes it takes their product, their mean or a multiple
 * instead. */
void total_some(Mutating *mutating) {
    const Column *column = any_column(mutating, 2, true);
    if (!column)
        return;
    int64_t count = (int64_t)column->count,
            *values = reallocate(NULL, column->count, sizeof *values);
    for (int64_t i = 0; i < count; i++)
        values[i] = column->nodes[i]->value;
    int order = random_below(mutating->random, 4);
    if (order == 1)
        sort_values(values, count);
    if (order == 2)
        random_shuffle(mutating->random, values, column->count, sizeof *values);
    int64_t taken =
        random_one_in(mutating->random, 4) ? count : random_between(mutating->random, 1, count);
    int64_t first = order == 3 || random_one_in(mutating->random, 3)
                        ? random_between(mutating->random, 0, count - taken)
                        : 0;
    first = order == 1 && first ? count - taken : first;
    bool multiplies = random_one_in(mutating->random, 8);
    Wide total = multiplies;
    for (int64_t i = first; i < first + taken; i++)
        total = multiplies ? fitted(total * values[i]) : total + values[i];
    int scaling = random_below(mutating->random, 10);
    if (scaling == 0)
        total /= MAX(taken, 1);
    else if (scaling == 1)
        total *= random_between(mutating->random, 2, 9);
    set_any_number(mutating, total);
    free(values);
}

/* A name that holds totals usually has the widest range, so this picks a few random columns and
 * takes the one with the highest upper bound. */
static const Column *column_for_total(Mutating *mutating) {
    enum { COMPARED = 3 };
    const Column *widest = any_column(mutating, 1, true);
    for (int i = 1; widest && i < COMPARED; i++) {
        const Column *other = any_column(mutating, 1, true);
        if (step_of(mutating, other)->most > step_of(mutating, widest)->most)
            widest = other;
    }
    return widest;
}

static bool has_node(const Row *row, const Node *node) {
    for (int64_t i = 0; i < row->node->value; i++)
        if (&row->node->children[i] == node)
            return true;
    return false;
}

/* Sets one number to the sum or the product of one value from each array. Those values are often
 * redrawn first, which tends to make them large. A value that would push the result above its range
 * is redrawn smaller. */
void total_one_of_each_row(Mutating *mutating) {
    enum { MOST_ROWS = 6 };
    const Editing *editing = &mutating->editing;
    Random *random = mutating->random;
    const Column *column = column_for_total(mutating);
    if (!column || editing->row_count < 2 || editing->row_count > MOST_ROWS)
        return;
    Node *result = any_node(mutating, column);
    Wide most = step_of(mutating, column)->most;
    bool multiplies = random_one_in(random, 2), draws_anew = !random_one_in(random, 3);
    Wide total = multiplies ? 1 : 0;
    size_t first = any_of(mutating, editing->row_count);
    for (size_t i = 0; i < editing->row_count; i++) {
        const Row *row = &editing->rows[(first + i) % editing->row_count];
        if (row->step->kind != STEP_NUMBER || row->node->value == 0 || has_node(row, result))
            continue;
        int64_t *value = &row->node->children[any_of(mutating, (size_t)row->node->value)].value;
        Wide room = multiplies ? most / MAX(total, 1) : most - total;
        int64_t highest = fitted(MAX(row->step->least, MIN(room, row->step->most)));
        if (draws_anew || *value > highest)
            *value = random_between(random, row->step->least, highest);
        total = fitted(multiplies ? total * *value : total + *value);
    }
    result->value = fitted(random_one_in(random, 2) ? total : total + near_miss(random));
}

/* Multiplies many numbers by one factor, or adds one amount to them. This keeps their relations, at
 * a size where precision and overflow matter. */
void magnify(Mutating *mutating) {
    const Editing *editing = &mutating->editing;
    const Column *one = any_column(mutating, 1, true);
    if (!one)
        return;
    const Column *column =
        random_one_in(mutating->random, 2) ? one : &editing->columns[editing->spec->step_count];
    Wide largest = 1, most = step_of(mutating, one)->most;
    for (size_t i = 0; i < column->count; i++)
        largest = MAX(largest, MAX(column->nodes[i]->value, -(Wide)column->nodes[i]->value));
    bool shifts = random_one_in(mutating->random, 3);
    int64_t room = fitted(MAX(shifts ? most - largest : most / largest, 1));
    Wide by = random_one_in(mutating->random, 2)
                  ? room
                  : boundary_number(mutating->random, 1, room, mutating->hints);
    for (size_t i = 0; i < column->count; i++)
        column->nodes[i]->value =
            fitted(shifts ? column->nodes[i]->value + by : column->nodes[i]->value * by);
}
