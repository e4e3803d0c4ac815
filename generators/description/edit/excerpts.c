/* Cuts a large input down to a small part, which a slow reference can still answer. */
#include "generators/description/edit/editing.h"
#include "solvers/common/sort.h"

/* Picks the column of a random name that is not a count. Unless `length` is 0, the column must have
 * exactly that many values. Returns NULL if there is none. */
static const Column *random_column(const Editing *editing, size_t length, Random *random) {
    const Column *chosen = NULL;
    for (int id = 0, seen = 0; id < editing->spec->step_count; id++) {
        const Column *column = &editing->columns[id];
        bool fits = length ? column->count == length : column->count > 0;
        if (fits && !editing->spec->steps[id]->is_count && random_one_in(random, ++seen))
            chosen = column;
    }
    return chosen;
}

/* Keeps positions whose values are neighbours in sorted order, starting at a tie if there is one.
 * Keeping consecutive positions would never catch two equal values that lie far apart in the
 * input. */
static void keep_alike(const Column *column, bool *kept, int64_t size, Random *random) {
    size_t count = column->count, first = (size_t)random_between(random, 0, (int64_t)count - 1);
    Keyed *order = reallocate(NULL, count, sizeof *order);
    for (size_t i = 0; i < count; i++)
        order[i] = (Keyed){column->nodes[i]->value / 2 - INT64_MIN / 2, (int64_t)i};
    sort_by_key(order, count);
    for (size_t i = 0; i + 1 < count; i++) {
        size_t at = (first + i) % (count - 1);
        if (column->nodes[order[at].value]->value == column->nodes[order[at + 1].value]->value) {
            first = at;
            break;
        }
    }
    for (size_t i = 0; i < MIN((size_t)size, count); i++)
        kept[order[(first + i) % count].value] = true;
    free(order);
}

/* Cuts a count down to `size`. It keeps consecutive positions, evenly spaced positions, or
 * positions with similar values. */
static void keep_some(Editing *editing, Count count, int64_t size, Random *random) {
    int64_t length = count.node->value, first = random_between(random, 0, length - size);
    bool *kept = allocate_zeroed((size_t)length, sizeof *kept);
    const Column *column = random_column(editing, (size_t)length, random);
    int way = random_below(random, 4);
    if (column && way >= 2) {
        keep_alike(column, kept, size, random);
    } else {
        for (int64_t i = 0; i < size; i++)
            kept[way % 2 ? first + i : length / size * i + first % (length / size)] = true;
    }
    remove_positions(editing, count, kept, true);
    free(kept);
}

static bool cut_one_count(Editing *editing, int64_t size, Random *random) {
    const Spec *spec = editing->spec;
    for (size_t i = 0; i < editing->count_count; i++) {
        Count count = editing->counts[i];
        int64_t wanted = count.step == spec->case_count && spec->counts ? 2 : size;
        wanted = MAX(wanted, count.node->low);
        if (count.node->value <= wanted)
            continue;
        if (count.node->value > MOST_POSITIONS)
            count.node->value = wanted;
        else
            keep_some(editing, count, wanted, random);
        return true;
    }
    return false;
}

char *spec_excerpt(const Spec *spec, const char *input, int64_t size, Random *random) {
    enum { MOST_CUTS = 100 };
    char *part = NULL;
    for (int cuts = 0; cuts < MOST_CUTS; cuts++) {
        Editing editing;
        editing_open(&editing, spec, part ? part : input);
        if (!cut_one_count(&editing, size, random)) {
            editing_close(&editing);
            break;
        }
        free(part);
        if (!(part = editing_finish(&editing, &(Document){0})))
            break;
    }
    return part;
}
