/* Makes arrays, words and tables. */
#include "generators/description/make/maker.h"
#include "generators/description/syntax/long_numbers.h"

typedef struct {
    int64_t *values;
    int64_t rows, columns, count;
    int64_t low, high;
} Cells;

static bool range_moves(const Step *step) {
    return expression_indexes(step->low, step) || expression_indexes(step->high, step);
}

static bool depends_on_position(const Step *step) {
    return range_moves(step) || (step->element && expression_indexes(step->element->special, step));
}

/* Draws each value separately, as is needed for a `where` or for a range that depends on
 * `index`. */
static bool fill_one_by_one(Maker *maker, const Step *step, Cells *cells) {
    enum { TRIES = 64 };
    KeySet seen = {0};
    int64_t i = 0;
    for (int tries = 0; i < cells->count && tries < TRIES;) {
        maker->scope.indexes[step->id] = i % cells->columns + 1;
        if (!maker_range(maker, step, &cells->low, &cells->high))
            break;
        int64_t low = cells->low, high = cells->high;
        if (step->rules & RULE_SORTED && i > 0 && depends_on_position(step))
            low = clamped(cells->values[i - 1], low, high);
        cells->values[i] = tries ? random_between(maker->random, low, high)
                                 : draw_value(maker, step, (Turn){i, cells->count}, low, high);
        bool fits =
            (!step->element || maker_choose_element(maker, step, low, high, &cells->values[i])) &&
            (!(step->rules & RULE_DISTINCT) || key_add(&seen, (uint64_t)cells->values[i]));
        if (fits && step->is_indexed)
            scope_add_element(&maker->scope, step, cells->values[i]);
        tries = fits ? 0 : tries + 1;
        i += fits;
    }
    key_set_clear(&seen);
    return i == cells->count;
}

static bool fits_at(Maker *maker, const Step *step, const Cells *cells, int64_t at, int64_t value) {
    maker->scope.indexes[step->id] = at % cells->columns + 1;
    return maker_try(maker, step->element, value);
}

/* A permutation has no spare values, so a value that breaks the `where` is exchanged with another
 * element. */
static bool mend_by_exchanges(Maker *maker, const Step *step, Cells *cells) {
    enum { TRIES = 200 };
    int64_t *values = cells->values;
    for (int64_t i = 0; i < cells->count; i++) {
        for (int try = 0; !fits_at(maker, step, cells, i, values[i]); try++) {
            int64_t other = random_between(maker->random, 0, cells->count - 1), own = values[i];
            if (try == TRIES)
                return false;
            if (other > i || fits_at(maker, step, cells, other, own)) {
                values[i] = values[other];
                values[other] = own;
            }
        }
    }
    return true;
}

static bool fill_at_once(Maker *maker, const Step *step, Cells *cells) {
    if (cells->count == 0 && !step_lists_parents(step))
        return true;
    if (!maker_range(maker, step, &cells->low, &cells->high))
        return step->rules & RULE_DIAGONAL && cells->count == 1;
    Wide span = (Wide)cells->high - cells->low + 1;
    if (step_lists_parents(step) ? span != cells->count + 1
                                 : step->rules & RULE_DISTINCT && span < cells->count)
        return false;
    if (step_lists_parents(step))
        draw_parents(maker, cells->values, cells->count, cells->low);
    else if (step->rules & RULE_DISTINCT)
        draw_distinct(maker, step, cells->values, cells->count, cells->low, cells->high);
    else
        for (int64_t i = 0; i < cells->count; i++)
            cells->values[i] =
                draw_value(maker, step, (Turn){i, cells->count}, cells->low, cells->high);
    return true;
}

static bool fill(Maker *maker, const Step *step, Cells *cells) {
    const Step *element = step->element;
    bool filled = !range_moves(step) && (!element || step->rules & (RULE_DISTINCT | RULE_TREE)) &&
                  !(element && expression_takes_from(element->special, step)) &&
                  fill_at_once(maker, step, cells) &&
                  (!element || mend_by_exchanges(maker, step, cells));
    if (!filled && (element || range_moves(step)))
        filled = fill_one_by_one(maker, step, cells);
    if (filled && step->rules & RULE_SORTED && !range_moves(step))
        sort_values(cells->values, cells->count);
    return filled;
}

/* A winding map has its further letters, such as the start and the goal, in its first and last
 * cells. */
static void choose_places(Maker *maker, const Cells *cells, int64_t *places, int64_t count) {
    if (maker->style.values != VALUES_WINDING) {
        draw_distinct(maker, NULL, places, count, 0, cells->count - 1);
        return;
    }
    for (int64_t i = 0; i < count; i++)
        places[i] = i % 2 == 0 ? i / 2 : cells->count - 1 - i / 2;
}

static bool place_extras(Maker *maker, const Step *step, Cells *cells) {
    int64_t *counts = allocate_zeroed((size_t)step->extra_count, sizeof *counts), total = 0;
    bool possible = true;
    for (int i = 0; possible && i < step->extra_count; i++) {
        possible = scope_number(&maker->scope, step->extras[i].least, &counts[i]);
        counts[i] = clamped(counts[i], 0, cells->count + 1);
        total += counts[i];
    }
    for (int i = 0; (possible &= total <= cells->count) && i < step->extra_count; i++) {
        int64_t least = counts[i], most;
        possible = scope_number(&maker->scope, step->extras[i].most, &most);
        most = clamped(most, least, least + cells->count - total);
        if (maker->style.values == VALUES_LOWEST || maker->style.values == VALUES_WINDING)
            counts[i] = draw_in_style(maker, step, VALUES_LOWEST, (Turn){0, 1}, least, most);
        else if (maker->request.family == SPEC_ANY_FAMILY)
            counts[i] = draw_in_style(maker, step, VALUES_UNIFORM, (Turn){0, 1}, least, most);
        else
            counts[i] = MAX(least, MIN(most, cells->count / 2));
        total += counts[i] - least;
    }
    int64_t *places = reallocate(NULL, possible ? (size_t)total : 0, sizeof *places),
            *next = places;
    if (possible && total > 0)
        choose_places(maker, cells, places, total);
    for (int i = 0; possible && i < step->extra_count; i++)
        for (const Extra *extra = &step->extras[i]; counts[i] > 0; counts[i]--)
            cells->values[*next++] = random_between(maker->random, extra->first, extra->end - 1);
    free(places);
    free(counts);
    return possible;
}

static bool shape_table(Maker *maker, const Step *step, Cells *cells) {
    int64_t columns = cells->columns;
    if (step->rules & RULE_SYMMETRIC && cells->rows != columns)
        return false;
    for (int64_t row = 0; row < cells->rows; row++) {
        for (int64_t column = 0; step->rules & RULE_SYMMETRIC && column < row; column++)
            cells->values[row * columns + column] = cells->values[column * columns + row];
        if (step->rules & RULE_DIAGONAL && row < columns &&
            !scope_number(&maker->scope, step->special, &cells->values[row * columns + row]))
            return false;
    }
    return true;
}

static Wide total_of(const Step *step, const Cells *cells) {
    Wide total = 0;
    for (int64_t i = 0; i < cells->count; i++)
        total += step->numbers ? step->numbers[cells->values[i]] : cells->values[i];
    return total;
}

/* Changes the total by moving every value towards one end of the range, each by the same fraction
 * of its distance from that end. */
static void change_total(Cells *cells, Wide change) {
    int sign = change < 0 ? -1 : 1;
    int64_t end = change < 0 ? cells->low : cells->high;
    Wide left = sign * change, all_room = 0;
    for (int64_t i = 0; i < cells->count; i++)
        all_room += sign * ((Wide)end - cells->values[i]);
    for (int64_t i = 0; i < cells->count && all_room > 0; i++) {
        const Wide unit = (Wide)1 << 30;
        Wide room = sign * ((Wide)end - cells->values[i]);
        Wide step = MAX(room * (left * unit / all_room) / unit, left - (all_room - room));
        step = MIN(step, room);
        cells->values[i] = (int64_t)(cells->values[i] + sign * step);
        left -= step;
        all_room -= room;
    }
}

/* Changes the total and keeps the values distinct. Subtracting each value's rank gives a sorted
 * list in which ties are allowed. That list is changed, and the ranks are added back. */
static void change_distinct_total(Maker *maker, Cells *cells, Wide change) {
    sort_values(cells->values, cells->count);
    for (int64_t i = 0; i < cells->count; i++)
        cells->values[i] -= i;
    change_total(&(Cells){.values = cells->values,
                          .rows = 1,
                          .columns = cells->count,
                          .count = cells->count,
                          .low = cells->low,
                          .high = cells->high - (cells->count - 1)},
                 change);
    sort_values(cells->values, cells->count);
    for (int64_t i = 0; i < cells->count; i++)
        cells->values[i] += i;
    random_shuffle(maker->random, cells->values, (size_t)cells->count, sizeof(int64_t));
}

static bool meet_sums(Maker *maker, const Step *step, Cells *cells) {
    Wide total = total_of(step, cells);
    if (maker_try(maker, step, total))
        return true;
    if (step->kind != STEP_NUMBER || step->rules & RULE_TREE)
        return false;
    Wide count = cells->count, apart = step->rules & RULE_DISTINCT ? count * (count - 1) / 2 : 0;
    Wide allowed = maker_nearest_total(maker, step, total, count * cells->low + apart,
                                       count * cells->high - apart);
    if (apart)
        change_distinct_total(maker, cells, allowed - total);
    else
        change_total(cells, allowed - total);
    if (step->rules & RULE_SORTED)
        sort_values(cells->values, cells->count);
    return maker_try(maker, step, total_of(step, cells));
}

static void replace_outer_spaces(const Step *step, Cells *cells) {
    for (int64_t i = 0; i < cells->count; i += MAX(cells->count - 1, 1))
        if (step->alphabet[cells->values[i]] == ' ')
            cells->values[i] = step->alphabet[0] == ' ';
}

static Wide least_bytes_each(const Step *step) {
    size_t least = step->kind == STEP_CHOICE ? SIZE_MAX : 0;
    for (int i = 0; i < step->word_count; i++)
        least = MIN(least, strlen(step->words[i]));
    return (Wide)least + 1;
}

bool make_array(Maker *maker, const Step *step) {
    Cells cells = {.rows = 1};
    if (!scope_number(&maker->scope, step->length, &cells.columns) ||
        (step->rows && !scope_number(&maker->scope, step->rows, &cells.rows)) ||
        cells.columns < 0 || cells.rows < 0 ||
        !maker_has_room(maker, step, (Wide)cells.rows * MAX(cells.columns, 1), 0) ||
        !maker_has_room(maker, step, 0, least_bytes_each(step) * cells.rows * cells.columns))
        return false;
    cells.count = cells.rows * cells.columns;
    cells.values = reallocate(NULL, (size_t)cells.count, sizeof *cells.values);
    maker->values += cells.count;
    maker->work_left -= cells.count;
    bool made = fill(maker, step, &cells) && (!step->extras || place_extras(maker, step, &cells)) &&
                (!step->rows || shape_table(maker, step, &cells)) &&
                (!step->is_summed || meet_sums(maker, step, &cells));
    if (made && step->rules & RULE_DESCENDING)
        reverse_values(cells.values, cells.count);
    if (made && step_has_spaces(step) && !step->rows)
        replace_outer_spaces(step, &cells);
    maker->scope.elements[step->id].count = 0;
    for (int64_t i = 0; made && step->is_indexed && i < cells.count; i++)
        scope_add_element(&maker->scope, step, cells.values[i]);
    size_t start = maker->lines.size;
    for (int64_t row = 0; made && row < cells.rows; row++) {
        for (int64_t column = 0; column < cells.columns; column++)
            lines_put(&maker->lines, step, cells.values[row * cells.columns + column], column == 0);
        if (step->rows)
            lines_end(&maker->lines);
    }
    if (made && step->long_low)
        long_number_fit(&maker->lines, step, start);
    free(cells.values);
    return made;
}
