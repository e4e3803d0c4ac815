/* The one table of edits. Most relate an input's values to each other as chance never would: one is
 * the total of others, three points are on a line, a word is another one reversed. */
#include "generators/description/edit/editing.h"
#include "generators/description/make/boundaries.h"

typedef struct {
    Editing editing;
    const SpecHints *hints;
    Random *random;
} Mutating;

typedef void Edit(Mutating *mutating);

static int64_t fitted(Wide value) {
    return (int64_t)MAX(INT64_MIN, MIN(value, INT64_MAX));
}

static size_t any_of(Mutating *mutating, size_t count) {
    return (size_t)random_between(mutating->random, 0, (int64_t)count - 1);
}

/* Each name is as likely, however many values it has. NULL if none has `fewest`. */
static const Column *any_column(Mutating *mutating, size_t fewest, bool only_numbers) {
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

static const Step *step_of(const Mutating *mutating, const Column *column) {
    return mutating->editing.spec->steps[column - mutating->editing.columns];
}

static Node *any_node(Mutating *mutating, const Column *column) {
    return column->nodes[any_of(mutating, column->count)];
}

/* A count is one of the numbers that others may be related to. */
static Wide any_number(Mutating *mutating) {
    const Editing *editing = &mutating->editing;
    const Column *column = any_column(mutating, 1, true);
    if (editing->count_count && (!column || random_one_in(mutating->random, 5)))
        return editing->counts[any_of(mutating, editing->count_count)].node->value;
    return column ? any_node(mutating, column)->value : 1;
}

static void set_any_number(Mutating *mutating, Wide value) {
    const Column *column = any_column(mutating, 1, true);
    value += near_miss(mutating->random);
    if (column)
        any_node(mutating, column)->value = fitted(value);
}

/* ---- Numbers */

static void redraw_one(Mutating *mutating) {
    const Column *column = any_column(mutating, 1, false);
    if (!column)
        return;
    Random *random = mutating->random;
    const Step *step = step_of(mutating, column);
    Node *node = any_node(mutating, column);
    int way = step->kind == STEP_NUMBER ? random_below(random, 6) : -1;
    int64_t letters = step->alphabet ? (int64_t)strlen(step->alphabet) : step->word_count;
    int64_t nudge = random_magnitude(random, 1, 10);
    node->value = way < 0 ? random_between(random, 0, letters - 1)
                  : way <= 2
                      ? fitted((Wide)node->value + (random_one_in(random, 2) ? nudge : -nudge))
                  : way == 3 ? (random_one_in(random, 2) ? step->least : step->most)
                             : boundary_number(random, step->least, step->most, mutating->hints);
}

/* The value that is nearest to a number of the programs' own becomes that number. So an input with
 * a rare answer often keeps it, and now lies on the edge of what the program tests for. */
static void move_to_hint(Mutating *mutating) {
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

/* Two of the input's numbers give a third. They are first brought down, if it would not fit. */
static void combine_exactly(Mutating *mutating) {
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

static void combine_two(Mutating *mutating) {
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

/* The total of all of a name's values, of the first, least or greatest few, or of any few. */
static void total_some(Mutating *mutating) {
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
    total = scaling == 0   ? total / MAX(taken, 1)
            : scaling == 1 ? total * random_between(mutating->random, 2, 9)
                           : total;
    set_any_number(mutating, total);
    free(values);
}

/* Keeps the relations among the numbers, at a size where precision and overflow matter. */
static void magnify(Mutating *mutating) {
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

/* Takes neighbouring numbers for points, and puts the third on the line of two others, at a right
 * angle to it, or at a whole distance from the first. */
static void align_points(Mutating *mutating) {
    static const int64_t triples[][2] = {{3, 4}, {4, 3}, {5, 12}, {-4, 3}, {8, -15},
                                         {0, 1}, {1, 0}, {1, 1},  {1, -1}};
    const Column *all = &mutating->editing.columns[mutating->editing.spec->step_count];
    size_t stride = random_one_in(mutating->random, 4) ? 3 : 2, skipped = any_of(mutating, 2);
    if (all->count < 2 * stride + skipped)
        return;
    Node **points[3];
    size_t count = (all->count - skipped) / stride, place = any_of(mutating, count);
    for (int i = 0; i < 3; i++, place += 1 + any_of(mutating, MAX(count / 3, 1)))
        points[i] = all->nodes + all->count - skipped - stride * (1 + place % count);
    Wide dx = (Wide)points[1][0]->value - points[0][0]->value,
         dy = (Wide)points[1][1]->value - points[0][1]->value;
    const int64_t *triple = triples[any_of(mutating, COUNT_OF(triples))];
    int drawn = random_below(mutating->random, 6), way = MAX(drawn - 2, 0);
    Wide times = random_between(mutating->random, way == 3 ? 1 : -2, 3),
         miss = near_miss(mutating->random);
    if (way == 0 && MAX(dx, -dx) > 100) { /* between the two, where it is sure to be in range */
        times = random_between(mutating->random, 2, 9);
        points[1][0]->value = fitted(points[0][0]->value + (dx /= times));
        points[1][1]->value = fitted(points[0][1]->value + (dy /= times));
    }
    Wide steps[][2] = {{dx * times, dy * times},
                       {dx + miss, dy + miss},
                       {-dy, dx},
                       {triple[0] * times, triple[1] * times}};
    for (int axis = 0; axis < 2; axis++)
        points[2][axis]->value =
            fitted(points[0][axis]->value + steps[way][axis] + (way != 1 && axis ? miss : 0));
}

/* ---- All of a name's values */

static void make_majority(Mutating *mutating) {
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

static void make_progression(Mutating *mutating) {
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

static void exchange_two(Mutating *mutating) {
    const Column *column = any_column(mutating, 2, false);
    if (!column)
        return;
    Node *a = any_node(mutating, column), *b = any_node(mutating, column);
    int64_t kept = a->value;
    a->value = b->value;
    b->value = kept;
}

/* In every name that has as many values: a whole round is copied, or goes on from another's end. */
static void copy_round(Mutating *mutating) {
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
static void rearrange_stretch(Mutating *mutating) {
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
static void rename_values(Mutating *mutating) {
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

/* ---- Words and arrays */

static Row *any_row(Mutating *mutating) {
    Editing *editing = &mutating->editing;
    return editing->row_count ? &editing->rows[any_of(mutating, editing->row_count)] : NULL;
}

/* -1 if the step has it in neither letter case. */
static int64_t position_of(const Step *step, char character) {
    const char *found = strchr(step->alphabet, character);
    found = found || !is_letter(character) ? found : strchr(step->alphabet, character ^ 0x20);
    return found && *found ? found - step->alphabet : -1;
}

/* What a value of one step is in another; -1 for a letter that the other lacks. */
static int64_t value_for(const Step *to, const Step *from, int64_t value) {
    return to->alphabet && value >= 0 && value < (int64_t)strlen(from->alphabet)
               ? position_of(to, from->alphabet[value])
               : value;
}

/* The row's count follows where it can. Otherwise the writer cuts the row or fills it up. */
static void set_row(Mutating *mutating, Row *row, const int64_t *values, int64_t count) {
    Node *cells =
        arena_allocate(&mutating->editing.document.arena, (size_t)count + 1, sizeof(Node));
    for (int64_t i = 0; i < count; i++)
        cells[i].value = values[i];
    *row->node = (Node){.value = count, .children = cells};
    if (row->length)
        row->length->value = count;
}

/* Returns the new length, which is at most one more than twice the old. */
static int64_t transform(Mutating *mutating, int64_t *values, int64_t count, const Step *step) {
    int64_t *old = duplicate(values, (size_t)count, sizeof *values);
    int64_t at = random_between(mutating->random, 0, count - 1),
            other = random_between(mutating->random, 0, count - 1);
    enum {
        SAME,
        REVERSED,
        ROTATED,
        PREFIX,
        SUFFIX,
        DOUBLED,
        MIRRORED,
        ONE_MORE,
        ONE_FEWER,
        SHIFTED,
        SWAPPED,
        SHUFFLED,
        SORTED,
        WAYS
    };
    int way = random_below(mutating->random, WAYS + PREFIX) % WAYS; /* the first matter most */
    int64_t length = way == PREFIX      ? at + 1
                     : way == SUFFIX    ? count - at
                     : way == DOUBLED   ? count + at + 1
                     : way == ONE_MORE  ? count + 1
                     : way == ONE_FEWER ? count - 1
                                        : count;
    for (int64_t i = 0; i < length; i++) {
        int64_t from = way == REVERSED                   ? count - 1 - i
                       : way == ROTATED || way == SUFFIX ? i + at
                       : way == MIRRORED                 ? MIN(i, count - 1 - i)
                       : way == ONE_FEWER                ? i + (i >= at)
                       : way == ONE_MORE                 ? (i == at + 1 ? other : i - (i > at))
                       : way == SWAPPED                  ? (i == at       ? at + 1
                                                            : i == at + 1 ? at
                                                                          : i)
                                                         : i;
        values[i] = old[from % count];
    }
    Wide shift = random_between(mutating->random, 1, step->alphabet ? step->most : 3);
    for (int64_t i = 0; way == SHIFTED && i < length; i++)
        values[i] =
            fitted(step->alphabet ? (values[i] + shift) % (step->most + 1) : values[i] + shift);
    if (way == SHUFFLED)
        random_shuffle(mutating->random, values, (size_t)count, sizeof *values);
    if (way == SORTED)
        sort_values(values, count);
    free(old);
    return length;
}

static void copy_row(Mutating *mutating) {
    Row *to = any_row(mutating), *from = any_row(mutating);
    from = from == to ? any_row(mutating) : from; /* two rows are related more often than one */
    if (!to || from->step->kind != to->step->kind || from->node->value == 0)
        return;
    int64_t count = from->node->value,
            *values = reallocate(NULL, 2 * (size_t)count + 1, sizeof *values);
    for (int64_t i = 0; i < count; i++) {
        int64_t value = value_for(to->step, from->step, from->node->children[i].value);
        values[i] = to->step->alphabet && value < 0
                        ? random_between(mutating->random, 0, to->step->most)
                        : value;
    }
    set_row(mutating, to, values, transform(mutating, values, count, to->step));
    free(values);
}

/* Two rows of one name, or two of the columns that its rows make, change places; or one is copied.
 */
static void move_line(Mutating *mutating) {
    Editing *editing = &mutating->editing;
    const Row *first = any_row(mutating), *second = any_row(mutating);
    if (!first || first->node->value == 0)
        return;
    bool of_columns = random_one_in(mutating->random, 2),
         copies = random_one_in(mutating->random, 2);
    int64_t from = random_between(mutating->random, 0, first->node->value - 1);
    int64_t to = random_between(mutating->random, 0, first->node->value - 1);
    int64_t count =
        of_columns ? (int64_t)editing->row_count : MIN(first->node->value, second->node->value);
    for (int64_t i = 0; i < count; i++) {
        const Row *row = of_columns ? &editing->rows[i] : second;
        if (row->step != first->step || (of_columns && row->node->value <= MAX(from, to)))
            continue;
        Node *a = of_columns ? &row->node->children[from] : &first->node->children[i];
        Node *b = &row->node->children[of_columns ? to : i];
        int64_t kept = b->value;
        b->value = a->value;
        a->value = copies ? a->value : kept;
    }
}

/* One row, or a part of it, is laid over another at some place. */
static void overlay_row(Mutating *mutating) {
    const Row *to = any_row(mutating), *from = any_row(mutating);
    if (!to || from->step->kind != to->step->kind || !from->node->value || !to->node->value)
        return;
    int64_t count = MIN(from->node->value, to->node->value);
    count = random_one_in(mutating->random, 3) ? random_between(mutating->random, 1, count) : count;
    const Node *cells =
        from->node->children + random_between(mutating->random, 0, from->node->value - count);
    Node *under = to->node->children + random_between(mutating->random, 0, to->node->value - count);
    for (int64_t i = 0; i < count; i++) {
        int64_t value = value_for(to->step, from->step, cells[i].value);
        under[i].value = to->step->alphabet && value < 0 ? under[i].value : value;
    }
}

/* A word from the programs' sources, as the whole of a row or at some place in it. */
static void plant_word(Mutating *mutating) {
    Row *row = any_row(mutating);
    const SpecHints *hints = mutating->hints;
    if (!row || !row->step->alphabet || !hints || hints->word_count == 0)
        return;
    const char *word = hints->words[random_below(mutating->random, hints->word_count)];
    int64_t length = (int64_t)strlen(word),
            kept = row->length && random_one_in(mutating->random, 3) ? 0 : row->node->value;
    int64_t at = random_between(mutating->random, 0, row->length ? kept : MAX(kept - length, 0));
    int64_t count = MAX(kept, at + length),
            *values = allocate_zeroed((size_t)count, sizeof *values);
    for (int64_t i = 0; i < count; i++) {
        int64_t planted = i >= at && i < at + length ? position_of(row->step, word[i - at]) : -1;
        values[i] = planted >= 0 ? planted : i < kept ? row->node->children[i].value : 0;
    }
    set_row(mutating, row, values, count);
    free(values);
}

/* ---- Counts */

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

/* A value that an edit has made room for is like one that is there. */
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

char *spec_mutate(const Spec *spec, const char *input, const SpecHints *hints, Random *random) {
    enum { TRIES = 8, COUNT_CHANGES_EVERY = 6 };
    static Edit *const edits[] = {redraw_one,    redraw_one,        redraw_one,       combine_two,
                                  combine_two,   combine_exactly,   combine_exactly,  total_some,
                                  total_some,    magnify,           align_points,     align_points,
                                  make_majority, make_majority,     make_progression, exchange_two,
                                  copy_round,    copy_row,          copy_row,         copy_row,
                                  plant_word,    make_majority,     move_to_hint,     move_to_hint,
                                  move_to_hint,  rearrange_stretch, rename_values,    move_line,
                                  move_line,     overlay_row,       overlay_row};
    for (int try = 0; try < TRIES; try++) {
        Mutating mutating = {.hints = hints, .random = random};
        editing_open(&mutating.editing, spec, input);
        /* Removing a position needs a valid tree, so it is not mixed with other edits. */
        if (random_one_in(random, COUNT_CHANGES_EVERY))
            change_count(&mutating);
        else
            for (int left = random_one_in(random, 3) ? 2 + random_below(random, 3) : 1; left > 0;
                 left--)
                edits[random_below(random, COUNT_OF(edits))](&mutating);
        char *related = finish_if_changed(&mutating, input);
        if (related)
            return related;
    }
    return NULL;
}

/* ---- Small steps, for a climb */

/* An end of the range or its neighbour, which a condition may prefer; any value; or about the half,
 * the double or the same as another. */
static int64_t nudged(Mutating *mutating, const Step *step) {
    Random *random = mutating->random;
    Wide other = any_number(mutating);
    switch (random_below(random, 7)) {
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
    int64_t value = nudged(mutating, step_of(mutating, column));
    bool moves_all = random_one_in(mutating->random, 4);
    any_node(mutating, column)->value = value;
    for (size_t i = 0; moves_all && i < column->count; i++)
        column->nodes[i]->value = value;
}

char *spec_nudge(const Spec *spec, const char *input, Random *random) {
    enum { TRIES = 8, COUNT_CHANGES_EVERY = 6 };
    char *nudged_input = NULL;
    for (int try = 0; !nudged_input && try < TRIES; try++) {
        Mutating mutating = {.random = random};
        editing_open(&mutating.editing, spec, input);
        (random_one_in(random, COUNT_CHANGES_EVERY) ? change_count : nudge_values)(&mutating);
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
