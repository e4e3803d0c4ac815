/* Edits of an input's words and arrays. */
#include "generators/description/edit/edits.h"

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

void copy_row(Mutating *mutating) {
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

/* One row, or a part of it, is laid over another at some place. */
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

/* A word from the programs' sources, as the whole of a row or at some place in it. */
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
        values[i] = planted >= 0 ? planted : i < kept ? row->node->children[i].value : 0;
    }
    set_row(mutating, row, values, count);
    free(values);
}
