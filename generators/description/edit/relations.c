/* Edits that relate an input's values to each other as chance never would: one is the total of
 * others, three points are on a line, a word is another one reversed. */
#include "generators/description/edit/editing.h"
#include "generators/description/make/boundaries.h"

typedef struct {
    Editing editing;
    const SpecHints *hints;
    Random *random;
} Relating;

typedef void Edit(Relating *relating);

static int64_t fitted(Wide value) {
    return (int64_t)MAX(INT64_MIN, MIN(value, INT64_MAX));
}

static size_t any_of(Relating *relating, size_t count) {
    return (size_t)random_between(relating->random, 0, (int64_t)count - 1);
}

/* Each name is as likely, however many values it has. NULL if none has `fewest`. */
static const Column *any_column(Relating *relating, size_t fewest, bool only_numbers) {
    const Editing *editing = &relating->editing;
    const Column *chosen = NULL;
    for (int id = 0, seen = 0; id < editing->spec->step_count; id++) {
        const Step *step = editing->spec->steps[id];
        if (editing->columns[id].count >= fewest && !step->is_count &&
            (step->kind == STEP_NUMBER || !only_numbers) && random_one_in(relating->random, ++seen))
            chosen = &editing->columns[id];
    }
    return chosen;
}

static const Step *step_of(const Relating *relating, const Column *column) {
    return relating->editing.spec->steps[column - relating->editing.columns];
}

static Node *any_node(Relating *relating, const Column *column) {
    return column->nodes[any_of(relating, column->count)];
}

/* A count is one of the numbers that others may be related to. */
static Wide any_number(Relating *relating) {
    const Editing *editing = &relating->editing;
    const Column *column = any_column(relating, 1, true);
    if (editing->count_count && (!column || random_one_in(relating->random, 5)))
        return editing->counts[any_of(relating, editing->count_count)].node->value;
    return column ? any_node(relating, column)->value : 1;
}

static void set_any_number(Relating *relating, Wide value) {
    const Column *column = any_column(relating, 1, true);
    value += near_miss(relating->random);
    if (column)
        any_node(relating, column)->value = fitted(value);
}

/* ---- Numbers */

static void redraw_one(Relating *relating) {
    const Column *column = any_column(relating, 1, false);
    if (!column)
        return;
    Random *random = relating->random;
    const Step *step = step_of(relating, column);
    Node *node = any_node(relating, column);
    int way = step->kind == STEP_NUMBER ? random_below(random, 6) : -1;
    int64_t letters = step->alphabet ? (int64_t)strlen(step->alphabet) : step->word_count;
    int64_t nudge = random_magnitude(random, 1, 10);
    node->value = way < 0 ? random_between(random, 0, letters - 1)
                  : way <= 2
                      ? fitted((Wide)node->value + (random_one_in(random, 2) ? nudge : -nudge))
                  : way == 3 ? (random_one_in(random, 2) ? step->least : step->most)
                             : boundary_number(random, step->least, step->most, relating->hints);
}

/* The value that is nearest to a number of the programs' own becomes that number. So an input with
 * a rare answer often keeps it, and now lies on the edge of what the program tests for. */
static void move_to_hint(Relating *relating) {
    const Column *column = any_column(relating, 1, true);
    const SpecHints *hints = relating->hints;
    if (!column || !hints || hints->number_count == 0)
        return;
    Wide hint = hints->numbers[random_below(relating->random, hints->number_count)];
    Node *nearest = column->nodes[0];
    for (size_t i = 0; i < column->count; i++) {
        Wide own = column->nodes[i]->value - hint, least = nearest->value - hint;
        nearest = MAX(own, -own) < MAX(least, -least) ? column->nodes[i] : nearest;
    }
    nearest->value = fitted(hint + near_miss(relating->random));
}

/* Two of the input's numbers give a third. They are first brought down, if it would not fit. */
static void combine_exactly(Relating *relating) {
    enum { TRIES = 8 };
    Random *random = relating->random;
    const Column *column = any_column(relating, 1, true);
    Node *nodes[3] = {column ? any_node(relating, column) : NULL};
    for (int found = 1, try = 0; column && found < 3 && try < TRIES; try++) {
        nodes[found] = any_node(relating, any_column(relating, 1, true));
        if (nodes[found] == nodes[0] || (found == 2 && nodes[2] == nodes[1]))
            nodes[found] = NULL;
        else
            found++;
    }
    if (!nodes[2])
        return;
    int64_t most = MAX(step_of(relating, column)->most, 2), *a = &nodes[1]->value,
            *b = &nodes[2]->value;
    bool multiplies = random_one_in(random, 3);
    if ((multiplies ? (Wide)*a * *b : (Wide)*a + *b) > most) {
        *a = (multiplies ? random_magnitude : random_between)(random, 1, most - 1);
        *b = random_between(random, 1, multiplies ? most / *a : most - *a);
    }
    nodes[0]->value = fitted((multiplies ? (Wide)*a * *b : (Wide)*a + *b) + near_miss(random));
}

static void combine_two(Relating *relating) {
    Wide a = any_number(relating), b = any_number(relating),
         small = random_between(relating->random, 2, 5);
    Wide c = any_number(relating), multiple = random_magnitude(relating->random, 1, 1000000);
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
    set_any_number(relating, results[any_of(relating, COUNT_OF(results))]);
}

/* The total of all of a name's values, of the first, least or greatest few, or of any few. */
static void total_some(Relating *relating) {
    const Column *column = any_column(relating, 2, true);
    if (!column)
        return;
    int64_t count = (int64_t)column->count,
            *values = reallocate(NULL, column->count, sizeof *values);
    for (int64_t i = 0; i < count; i++)
        values[i] = column->nodes[i]->value;
    int order = random_below(relating->random, 4);
    if (order == 1)
        sort_values(values, count);
    if (order == 2)
        random_shuffle(relating->random, values, column->count, sizeof *values);
    int64_t taken =
        random_one_in(relating->random, 4) ? count : random_between(relating->random, 1, count);
    int64_t first = order == 3 || random_one_in(relating->random, 3)
                        ? random_between(relating->random, 0, count - taken)
                        : 0;
    first = order == 1 && first ? count - taken : first;
    bool multiplies = random_one_in(relating->random, 8);
    Wide total = multiplies;
    for (int64_t i = first; i < first + taken; i++)
        total = multiplies ? fitted(total * values[i]) : total + values[i];
    int scaling = random_below(relating->random, 10);
    total = scaling == 0   ? total / MAX(taken, 1)
            : scaling == 1 ? total * random_between(relating->random, 2, 9)
                           : total;
    set_any_number(relating, total);
    free(values);
}

/* Keeps the relations among the numbers, at a size where precision and overflow matter. */
static void magnify(Relating *relating) {
    const Editing *editing = &relating->editing;
    const Column *one = any_column(relating, 1, true);
    if (!one)
        return;
    const Column *column =
        random_one_in(relating->random, 2) ? one : &editing->columns[editing->spec->step_count];
    Wide largest = 1, most = step_of(relating, one)->most;
    for (size_t i = 0; i < column->count; i++)
        largest = MAX(largest, MAX(column->nodes[i]->value, -(Wide)column->nodes[i]->value));
    bool shifts = random_one_in(relating->random, 3);
    int64_t room = fitted(MAX(shifts ? most - largest : most / largest, 1));
    Wide by = random_one_in(relating->random, 2)
                  ? room
                  : boundary_number(relating->random, 1, room, relating->hints);
    for (size_t i = 0; i < column->count; i++)
        column->nodes[i]->value =
            fitted(shifts ? column->nodes[i]->value + by : column->nodes[i]->value * by);
}

/* Takes neighbouring numbers for points, and puts the third on the line of two others, at a right
 * angle to it, or at a whole distance from the first. */
static void align_points(Relating *relating) {
    static const int64_t triples[][2] = {{3, 4}, {4, 3}, {5, 12}, {-4, 3}, {8, -15},
                                         {0, 1}, {1, 0}, {1, 1},  {1, -1}};
    const Column *all = &relating->editing.columns[relating->editing.spec->step_count];
    size_t stride = random_one_in(relating->random, 4) ? 3 : 2, skipped = any_of(relating, 2);
    if (all->count < 2 * stride + skipped)
        return;
    Node **points[3];
    size_t count = (all->count - skipped) / stride, place = any_of(relating, count);
    for (int i = 0; i < 3; i++, place += 1 + any_of(relating, MAX(count / 3, 1)))
        points[i] = all->nodes + all->count - skipped - stride * (1 + place % count);
    Wide dx = (Wide)points[1][0]->value - points[0][0]->value,
         dy = (Wide)points[1][1]->value - points[0][1]->value;
    const int64_t *triple = triples[any_of(relating, COUNT_OF(triples))];
    int drawn = random_below(relating->random, 6), way = MAX(drawn - 2, 0);
    Wide times = random_between(relating->random, way == 3 ? 1 : -2, 3),
         miss = near_miss(relating->random);
    if (way == 0 && MAX(dx, -dx) > 100) { /* between the two, where it is sure to be in range */
        times = random_between(relating->random, 2, 9);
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

static void make_majority(Relating *relating) {
    const Column *column = any_column(relating, 2, false);
    if (!column)
        return;
    int64_t value = any_node(relating, column)->value,
            wanted = (int64_t)column->count / 2 + random_below(relating->random, 2);
    wanted = random_one_in(relating->random, 3)
                 ? (int64_t)column->count - random_below(relating->random, 2)
                 : wanted;
    for (size_t i = 0; i < column->count; i++) {
        bool joins = random_between(relating->random, 1, (int64_t)(column->count - i)) <= wanted;
        Node *node = column->nodes[i];
        node->value = joins ? value : fitted((Wide)node->value + (node->value == value));
        wanted -= joins;
    }
}

static void make_progression(Relating *relating) {
    const Column *column = any_column(relating, 2, false);
    if (!column)
        return;
    size_t first = random_one_in(relating->random, 2) ? 0 : any_of(relating, column->count);
    size_t end = random_one_in(relating->random, 2)
                     ? column->count
                     : first + 1 + any_of(relating, column->count - first);
    Wide step = random_one_in(relating->random, 4) ? any_number(relating)
                                                   : random_between(relating->random, -2, 3);
    bool doubles = random_one_in(relating->random, 6);
    for (size_t i = first + 1; i < end; i++)
        column->nodes[i]->value =
            fitted(column->nodes[i - 1]->value + (doubles ? column->nodes[i - 1]->value : step));
}

static void exchange_two(Relating *relating) {
    const Column *column = any_column(relating, 2, false);
    if (!column)
        return;
    Node *a = any_node(relating, column), *b = any_node(relating, column);
    int64_t kept = a->value;
    a->value = b->value;
    b->value = kept;
}

/* In every name that has as many values: a whole round is copied, or goes on from another's end. */
static void copy_round(Relating *relating) {
    const Editing *editing = &relating->editing;
    const Column *chosen = any_column(relating, 2, false);
    size_t from = chosen ? any_of(relating, chosen->count) : 0,
           to = chosen ? any_of(relating, chosen->count) : 0;
    bool chains = random_one_in(relating->random, 3);
    for (const Column *column = editing->columns;
         chosen && column < editing->columns + editing->spec->step_count; column++) {
        if (column->count != chosen->count || step_of(relating, column)->is_count)
            continue;
        if (!chains)
            column->nodes[to]->value = column->nodes[from]->value;
        else if (column == chosen && column[1].count == column->count)
            column->nodes[to]->value =
                fitted((Wide)column[1].nodes[from]->value + near_miss(relating->random));
    }
}

/* ---- Words and arrays */

static Row *any_row(Relating *relating) {
    Editing *editing = &relating->editing;
    return editing->row_count ? &editing->rows[any_of(relating, editing->row_count)] : NULL;
}

/* -1 if the step has it in neither letter case. */
static int64_t position_of(const Step *step, char character) {
    const char *found = strchr(step->alphabet, character);
    found = found || !is_letter(character) ? found : strchr(step->alphabet, character ^ 0x20);
    return found && *found ? found - step->alphabet : -1;
}

/* The row's count follows where it can. Otherwise the writer cuts the row or fills it up. */
static void set_row(Relating *relating, Row *row, const int64_t *values, int64_t count) {
    Node *cells =
        arena_allocate(&relating->editing.document.arena, (size_t)count + 1, sizeof(Node));
    for (int64_t i = 0; i < count; i++)
        cells[i].value = values[i];
    *row->node = (Node){.value = count, .children = cells};
    if (row->length)
        row->length->value = count;
}

/* Returns the new length, which is at most one more than twice the old. */
static int64_t transform(Relating *relating, int64_t *values, int64_t count, const Step *step) {
    int64_t *old = duplicate(values, (size_t)count, sizeof *values);
    int64_t at = random_between(relating->random, 0, count - 1),
            other = random_between(relating->random, 0, count - 1);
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
    int way = random_below(relating->random, WAYS + PREFIX) % WAYS; /* the first matter most */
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
    Wide shift = random_between(relating->random, 1, step->alphabet ? step->most : 3);
    for (int64_t i = 0; way == SHIFTED && i < length; i++)
        values[i] =
            fitted(step->alphabet ? (values[i] + shift) % (step->most + 1) : values[i] + shift);
    if (way == SHUFFLED)
        random_shuffle(relating->random, values, (size_t)count, sizeof *values);
    if (way == SORTED)
        sort_values(values, count);
    free(old);
    return length;
}

static void copy_row(Relating *relating) {
    Row *to = any_row(relating), *from = any_row(relating);
    from = from == to ? any_row(relating) : from; /* two rows are related more often than one */
    if (!to || from->step->kind != to->step->kind || from->node->value == 0)
        return;
    int64_t count = from->node->value,
            *values = reallocate(NULL, 2 * (size_t)count + 1, sizeof *values);
    for (int64_t i = 0; i < count; i++) {
        int64_t value = from->node->children[i].value;
        if (to->step->alphabet && value >= 0 && value < (int64_t)strlen(from->step->alphabet))
            value = position_of(to->step, from->step->alphabet[value]);
        values[i] = to->step->alphabet && value < 0
                        ? random_between(relating->random, 0, to->step->most)
                        : value;
    }
    set_row(relating, to, values, transform(relating, values, count, to->step));
    free(values);
}

/* A word from the programs' sources, as the whole of a row or at some place in it. */
static void plant_word(Relating *relating) {
    Row *row = any_row(relating);
    const SpecHints *hints = relating->hints;
    if (!row || !row->step->alphabet || !hints || hints->word_count == 0)
        return;
    const char *word = hints->words[random_below(relating->random, hints->word_count)];
    int64_t length = (int64_t)strlen(word),
            kept = row->length && random_one_in(relating->random, 3) ? 0 : row->node->value;
    int64_t at = random_between(relating->random, 0, row->length ? kept : MAX(kept - length, 0));
    int64_t count = MAX(kept, at + length),
            *values = allocate_zeroed((size_t)count, sizeof *values);
    for (int64_t i = 0; i < count; i++) {
        int64_t planted = i >= at && i < at + length ? position_of(row->step, word[i - at]) : -1;
        values[i] = planted >= 0 ? planted : i < kept ? row->node->children[i].value : 0;
    }
    set_row(relating, row, values, count);
    free(values);
}

/* ---- Counts */

static void change_count(Relating *relating) {
    Editing *editing = &relating->editing;
    if (editing->count_count == 0)
        return;
    Count count = editing->counts[any_of(relating, editing->count_count)];
    int64_t length = count.node->value;
    if (length <= MAX(count.node->low, 1) || length > MOST_POSITIONS ||
        random_one_in(relating->random, 2)) {
        count.node->value = fitted((Wide)length + random_magnitude(relating->random, 1, 3));
        return;
    }
    bool *kept = reallocate(NULL, (size_t)length, sizeof *kept);
    memset(kept, true, (size_t)length);
    kept[any_of(relating, (size_t)length)] = false;
    remove_positions(editing, count, kept, true);
    free(kept);
}

/* A value that an edit has made room for is like one that is there. */
static int64_t decide_alike(const Step *step, int64_t low, int64_t high, void *context) {
    Relating *relating = context;
    const Column *column = &relating->editing.columns[step->id];
    if (column->count == 0 || (Wide)high - low < 30)
        return random_between(relating->random, low, moved(low, 30, low, high));
    int64_t alike = any_node(relating, column)->value;
    return moved(alike, near_miss(relating->random), low, high);
}

static int by_value(const void *a, const void *b) {
    int64_t first = ((const Node *)a)->value, second = ((const Node *)b)->value;
    return (first > second) - (first < second);
}

static void restore_sorted_rows(const Editing *editing) {
    for (const Row *row = editing->rows; row && row < editing->rows + editing->row_count; row++)
        if (row->step->rules & RULE_SORTED && row->node->value > 1)
            qsort(row->node->children, (size_t)row->node->value, sizeof(Node), by_value);
}

char *spec_relate(const Spec *spec, const char *input, const SpecHints *hints, Random *random) {
    enum { TRIES = 8, COUNT_CHANGES_EVERY = 6 };
    static Edit *const edits[] = {
        redraw_one,       redraw_one,    redraw_one,   combine_two,  combine_two,  combine_exactly,
        combine_exactly,  total_some,    total_some,   magnify,      align_points, make_majority,
        make_progression, exchange_two,  copy_round,   copy_row,     copy_row,     copy_row,
        plant_word,       make_majority, move_to_hint, move_to_hint, move_to_hint};
    for (int try = 0; try < TRIES; try++) {
        Relating relating = {.hints = hints, .random = random};
        editing_open(&relating.editing, spec, input);
        /* Removing a position needs a valid tree, so it is not mixed with other edits. */
        if (random_one_in(random, COUNT_CHANGES_EVERY))
            change_count(&relating);
        else
            for (int left = random_one_in(random, 3) ? 2 + random_below(random, 3) : 1; left > 0;
                 left--)
                edits[random_below(random, COUNT_OF(edits))](&relating);
        restore_sorted_rows(&relating.editing);
        relating.editing.decide = decide_alike;
        relating.editing.context = &relating;
        char *related = editing_finish(&relating.editing, &(Document){0});
        if (related && strcmp(related, input) != 0)
            return related;
        free(related);
    }
    return NULL;
}

char *spec_plant(const Spec *spec, const char *input, int64_t number, Random *random) {
    Relating relating = {.random = random};
    editing_open(&relating.editing, spec, input);
    number = random_one_in(random, 4) ? -number : number;
    Node *chosen = NULL;
    int64_t value = 0;
    for (int id = 0, seen = 0; id < spec->step_count; id++) {
        const Step *step = spec->steps[id];
        const Column *column = &relating.editing.columns[id];
        int64_t own = number < step->least ? -number : number;
        if (column->count && step->kind == STEP_NUMBER && !step->is_count && own >= step->least &&
            own <= step->most && random_one_in(random, ++seen)) {
            chosen = any_node(&relating, column);
            value = own;
        }
    }
    if (!chosen) {
        editing_close(&relating.editing);
        return NULL;
    }
    chosen->value = value;
    restore_sorted_rows(&relating.editing);
    return editing_finish(&relating.editing, &(Document){0});
}
