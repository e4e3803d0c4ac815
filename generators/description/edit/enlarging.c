/* Makes a large input with the shape of a small one. A search can afford to find a shape on small
 * inputs, where runs are cheap. */
#include "generators/description/edit/editing.h"
#include "solvers/common/hash.h"

/* Rules such as h * w <= 2e5 are checked only once the input is written. So writing is given up
 * when the input has more values than a few for each unit of its size, plus one large table. */
enum { VALUES_PER_UNIT = 8, MOST_TABLE_VALUES = 4 << 20 };

typedef enum { TILED, STRETCHED, ONE_VALUE, WAYS } Way;

typedef struct {
    int64_t made; /* how many new values the step has been given */
    /* If this is not 0, the step's values are repeated in order, and raised by this each time. */
    int64_t rise;
} Filling;

typedef struct {
    const Editing *editing;
    Way way;
    int64_t size, chosen;
    Filling *fillings; /* by id */
} Enlarging;

/* Values that all differ and leave no gap, such as 3 1 2, are probably a permutation. They are
 * continued as 6 4 5, then 9 7 8, so that they stay one. The same is done for values that have to
 * differ. Returns how much each copy is raised, or 0 for any other values. */
static int64_t rise_of(const Step *step, const Column *column) {
    enum { FEWEST_VALUES = 3 };
    if (step->kind != STEP_NUMBER || column->count == 0)
        return 0;
    int64_t least = INT64_MAX, most = INT64_MIN;
    KeySet seen = {0};
    for (size_t i = 0; i < column->count; i++) {
        least = MIN(least, column->nodes[i]->value);
        most = MAX(most, column->nodes[i]->value);
        key_add(&seen, (uint64_t)column->nodes[i]->value);
    }
    Wide span = (Wide)most - least + 1;
    bool is_unbroken =
        column->count >= FEWEST_VALUES && seen.count == column->count && span == (Wide)seen.count;
    key_set_clear(&seen);
    bool must_differ = step->rules & RULE_DISTINCT || step->across & ACROSS_UNIQUE;
    return is_unbroken || must_differ ? (int64_t)MIN(span, INT64_MAX) : 0;
}

/* The value at this place of a copy, before it is raised. The last copy may be cut short. It then
 * keeps the order of its values, but closes the gaps between them: 3 1 becomes 2 1. */
static int64_t value_in_copy(const Column *column, int64_t place, int64_t length) {
    int64_t own = column->nodes[place]->value, gaps = 0;
    for (size_t i = (size_t)length; i < column->count; i++)
        gaps += column->nodes[i]->value < own;
    return moved(own, -gaps, INT64_MIN, INT64_MAX);
}

static int64_t decide(const Step *step, int64_t low, int64_t high, void *context) {
    Enlarging *enlarging = context;
    const Column *column = &enlarging->editing->columns[step->id];
    Filling *filling = &enlarging->fillings[step->id];
    int64_t count = (int64_t)column->count, index = filling->made++ + count;
    if (count == 0)
        return low;
    if (filling->rise) {
        bool is_cut_short = index < enlarging->size && index / count == enlarging->size / count;
        int64_t value =
            value_in_copy(column, index % count, is_cut_short ? enlarging->size % count : count);
        return moved(value, (Wide)filling->rise * (index / count), low, high);
    }
    int64_t from = enlarging->chosen;
    if (enlarging->way == TILED)
        from = index;
    else if (enlarging->way == STRETCHED)
        from = (int64_t)((Wide)index * count / enlarging->size);
    return clamped(column->nodes[from % count]->value, low, high);
}

/* Raises every count to the size, or else only a random one. Several cases become one. */
static void raise_counts(const Editing *editing, int64_t size, bool raises_all, Random *random) {
    const Spec *spec = editing->spec;
    Node *chosen = NULL;
    int seen = 0;
    for (size_t i = 0; i < editing->count_count; i++) {
        Count count = editing->counts[i];
        if (count.step == spec->case_count && spec->counts)
            count.node->value = 1;
        else if (raises_all)
            count.node->value = size;
        else if (random_one_in(random, ++seen))
            chosen = count.node;
    }
    if (chosen)
        chosen->value = size;
}

static char *enlarge_once(const Spec *spec, const char *input, int64_t size, bool raises_all,
                          Random *random) {
    Editing editing;
    editing_open(&editing, spec, input);
    Way way = (Way)random_below(random, WAYS);
    int64_t chosen = random_between(random, 0, INT32_MAX);
    Enlarging enlarging = {.editing = &editing,
                           .way = way,
                           .size = MAX(size, 1),
                           .chosen = chosen,
                           .fillings = allocate_zeroed((size_t)spec->step_count, sizeof(Filling))};
    for (int id = 0; id < spec->step_count; id++)
        enlarging.fillings[id].rise = rise_of(spec->steps[id], &editing.columns[id]);
    raise_counts(&editing, size, raises_all, random);
    editing.decide = decide;
    editing.context = &enlarging;
    editing.most_values +=
        (int64_t)MIN((Wide)size * VALUES_PER_UNIT + MOST_TABLE_VALUES, SPEC_MOST_VALUES);
    char *large = editing_finish(&editing, &(Document){0});
    free(enlarging.fillings);
    return large;
}

/* Counts often share a limit, as in h * w <= 2e5, and then only one of them can be large. */
char *spec_enlarge(const Spec *spec, const char *input, int64_t size, Random *random) {
    char *large = enlarge_once(spec, input, size, true, random);
    return large || spec->counts < 2 ? large : enlarge_once(spec, input, size, false, random);
}
