/* Shrinks an input with the help of its description. The possible edits are numbered, largest
 * change first. An edit is tried only if its result is valid and simpler: it has fewer values, or
 * as many values with a smaller total magnitude. */
#include "generators/description/edit/editing.h"
#include "solvers/common/hash.h"

/* A removal takes out a half, then a quarter, and so on down to one part in MOST_PARTS. Values are
 * lowered one by one only in columns of up to FEW_VALUES. RAISING is tried only on inputs of up to
 * MOST_RAISED values. */
enum { MOST_PARTS = 512, FEW_VALUES = 24, MOST_RAISED = 200 };

/* What a removal does to the other values. FOLLOWING renumbers those that refer to positions,
 * STAYING leaves them, and RAISING renumbers and also calls raise_amounts. */
typedef enum { FOLLOWING, STAYING, RAISING, REMOVAL_KINDS } RemovalKind;

/* Finds the edit with a given number, by skipping that many edits in their fixed order. */
typedef struct {
    Editing editing;
    size_t to_skip;
    size_t bolder; /* if the edit succeeds, this many edits before it are tried again */
} Picker;

/* Whether the wanted edit is one of the next `edits`. If so, `which` says which one. If not, they
 * are skipped. */
static bool is_among(Picker *picker, size_t edits, size_t *which) {
    *which = picker->to_skip;
    picker->to_skip -= MIN(picker->to_skip, edits);
    return *which < edits;
}

/* Part `index` of `parts`, counted from the end, since later items refer to earlier ones. */
static Run part_of(size_t items, size_t parts, size_t index) {
    size_t first = items * (parts - 1 - index) / parts;
    return (Run){first, items * (parts - index) / parts - first};
}

/* How many parts to split the items into. Returns 0 if an earlier, coarser split already reached
 * single items. */
static size_t useful_parts(size_t items, size_t parts) {
    return parts / 2 < items || parts == 2 ? MIN(parts, items) : 0;
}

/* Whether the step is a count, a vertex or a position in an array. */
static bool is_tied_to_a_count(const Spec *spec, const Step *step) {
    bool tied = step->is_count || step->rules & (RULE_TREE | RULE_GRAPH);
    for (int id = 0; id < step->id; id++)
        tied |= spec->steps[id]->is_count && expression_names(step->high, spec->steps[id]);
    return tied;
}

/* Pushes every number that is not tied to a count to an end of its range. A total that overflows
 * can often do so with fewer values, if those are larger. */
static void raise_amounts(Editing *editing) {
    for (int id = 0; id < editing->spec->step_count; id++) {
        const Step *step = editing->spec->steps[id];
        const Column *column = &editing->columns[id];
        if (step->kind != STEP_NUMBER || is_tied_to_a_count(editing->spec, step))
            continue;
        for (size_t i = 0; i < column->count; i++)
            column->nodes[i]->value = column->nodes[i]->value < 0 ? INT64_MIN : INT64_MAX;
    }
}

static void remove_run(Editing *editing, Count count, Run run, RemovalKind kind) {
    size_t length = (size_t)count.node->value;
    bool *kept = reallocate(NULL, length, sizeof *kept);
    for (size_t i = 0; i < length; i++)
        kept[i] = i < run.first || i >= run.first + run.count;
    if (kind == RAISING)
        raise_amounts(editing);
    remove_positions(editing, count, kept, kind != STAYING);
    free(kept);
}

static bool pick_removal(Picker *picker, size_t parts) {
    Editing *editing = &picker->editing;
    size_t kinds = editing->document.values <= MOST_RAISED ? REMOVAL_KINDS : RAISING, which;
    for (size_t i = 0; i < editing->count_count; i++) {
        Count count = editing->counts[i];
        int64_t length = count.node->value;
        if (length <= MAX(count.node->low, 0) || length > MOST_POSITIONS)
            continue;
        size_t own_parts = useful_parts((size_t)length, parts);
        if (own_parts > 0 && is_among(picker, own_parts * kinds, &which)) {
            remove_run(editing, count, part_of((size_t)length, own_parts, which % own_parts),
                       (RemovalKind)(which / own_parts));
            return true;
        }
    }
    return false;
}

/* Edits that shrink all values of a column together and keep their order: compressing, dividing and
 * shifting towards zero. */
static bool pick_scaling(Picker *picker, const Column *column) {
    static const int64_t divisors[] = {INT64_MAX, 1000000, 1000, 10, 2};
    size_t which;
    int64_t nearest = column->nodes[0]->value;
    for (size_t i = 0; i < column->count; i++)
        if (llabs(column->nodes[i]->value / 2) < llabs(nearest / 2))
            nearest = column->nodes[i]->value;
    if (is_among(picker, 1, &which)) {
        compress_values(column->nodes, column->count);
    } else if (is_among(picker, COUNT_OF(divisors), &which)) {
        for (size_t i = 0; i < column->count; i++)
            column->nodes[i]->value /= divisors[which];
    } else if (is_among(picker, 4, &which)) {
        int64_t shift = (nearest - clamped(0, column->nodes[0]->low, INT64_MAX)) / (1 << which);
        for (size_t i = 0; i < column->count; i++)
            if ((column->nodes[i]->value < 0) == (shift < 0))
                column->nodes[i]->value -= shift;
    } else {
        return false;
    }
    return true;
}

static bool pick_zeroing(Picker *picker, const Column *column, size_t parts) {
    size_t own_parts = useful_parts(column->count, parts), which;
    if (!is_among(picker, own_parts, &which))
        return false;
    Run run = part_of(column->count, own_parts, which);
    for (size_t i = run.first; i < run.first + run.count; i++)
        column->nodes[i]->value = 0;
    return true;
}

/* Edits that lower one value by all of itself, a half, a quarter and so on, down to one. The value
 * is first lowered together with the values that equal it, and then alone. */
static bool pick_lowering(Picker *picker, const Column *column) {
    for (size_t i = 0, which; column->count <= FEW_VALUES && i < column->count; i++) {
        int64_t value = column->nodes[i]->value;
        size_t bits = 0;
        while (bits < 62 && value / (INT64_C(1) << bits) != 0)
            bits++;
        if (!is_among(picker, 2 * bits, &which))
            continue;
        picker->bolder = MIN(which % bits, 2);
        for (size_t j = 0; j < column->count; j++)
            if (j == i || (which < bits && column->nodes[j]->value == value))
                column->nodes[j]->value = value - value / (INT64_C(1) << which % bits);
        return true;
    }
    return false;
}

static bool pick_edit(Picker *picker) {
    enum { SCALING_AFTER = 8 };
    const Column *columns = picker->editing.columns;
    int last = picker->editing.spec->step_count;
    for (size_t parts = 2; parts <= MOST_PARTS; parts *= 2) {
        if (pick_removal(picker, parts))
            return true;
        for (int id = last; parts == SCALING_AFTER && id >= 0; id--)
            if (columns[id].count && pick_scaling(picker, &columns[id]))
                return true;
    }
    for (size_t parts = 2; parts <= MOST_PARTS / 8; parts *= 2)
        for (int id = 0; id < last; id++)
            if (pick_zeroing(picker, &columns[id], parts))
                return true;
    for (int id = last; id >= 0; id--)
        if (pick_lowering(picker, &columns[id]))
            return true;
    return false;
}

static bool is_simpler(const Document *a, const Document *b) {
    return a->values < b->values || (a->values == b->values && a->magnitude < b->magnitude);
}

bool spec_shrink(const Spec *spec, char **input, TryText *try_text, void *context) {
    KeySet tried = {0};
    Trial trial = TRIAL_PASSES;
    bool improved = false;
    for (size_t edit = 0; trial != TRIAL_OUT_OF_TIME;) {
        Picker picker = {.to_skip = edit};
        editing_open(&picker.editing, spec, *input);
        Document before = picker.editing.document, after;
        if (!pick_edit(&picker)) {
            editing_close(&picker.editing);
            if (!improved)
                break;
            improved = false;
            edit = 0;
            continue;
        }
        char *candidate = editing_finish(&picker.editing, &after);
        bool worth_trying =
            candidate && is_simpler(&after, &before) && key_add(&tried, hash_text(0, candidate));
        trial = try_text(worth_trying ? candidate : NULL, context);
        if (trial == TRIAL_FAILS) {
            free(*input);
            *input = candidate;
            improved = true;
            edit = 2 * after.values < before.values ? 0 : edit - picker.bolder;
        } else {
            free(candidate);
            edit++;
        }
    }
    key_set_clear(&tried);
    return trial != TRIAL_OUT_OF_TIME;
}
