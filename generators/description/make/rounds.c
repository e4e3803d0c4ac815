/* What ties the rounds of a repeat together: `distinct`, `unique`, `rising` and `falling`. */
#include "generators/description/make/maker.h"

/* Possible rounds are listed only if there are at most this many. */
enum { MOST_LISTED = 1 << 23 };

static bool range_is_steady(const Step *step) {
    const Step *low = expression_latest(step->low), *high = expression_latest(step->high);
    return (!low || low->id < step->repeat->id) && (!high || high->id < step->repeat->id);
}

/* Draws the step's values for all rounds at once, as for an array, if its range and rules allow
 * that. */
static void plan_column(Maker *maker, const Step *step, int64_t rounds) {
    Carried *carried = &maker->carried[step->id];
    int64_t low, high;
    bool is_distinct = step->across & ACROSS_UNIQUE && step->item_end == step;
    if (!range_is_steady(step) || !scope_range(&maker->scope, step, &low, &high) ||
        maker->request.setting_count || (is_distinct && (Wide)high - low + 1 < rounds) ||
        !(is_distinct || step->across & ACROSS_ORDERED))
        return;
    carried->planned = reallocate(NULL, (size_t)rounds, sizeof(int64_t));
    if (is_distinct)
        draw_distinct(maker, step, carried->planned, rounds, low, high);
    for (int64_t i = 0; !is_distinct && i < rounds; i++)
        carried->planned[i] = draw_value(maker, step, (Turn){i, rounds}, low, high);
    if (step->across & ACROSS_ORDERED)
        sort_values(carried->planned, rounds);
    if (step->across & ACROSS_FALLING)
        reverse_values(carried->planned, rounds);
}

bool draw_across_rounds(Maker *maker, const Step *step, Turn turn, int64_t low, int64_t high,
                        int64_t *value) {
    Carried *carried = &maker->carried[step->id];
    if (step->across && !carried->planned)
        plan_column(maker, step, turn.count);
    /* After a failed try, keep the planned value only if the item has a single name and every
     * earlier round followed the plan. In that case the plan is not why the round failed. */
    if (carried->planned &&
        (maker->retries == 0 || (step->item_end == step && !carried->left_plan))) {
        *value = clamped(carried->planned[turn.index], low, high);
        return true;
    }
    if (!(step->across & ACROSS_ORDERED))
        return false;
    /* The later rounds need room too. */
    Wide room = ((Wide)high - low) / (turn.count - turn.index);
    *value = step->across & ACROSS_RISING
                 ? random_between(maker->random, low, moved(low, room + 1, low, high))
                 : random_between(maker->random, moved(high, -room - 1, low, high), high);
    return true;
}

void keep_order_of_rounds(const Maker *maker, const Step *step, int64_t *low, int64_t *high) {
    const Step *first = step->item_start;
    if (!first || !(first->across & ACROSS_ORDERED) || maker->carried[first->id].seen.count == 0)
        return;
    for (int id = first->id; id < step->id; id++)
        if (maker->scope.values[id] != maker->carried[id].previous)
            return;
    int64_t previous = maker->carried[step->id].previous;
    bool must_differ = first->across & ACROSS_UNIQUE && step == first->item_end;
    if (first->across & ACROSS_RISING)
        *low = MAX(*low, previous + (must_differ && previous < INT64_MAX));
    else
        *high = MIN(*high, previous - (must_differ && previous > INT64_MIN));
}

bool note_round(Maker *maker, const Step *repeat) {
    const Spec *spec = maker->scope.spec;
    EACH_STEP_OF (step, spec, repeat) {
        const Carried *carried = &maker->carried[step->id];
        if (step->across & ACROSS_UNIQUE && carried->is_in_round &&
            key_has(&carried->seen, carried->key))
            return false;
    }
    EACH_STEP_OF (step, spec, repeat) {
        Carried *carried = &maker->carried[step->id];
        if (!step->across || !carried->is_in_round)
            continue;
        key_add(&carried->seen, carried->key);
        int64_t round = maker->scope.indexes[repeat->id] - 1;
        carried->left_plan |=
            carried->planned && carried->planned[round] != maker->scope.values[step->id];
        for (int id = step->id; id <= step->item_end->id; id++)
            maker->carried[id].previous = (int64_t)maker->scope.values[id];
    }
    return true;
}

void forget_rounds(Maker *maker, const Step *repeat) {
    EACH_STEP_OF (step, maker->scope.spec, repeat) {
        Carried *carried = &maker->carried[step->id];
        free(carried->edges);
        free(carried->planned);
        key_set_clear(&carried->seen);
        *carried = (Carried){0};
    }
}

/* ---- Using up every possible round */

void list_rounds(Maker *maker, const Step *repeat, RoundList *list) {
    Wide ways = 1;
    list->is_tried = true;
    for (int i = 0; i < repeat->blocks->count && ways <= MOST_LISTED; i++) {
        const Step *step = repeat->blocks->steps[i];
        int64_t low, high;
        if (step->kind == STEP_TEXT || step->kind == STEP_REQUIRE)
            continue;
        if (!step_is_single(step) || step->edge_from || !range_is_steady(step) ||
            !maker_range(maker, step, &low, &high))
            return;
        ways *= (Wide)high - low + 1;
    }
    if (ways > MOST_LISTED)
        return;
    list->left = (int64_t)ways;
    list->numbers = reallocate(NULL, (size_t)ways, sizeof(int64_t));
    draw_distinct(maker, NULL, list->numbers, list->left, 0, list->left - 1);
}

int64_t take_listed_value(Maker *maker, int64_t low, int64_t high) {
    int64_t span = high - low + 1, value = low + maker->listed_round % span;
    maker->listed_round /= span;
    return value;
}
