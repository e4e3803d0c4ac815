/* Finds values that meet the conditions, without throwing whole inputs away.
 *
 * If a comparison holds at one end of a range and not at the other, bisection turns it into a
 * bound. A value is preferred if the later steps can still get values. To check that, a probe gives
 * each later step its least possible value, and if that fails, its greatest. */
#include "generators/description/make/maker.h"

#include <string.h>

/* Looking only so many steps ahead keeps the time in proportion to the description's length. */
enum { NEIGHBOURS = 64, RANDOM_TRIES = 8, STEPS_AHEAD = 48 };

static bool probe_block(Maker *maker, const Block *block, int first, bool from_above);

static void apply_setting(const Step *step, int64_t fixed, int64_t *low, int64_t *high) {
    Wide value = fixed;
    for (int i = 0; i < step->decimals; i++)
        value *= 10;
    if (step->numbers)
        for (value = *low; value <= *high && step->numbers[value] != fixed;)
            value++;
    bool inside = value >= *low && value <= *high;
    *low = inside ? (int64_t)value : 1;
    *high = inside ? (int64_t)value : 0;
}

bool maker_range(Maker *maker, const Step *step, int64_t *low, int64_t *high) {
    if (!scope_range(&maker->scope, step, low, high))
        return false;
    for (size_t i = 0; (step->name || step->hidden) && i < maker->request.setting_count; i++) {
        const SpecSetting *setting = &maker->request.settings[i];
        const char *symbol = step_symbol(maker->scope.spec, step);
        const char *name = setting->name + (*setting->name == '|');
        size_t length = strlen(symbol);
        if (strncmp(name, symbol, length) != 0)
            continue;
        if (strcmp(name + length, step->hidden ? "|" : "") == 0)
            apply_setting(step, setting->value, low, high);
        else if (strcmp(name + length, "<") == 0)
            *high = MIN(*high, setting->value);
    }
    if (step->hidden)
        *low = MAX(*low, 0);
    /* The range of a part's length is narrowed to the one length that the style wants. The number
     * of parts is chosen by looking ahead at this range, so it becomes as many as then fit. */
    const Step *part = maker->style.parts != PARTS_ANY && maker->retries == 0 && *low <= *high
                           ? part_measured_by(maker->scope.spec, step)
                           : NULL;
    if (part) {
        *low = MAX(*low, MIN(length_of_part(maker, part), step->most));
        *high = MIN(*high, *low);
    }
    return *low <= *high;
}

static bool holds_at(Maker *maker, const Step *step, const Expression *condition, Wide value) {
    maker->work_left--;
    scope_bind(&maker->scope, step, value);
    return scope_holds(&maker->scope, condition);
}

bool maker_try(Maker *maker, const Step *step, Wide value) {
    scope_bind(&maker->scope, step, value);
    for (int i = 0; i < step->condition_count; i++)
        if (!holds_at(maker, step, step->conditions[i], value))
            return false;
    return true;
}

static bool has_remainder(const Expression *expression) {
    return expression && (expression->op == OP_REMAINDER || has_remainder(expression->left) ||
                          has_remainder(expression->right));
}

static Wide last_that_holds(Maker *maker, const Step *step, const Expression *condition, Wide good,
                            Wide bad) {
    for (Wide middle; (middle = good + (bad - good) / 2) != good;)
        *(holds_at(maker, step, condition, middle) ? &good : &bad) = middle;
    return good;
}

static Wide excess_at(Maker *maker, const Step *step, const Expression *comparison, Wide value) {
    scope_bind(&maker->scope, step, value);
    return evaluate(&maker->scope, comparison->left) / 2 -
           evaluate(&maker->scope, comparison->right) / 2;
}

/* Finds by ternary search where a comparison comes nearest to holding. This assumes that left -
 * right has a single minimum, as in x*x <= r*r. */
static Wide bottom_of(Maker *maker, const Step *step, const Expression *comparison, Wide low,
                      Wide high) {
    Wide zero = MAX(low, MIN(0, high));
    if (holds_at(maker, step, comparison, zero))
        return zero;
    while (high - low > 2) {
        Wide a = low + (high - low) / 3, b = high - (high - low) / 3;
        Wide at_a = excess_at(maker, step, comparison, a);
        if (at_a < excess_at(maker, step, comparison, b))
            high = b;
        else
            low = a;
    }
    return low + (high - low) / 2;
}

/* Narrows the range to where the step's < and <= conditions hold. Returns false if one of them
 * seems to hold nowhere. */
static bool narrow(Maker *maker, const Step *step, Wide *low, Wide *high) {
    bool is_possible = true;
    for (int i = 0; i < step->condition_count && *low < *high; i++) {
        const Expression *condition = step->conditions[i];
        if ((condition->op != OP_LESS && condition->op != OP_AT_MOST) || has_remainder(condition))
            continue;
        bool at_low = holds_at(maker, step, condition, *low),
             at_high = holds_at(maker, step, condition, *high);
        Wide good;
        if (at_low)
            good = *low;
        else if (at_high)
            good = *high;
        else
            good = bottom_of(maker, step, condition, *low, *high);
        if (!at_low && !at_high && !holds_at(maker, step, condition, good)) {
            is_possible = false;
            continue;
        }
        *low = at_low ? *low : last_that_holds(maker, step, condition, good, *low);
        *high = at_high ? *high : last_that_holds(maker, step, condition, good, *high);
    }
    return is_possible;
}

/* Leaves the step bound to a value at or near `start` that meets its conditions. */
static bool find_near(Maker *maker, const Step *step, Wide *start, Wide low, Wide high) {
    for (int i = 0; i <= 2 * NEIGHBOURS; i++) {
        Wide value = *start + (i % 2 ? -(i + 1) / 2 : i / 2);
        if (value >= low && value <= high && maker_try(maker, step, value)) {
            *start = value;
            return true;
        }
    }
    return false;
}

Wide maker_nearest_total(Maker *maker, const Step *step, Wide total, Wide least, Wide most) {
    narrow(maker, step, &least, &most);
    total = MAX(least, MIN(total, most));
    find_near(maker, step, &total, least, most);
    return total;
}

/* Tries the values that the condition compares the step with, such as the 7 in
 * `index > 1 or a == 7`. */
static bool find_among_sides(Maker *maker, const Step *step, const Expression *condition,
                             Wide *value, Wide low, Wide high) {
    if (condition->op == OP_AND || condition->op == OP_OR)
        return find_among_sides(maker, step, condition->left, value, low, high) ||
               find_among_sides(maker, step, condition->right, value, low, high);
    *value = evaluate(&maker->scope,
                      expression_names(condition->left, step) ? condition->right : condition->left);
    return find_near(maker, step, value, low, high);
}

bool maker_choose_element(Maker *maker, const Step *array, int64_t least, int64_t most,
                          int64_t *value) {
    const Step *step = array->element;
    if (maker_try(maker, step, *value))
        return true;
    Wide low = least, high = most;
    narrow(maker, step, &low, &high);
    Wide near = MAX(low, MIN(*value, high));
    bool found = near == *value && find_near(maker, step, &near, low, high);
    for (int i = 0; !found && i < RANDOM_TRIES; i++) {
        near = random_between(maker->random, (int64_t)low, (int64_t)high);
        found = find_near(maker, step, &near, low, high);
    }
    found = found || find_among_sides(maker, step, step->special, &near, low, high);
    *value = (int64_t)near;
    return found;
}

/* ---- Looking ahead */

static bool probe_values(Maker *maker, const Step *step, bool from_above) {
    int64_t length = 1, rows = 1, low, high;
    if ((step->length && !scope_number(&maker->scope, step->length, &length)) ||
        (step->rows && !scope_number(&maker->scope, step->rows, &rows)) || length < 0 || rows < 0)
        return false;
    maker->scope.indexes[step->id] = 1;
    maker->scope.guessed = false;
    bool has_values = maker_range(maker, step, &low, &high) || maker->scope.guessed;
    Wide cells = MIN((Wide)length * rows, SPEC_MOST_VALUES);
    if (cells > 0 && !has_values && !(step->rules & RULE_DIAGONAL && cells == 1))
        return false;
    if (step->length && step->numbers && has_values) {
        low = step->numbers[low];
        high = step->numbers[high];
    }
    Wide apart =
        step->rules & RULE_DISTINCT && step->length && !step->numbers ? cells * (cells - 1) / 2 : 0;
    Wide least = cells * low + apart, most = cells * high - apart,
         value = from_above ? most : least;
    if (maker_try(maker, step, value) ||
        (least < 0 && most > 0 && !step->is_summed && maker_try(maker, step, 0)))
        return true;
    if (!narrow(maker, step, &least, &most))
        return false;
    value = from_above ? most : least;
    return find_near(maker, step, &value, least, most);
}

Sums maker_least_round(Maker *maker, const Step *repeat) {
    Sums before = maker->scope.sums, least = {0};
    if (maker->scope.spec->sum_count == 0)
        return least;
    scope_begin_round(&maker->scope, repeat, 1);
    probe_block(maker, repeat->blocks, 0, false);
    for (int i = 0; i < maker->scope.spec->sum_count; i++)
        if (maker->scope.spec->sums[i].is_capped && maker->scope.spec->sums[i].of_case != repeat)
            least.each[i].total =
                MAX(0, MIN(maker->scope.sums.each[i].total - before.each[i].total, INT64_MAX));
    maker->scope.sums = before;
    return least;
}

void maker_reserve(Maker *maker, const Sums *outer, const Sums *least_round, int64_t rounds) {
    for (int i = 0; i < maker->scope.spec->sum_count; i++)
        maker->scope.sums.each[i].reserved =
            outer->each[i].reserved + least_round->each[i].total * MIN(rounds, SPEC_MOST_VALUES);
}

static bool probe_repeat(Maker *maker, const Step *repeat, bool from_above) {
    int64_t rounds;
    if (!scope_number(&maker->scope, repeat->length, &rounds) || rounds <= 0)
        return !maker->scope.undefined && rounds == 0;
    Sums outer = maker->scope.sums, least = maker_least_round(maker, repeat);
    maker_reserve(maker, &outer, &least, rounds - 1);
    scope_begin_round(&maker->scope, repeat, 1);
    bool possible = probe_block(maker, repeat->blocks, 0, from_above);
    for (int i = 0; i < maker->scope.spec->sum_count; i++) {
        RunningSum *sum = &maker->scope.sums.each[i];
        sum->total += sum->reserved - outer.each[i].reserved;
        sum->reserved = outer.each[i].reserved;
    }
    return possible;
}

static bool probe_step(Maker *maker, const Step *step, bool from_above) {
    scope_begin(&maker->scope, step);
    if (step_is_values(step))
        return probe_values(maker, step, from_above);
    if (step->kind == STEP_REPEAT)
        return probe_repeat(maker, step, from_above);
    if (step->kind == STEP_REQUIRE) {
        scope_bind(&maker->scope, step, 0);
        return scope_holds(&maker->scope, step->special);
    }
    for (int i = 0; i < step->block_count; i++)
        if (probe_block(maker, &step->blocks[i], 0, from_above))
            return true;
    return step->kind == STEP_TEXT;
}

static bool probe_block(Maker *maker, const Block *block, int first, bool from_above) {
    bool possible = true;
    maker->scope.looking_ahead++;
    for (int i = first; possible && i < MIN(block->count, first + STEPS_AHEAD); i++)
        possible = maker->work_left-- > 0 && probe_step(maker, block->steps[i], from_above);
    maker->scope.looking_ahead--;
    return possible;
}

typedef struct {
    Maker *maker;
    const Block *block;
    int position;
    int64_t low, high;
} Search;

/* Whether the value meets the step's conditions and seems to leave the later steps possible. */
static bool leads_on(const Search *search, int64_t value) {
    Maker *maker = search->maker;
    const Step *step = search->block->steps[search->position];
    if (!maker_try(maker, step, value))
        return false;
    bool possible = !step->is_used;
    for (int from_above = 0; !possible && from_above < 2; from_above++) {
        Sums sums = maker->scope.sums;
        const Expression *overflow = maker->scope.overflow;
        possible = probe_block(maker, search->block, search->position + 1, from_above);
        maker->scope.sums = sums;
        /* A value that makes a bound overflow is kept, so that the user is told of the mistake. */
        possible |= maker->scope.overflow != overflow;
    }
    return possible;
}

/* Finds any value for which leads_on holds. It may try zero first, and then tries values ever
 * further from `wanted` on both sides. */
static bool find_anchor(const Search *search, int64_t wanted, int64_t *anchor) {
    if (search->maker->scope.spec->has_requirements && search->low < 0 && search->high > 0 &&
        leads_on(search, *anchor = 0))
        return true;
    for (Wide distance = 1; distance <= 2 * ((Wide)search->high - search->low);
         distance += distance < RANDOM_TRIES ? 1 : distance) {
        for (int sign = -1; sign <= 1; sign += 2) {
            *anchor = (int64_t)MAX(search->low, MIN(wanted + sign * distance, search->high));
            if (*anchor != wanted && leads_on(search, *anchor))
                return true;
        }
    }
    return false;
}

static int64_t nearest_that_leads_on(const Search *search, int64_t good, int64_t bad) {
    for (int64_t middle; (middle = (int64_t)(good + ((Wide)bad - good) / 2)) != good;)
        *(leads_on(search, middle) ? &good : &bad) = middle;
    return good;
}

/* Remembers the range of usable values around the anchor. Later rounds draw from that range first,
 * and so avoid the search. */
static void keep_window(const Search *search, Carried *carried, int64_t anchor) {
    carried->has_window = true;
    carried->window[0] = leads_on(search, search->low)
                             ? search->low
                             : nearest_that_leads_on(search, anchor, search->low);
    carried->window[1] = leads_on(search, search->high)
                             ? search->high
                             : nearest_that_leads_on(search, anchor, search->high);
}

/* Looks for a usable value close to one that was drawn at an end of its range and that a condition
 * refused. */
static bool find_neighbour(const Search *search, int64_t *value) {
    enum { FARTHEST = 8 };
    for (int distance = 1; distance <= FARTHEST; distance++) {
        for (int sign = -1; sign <= 1; sign += 2) {
            Wide other = (Wide)*value + sign * distance;
            if (other >= search->low && other <= search->high && leads_on(search, (int64_t)other)) {
                *value = (int64_t)other;
                return true;
            }
        }
    }
    return false;
}

bool maker_choose(Maker *maker, const Block *block, int position, int64_t *value) {
    const Step *step = block->steps[position];
    Search search = {.maker = maker, .block = block, .position = position};
    if (!maker_range(maker, step, &search.low, &search.high))
        return false;
    if (maker->listed_round >= 0)
        return maker_try(maker, step, *value = take_listed_value(maker, search.low, search.high));
    keep_order_of_rounds(maker, step, &search.low, &search.high);
    Carried *carried = &maker->carried[step->id];
    if (search.low > search.high)
        return false;
    if (carried->has_window && search.low <= carried->window[0] &&
        carried->window[1] <= search.high &&
        leads_on(&search,
                 *value = draw_single(maker, step, carried->window[0], carried->window[1])))
        return true;
    *value = draw_single(maker, step, search.low, search.high);
    if (leads_on(&search, *value) ||
        (maker->request.mixture == MIXTURE_OWN_ENDS && find_neighbour(&search, value)))
        return true;

    Wide low = search.low, high = search.high;
    narrow(maker, step, &low, &high);
    search.low = (int64_t)low;
    search.high = (int64_t)high;
    for (int i = 0; i < (step->is_count ? 1 : RANDOM_TRIES); i++) {
        *value = i < 2 ? draw_single(maker, step, search.low, search.high)
                       : random_between(maker->random, search.low, search.high);
        if (leads_on(&search, *value))
            return true;
    }
    Wide near = *value;
    if (!find_near(maker, step, &near, low, high))
        near = *value;
    int64_t anchor = (int64_t)near;
    if (leads_on(&search, anchor)) {
        *value = anchor;
    } else if (find_anchor(&search, *value, &anchor)) {
        *value = nearest_that_leads_on(&search, anchor, *value);
        if (step->repeat && !step->is_count && maker->scope.spec->has_requirements)
            keep_window(&search, carried, anchor);
    } else { /* looking ahead is greedy, and may be wrong */
        *value = (int64_t)near;
    }
    return maker_try(maker, step, *value);
}
