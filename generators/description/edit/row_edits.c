/* Edits of an input's words and arrays. */
#include "generators/description/edit/edits.h"

static Row *any_row(Mutating *mutating) {
    Editing *editing = &mutating->editing;
    return editing->row_count ? &editing->rows[any_of(mutating, editing->row_count)] : NULL;
}

/* The character's position in the step's alphabet. The other letter case is tried too. Returns -1
 * if neither is there. */
static int64_t position_of(const Step *step, char character) {
    const char *found = strchr(step->alphabet, character);
    found = found || !is_letter(character) ? found : strchr(step->alphabet, character ^ 0x20);
    return found && *found ? found - step->alphabet : -1;
}

/* Translates a value of the step `from` into one of the step `to`. Returns -1 for a letter that the
 * alphabet of `to` lacks. */
static int64_t value_for(const Step *to, const Step *from, int64_t value) {
    return to->alphabet && value >= 0 && value < (int64_t)strlen(from->alphabet)
               ? position_of(to, from->alphabet[value])
               : value;
}

/* Replaces a row's values. If the row's length is a count, that count is updated. Otherwise
 * document_write later cuts or extends the row. */
static void set_row(Mutating *mutating, Row *row, const int64_t *values, int64_t count) {
    Node *cells =
        arena_allocate(&mutating->editing.document.arena, (size_t)count + 1, sizeof(Node));
    for (int64_t i = 0; i < count; i++)
        cells[i].value = values[i];
    *row->node = (Node){.value = count, .children = cells};
    if (row->length)
        row->length->value = count;
}

/* The ways in which `transform` changes a row. */
typedef enum {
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
} Way;

/* The new length of a row that had `count` values. `at` is the position where the change acts. */
static int64_t length_after(Way way, int64_t count, int64_t at) {
    switch (way) {
    case PREFIX:
        return at + 1;
    case SUFFIX:
        return count - at;
    case DOUBLED:
        return count + at + 1;
    case ONE_MORE:
        return count + 1;
    case ONE_FEWER:
        return count - 1;
    default:
        return count;
    }
}

/* The old position, modulo `count`, whose value goes to the new position i. ONE_MORE inserts a
 * copy of the value at `other`. */
static int64_t old_position(Way way, int64_t i, int64_t count, int64_t at, int64_t other) {
    switch (way) {
    case REVERSED:
        return count - 1 - i;
    case ROTATED:
    case SUFFIX:
        return i + at;
    case MIRRORED:
        return MIN(i, count - 1 - i);
    case ONE_FEWER:
        return i + (i >= at);
    case ONE_MORE:
        return i == at + 1 ? other : i - (i > at);
    case SWAPPED:
        if (i == at)
            return at + 1;
        return i == at + 1 ? at : i;
    default:
        return i;
    }
}

/* Changes the values in one random way. Returns the new length, which is at most 2 * count + 1. */
static int64_t transform(Mutating *mutating, int64_t *values, int64_t count, const Step *step) {
    int64_t *old = duplicate(values, (size_t)count, sizeof *values);
    int64_t at = random_between(mutating->random, 0, count - 1),
            other = random_between(mutating->random, 0, count - 1);
    /* The ways before PREFIX matter most, so they are twice as likely as the others. */
    Way way = (Way)(random_below(mutating->random, WAYS + PREFIX) % WAYS);
    int64_t length = length_after(way, count, at);
    for (int64_t i = 0; i < length; i++)
        values[i] = old[old_position(way, i, count, at, other) % count];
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

void copy_row(Mutating *mutating) {
    Row *to = any_row(mutating), *from = any_row(mutating);
    /* Draw again, because relating two rows is more often useful than changing one. */
    from = from == to ? any_row(mutating) : from;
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

/* Treats the rows of one name as a table. Exchanges two of its rows or two of its columns, or
 * copies one over the other. */
void move_line(Mutating *mutating) {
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

/* Copies one row, or a part of it, into another row at a random position. */
void overlay_row(Mutating *mutating) {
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

/* Writes a word from the programs' sources into a row, as the whole row or at a random position. */
void plant_word(Mutating *mutating) {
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
        if (planted >= 0)
            values[i] = planted;
        else
            values[i] = i < kept ? row->node->children[i].value : 0;
    }
    set_row(mutating, row, values, count);
    free(values);
}
