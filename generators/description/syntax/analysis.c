/* Works out what a description implies: which names are counts, how large they can get, and which
 * limits rules such as `simple` and `distinct` put on earlier names. */
#include "generators/description/syntax/intervals.h"
#include "generators/description/syntax/scope.h"
#include "solvers/common/hash.h"

#include <string.h>
#include <strings.h>

typedef void Marker(Step *step);

static void mark_names(const Expression *expression, Marker *mark) {
    if (!expression)
        return;
    if (expression->op == OP_NAME)
        mark(expression->step);
    mark_names(expression->left, mark);
    mark_names(expression->right, mark);
}

static void mark_used(Step *step) {
    step->is_used = true;
}

static void mark_length(Step *step) {
    step->is_count = step->is_length = true;
}

static void mark_vertices(Step *step) {
    step->is_count = step->counts_vertices = true;
}

static void mark_edges(Step *step) {
    step->counts_edges = true;
}

static void mark_bounds_count(Step *step) {
    step->bounds_count = true;
}

/* Goes through the steps backwards, so that each step is marked before it passes its marks on to
 * the earlier names in its bounds. */
static void mark_steps(Spec *spec) {
    for (int id = spec->step_count; id-- > 0;) {
        Step *step = spec->steps[id];
        const Expression *all[] = {step->low, step->high, step->rows, step->length, step->special};
        for (size_t i = 0; i < COUNT_OF(all); i++)
            mark_names(all[i], mark_used);
        for (int i = 0; i < step->extra_count; i++) {
            mark_names(step->extras[i].least, mark_used);
            mark_names(step->extras[i].most, mark_used);
        }
        mark_names(step->rows, mark_length);
        mark_names(step->length, mark_length);
        if (step->edge_from) {
            mark_names(step->high, mark_vertices);
            if (step->rules & RULE_GRAPH)
                mark_names(step->repeat->length, mark_edges);
        }
        if (step->is_count || step->bounds_count || (step->length && step->rules & RULE_DISTINCT))
            mark_names(step->high, mark_bounds_count);
    }
}

static double greatest_count(const Expression *count, const Interval *known) {
    return count ? interval_of(count, known).high : 1;
}

/* About how many values the step has if every count in it is at its greatest. */
static double most_values_in(const Step *step, const Interval *known) {
    double each = step_is_values(step) && !step->hidden;
    for (int block = 0; block < step->block_count; block++)
        for (int i = 0; i < step->blocks[block].count; i++)
            each += most_values_in(step->blocks[block].steps[i], known);
    return each * greatest_count(step->length, known) * greatest_count(step->rows, known);
}

/* Whether an input stays small enough to make if the repeat has all its rounds at their largest. A
 * count that a `sum` adds up is taken to be limited by that, and so to be 1 on average. */
static bool all_rounds_fit(const Spec *spec, const Step *repeat) {
    Interval *known = allocate_zeroed((size_t)spec->step_count, sizeof *known);
    for (int id = 0; id < spec->step_count; id++) {
        const Step *step = spec->steps[id];
        bool is_limited_by_sum = step->is_summed && step->repeat && step->is_count;
        known[id] = is_limited_by_sum ? (Interval){1, 1} : interval_of_step(step, known);
    }
    double values = most_values_in(repeat, known);
    free(known);
    return 4 * values <= (double)SPEC_MOST_VALUES;
}

/* If the name goes on with one of the words, in any case and after any underscores, returns what
 * follows that word. Otherwise returns the name as it is. */
static const char *past_one_of(const char *name, const char *const *words) {
    const char *start = name + strspn(name, "_");
    for (; *words; words++)
        if (strncasecmp(start, *words, strlen(*words)) == 0)
            return start + strlen(*words);
    return name;
}

/* These are t, tc and tt, and names such as tests, nCases, num_test_cases and testCount. */
static bool is_usual_for_cases(const char *name) {
    static const char *const counting[] = {"number", "num", "count", "cnt", "n", NULL};
    static const char *const things[] = {"tests", "test", "cases", "case", NULL};
    const char *thing = past_one_of(name, counting);
    const char *rest = past_one_of(past_one_of(thing, things), things);
    return (rest != thing && !*past_one_of(rest, counting)) || !strcasecmp(name, "t") ||
           !strcasecmp(name, "tc") || !strcasecmp(name, "tt");
}

/* n points, k words and q queries have the form of t cases, so the name has to tell them apart. */
static CaseGuess guess_about(const Spec *spec, const Step *repeat) {
    const char *name = repeat->length->step->name ? repeat->length->step->name : "t";
    bool has_count = false, has_written_count = false, has_case_sum = false;
    for (int id = repeat->id + 1; id < spec->step_count; id++) {
        has_count |= spec->steps[id]->is_count;
        has_written_count |= spec->steps[id]->is_count && !spec->steps[id]->hidden;
    }
    for (int i = 0; i < spec->sum_count; i++)
        has_case_sum |= spec->sums[i].of_case != NULL;
    if (is_usual_for_cases(name))
        return CASES_AS_USUAL;
    if (has_count && has_case_sum)
        return CASES_BY_SUM;
    /* Some judges call their cases queries, and each then begins with counts of its own. */
    if (strlen(name) != 1 || !strchr(has_written_count ? "nmkNMK" : "nmkqNMKQ", *name))
        return CASES_BY_NAME;
    return has_count && !all_rounds_fit(spec, repeat) ? CASES_BY_SIZE : NO_CASES;
}

static void find_case_count(Spec *spec) {
    const Step *first = spec->top.steps[0], *repeat = NULL;
    for (int i = 1; i < spec->top.count; i++) {
        const Step *step = spec->top.steps[i];
        if (step->kind == STEP_REQUIRE)
            continue;
        if (repeat || step->kind != STEP_REPEAT)
            return;
        repeat = step;
    }
    if (!repeat || !first->ends_line || repeat->length->op != OP_NAME ||
        repeat->length->step != first || repeat->rules)
        return;
    for (int id = repeat->id + 1; id < spec->step_count; id++) {
        const Step *step = spec->steps[id];
        if (expression_names(step->high, first) || expression_names(step->length, first))
            return; /* real cases do not depend on how many there are */
    }
    spec->case_guess = guess_about(spec, repeat);
    spec->case_count = spec->case_guess == NO_CASES ? NULL : first;
}

/* ---- Attaching each condition to the last step that it uses */

static void mark_capped(Spec *spec, const Expression *expression) {
    if (!expression)
        return;
    if (expression->op == OP_SUM)
        spec->sums[expression->number].is_capped = true;
    mark_capped(spec, expression->left);
    mark_capped(spec, expression->op == OP_SUBTRACT ? NULL : expression->right);
}

static void attach(Spec *spec, const Step *owner, const Expression *condition) {
    if (condition->op == OP_AND) {
        attach(spec, owner, condition->left);
        attach(spec, owner, condition->right);
        return;
    }
    if (condition->op == OP_EQUAL) { /* a == b becomes two bounds, a <= b and b <= a */
        attach(spec, owner, expression_join(spec, OP_AT_MOST, condition->left, condition->right));
        attach(spec, owner, expression_join(spec, OP_AT_MOST, condition->right, condition->left));
        return;
    }
    if (condition->op == OP_LESS || condition->op == OP_AT_MOST)
        mark_capped(spec, condition->left);
    Step *latest =
        owner->kind == STEP_ELEMENT ? spec->steps[owner->id] : expression_latest(condition);
    if (latest != owner && (!latest || !step_is_values(latest) || latest->block != owner->block ||
                            expression_takes_from(condition, latest)))
        return;
    for (int i = 0; i < spec->sum_count; i++)
        if (spec->sums[i].added_at == owner)
            return;
    SPEC_APPEND(spec, latest->conditions, latest->condition_count, condition);
}

/* Adds the implied condition a <= b. Unlike a `require`, it may be attached to a name of an outer
 * block. */
static void imply_at_most(Spec *spec, const Step *owner, const Expression *a, const Expression *b) {
    const Expression *condition = expression_join(spec, OP_AT_MOST, a, b);
    Step *latest = expression_latest(condition);
    bool always_reached = owner->block == &spec->top || (latest && latest->block == owner->block) ||
                          (owner->repeat && owner->block == owner->repeat->blocks);
    if (latest && step_is_single(latest) && always_reached)
        SPEC_APPEND(spec, latest->conditions, latest->condition_count, condition);
}

static const Expression *plus(Spec *spec, const Expression *a, int b) {
    return expression_join(spec, OP_ADD, a, expression_number(spec, b));
}

/* The number of values in the step's range. It is capped, so that a product of a few such numbers
 * cannot overflow. */
static const Expression *span_of(Spec *spec, const Step *step) {
    return expression_join(
        spec, OP_MIN, expression_number(spec, (Wide)2 * SPEC_MOST_VALUES),
        plus(spec, expression_join(spec, OP_SUBTRACT, step->high, step->low), 1));
}

static const Expression *cells_of(Spec *spec, const Step *step) {
    return step->rows ? expression_join(spec, OP_MULTIPLY, step->rows, step->length) : step->length;
}

static void imply_graph(Spec *spec, const Step *edge) {
    const Step *repeat = edge->repeat;
    const Expression *edges = repeat->length, *vertices = span_of(spec, edge);
    const Expression *in_a_tree = plus(spec, vertices, -1);
    const Expression *pairs = expression_join(spec, OP_MULTIPLY, vertices, in_a_tree);
    unsigned rules = edge->rules;
    if (edge->block != repeat->blocks)
        return;
    if (rules & (RULE_TREE | RULE_CONNECTED | RULE_FROM))
        imply_at_most(spec, repeat, in_a_tree, edges);
    if (rules & RULE_TREE || (rules & RULE_ACYCLIC && !(rules & RULE_DIRECTED)))
        imply_at_most(spec, repeat, edges, in_a_tree);
    else if (rules & RULE_SIMPLE && rules & RULE_DIRECTED && !(rules & RULE_ACYCLIC))
        imply_at_most(spec, repeat, edges, pairs);
    else if (rules & RULE_SIMPLE)
        imply_at_most(spec, repeat, expression_join(spec, OP_ADD, edges, edges), pairs);
    else if (rules & (RULE_DISTINCT | RULE_ACYCLIC))
        imply_at_most(spec, repeat,
                      expression_join(spec, OP_MIN, edges, expression_number(spec, 1)), in_a_tree);
}

/* If all rounds must differ, there can be no more rounds than combinations of their values. This
 * bound is added only where that number is a plain product of the ranges' sizes. */
static void imply_distinct_rounds(Spec *spec, const Step *repeat, int first_id, int last_id) {
    const Expression *ways = expression_number(spec, 1);
    const Expression *enough = expression_number(spec, SPEC_MOST_VALUES);
    for (int i = 0; i < repeat->blocks->count; i++) {
        const Step *step = repeat->blocks->steps[i];
        if (step->kind == STEP_TEXT || step->kind == STEP_REQUIRE || step->id < first_id ||
            step->id > last_id)
            continue;
        const Step *latest = step_is_single(step) ? expression_latest(span_of(spec, step)) : step;
        if (step->hidden || (latest && latest->id >= repeat->id) || i > 20)
            return;
        ways = expression_join(spec, OP_MIN, enough,
                               expression_join(spec, OP_MULTIPLY, ways, span_of(spec, step)));
    }
    imply_at_most(spec, repeat, repeat->length, ways);
}

static void imply(Spec *spec, const Step *step) {
    if (step->edge_from == step) {
        imply_graph(spec, step);
    } else if (step->kind == STEP_REPEAT && step->rules & RULE_DISTINCT) {
        imply_distinct_rounds(spec, step, 0, spec->step_count);
    } else if (step_lists_parents(step)) {
        imply_at_most(spec, step, plus(spec, step->length, 1), span_of(spec, step));
        imply_at_most(spec, step, span_of(spec, step), plus(spec, step->length, 1));
    } else if (step->extra_count) {
        const Expression *least = step->extras[0].least;
        for (int i = 1; i < step->extra_count; i++)
            least = expression_join(spec, OP_ADD, least, step->extras[i].least);
        imply_at_most(spec, step, least, cells_of(spec, step));
    } else if (step_is_values(step) && step->length && step->rules & RULE_DISTINCT) {
        imply_at_most(spec, step, cells_of(spec, step), span_of(spec, step));
    }
    if (step->across & ACROSS_UNIQUE && step->block == step->repeat->blocks)
        imply_distinct_rounds(spec, step->repeat, step->id, step->item_end->id);
    if (step->rules & RULE_SYMMETRIC) {
        imply_at_most(spec, step, step->rows, step->length);
        imply_at_most(spec, step, step->length, step->rows);
    }
}

/* ---- Sizes */

/* Whether the expression uses two different counts. `seen` holds the first count found so far. */
static bool names_two_counts(const Expression *expression, const Step **seen) {
    if (!expression)
        return false;
    if (expression->op == OP_NAME && expression->step->is_count) {
        *seen = *seen ? *seen : expression->step;
        return *seen != expression->step;
    }
    return names_two_counts(expression->left, seen) || names_two_counts(expression->right, seen);
}

static void mark_settings(Spec *spec) {
    KeySet names = {0};
    for (int id = 0; id < spec->step_count; id++) {
        Step *step = spec->steps[id];
        step->is_first_of_name = step->name && !step->edge_from &&
                                 (step->kind == STEP_NUMBER || step->numbers) &&
                                 key_add(&names, hash_text(0, step->name));
    }
    key_set_clear(&names);
}

static void rank_counts(Spec *spec) {
    for (int id = 0; id < spec->step_count; id++) {
        Step *step = spec->steps[id];
        if (step->is_count && step != spec->case_count) {
            step->count_rank = spec->counts++;
            bool nested = step->repeat && step->repeat->length->step != spec->case_count;
            spec->counts_compete |= nested || (!step->counts_edges && step->high->op == OP_DIVIDE);
        }
        if (step->kind == STEP_REQUIRE)
            spec->counts_compete |= names_two_counts(step->special, &(const Step *){NULL});
    }
    spec->counts_compete &= spec->counts > 1;
}

static int64_t as_size(double value) {
    if (!(value < 9e18))
        return INT64_MAX;
    return value < 1 ? 1 : (int64_t)value;
}

static int64_t end_of(const Expression *end, double estimate) {
    return end->op == OP_NUMBER ? (int64_t)end->number
                                : (int64_t)MAX(-9.2e18, MIN(estimate, 9.2e18));
}

static void find_ends(Step *step, const Interval *known) {
    step->least =
        step->numbers ? step->numbers[0] : end_of(step->low, interval_of(step->low, known).low);
    step->most = step->numbers ? step->numbers[step->word_count - 1]
                               : end_of(step->high, interval_of(step->high, known).high);
}

static void find_sizes(Spec *spec) {
    Interval *known = allocate_zeroed((size_t)spec->step_count, sizeof *known);
    bool has_length = false;
    for (int id = 0; id < spec->step_count; id++) {
        known[id] = interval_of_step(spec->steps[id], known);
        if (step_is_values(spec->steps[id]))
            find_ends(spec->steps[id], known);
        has_length |= spec->steps[id]->is_length && spec->steps[id] != spec->case_count;
    }
    spec->least_size = INT64_MAX;
    spec->largest_size = 1;
    for (int id = 0; id < spec->step_count; id++) {
        const Step *step = spec->steps[id];
        Interval range = known[id];
        if (step == spec->case_count ||
            (spec->counts ? !step->is_count : step->kind != STEP_NUMBER))
            continue;
        if (!spec->counts) {
            range =
                (Interval){interval_of(step->low, known).low, interval_of(step->high, known).high};
            range = (Interval){MAX(range.low, -range.high), MAX(range.high, -range.low)};
            for (int i = 0; i < step->decimals; i++)
                range = (Interval){range.low / 10, range.high / 10 + 1};
        }
        spec->least_size = MIN(spec->least_size, as_size(range.low));
        if (step->is_length || !has_length)
            spec->largest_size = MAX(spec->largest_size, as_size(range.high));
    }
    spec->least_size = MIN(spec->least_size, spec->largest_size);
    spec->most_cases = spec->case_count ? as_size(known[spec->case_count->id].high) : 1;
    free(known);
}

/* Sets each step's `values_after`. A repeat whose count is not in the input must stop reading in
 * time to leave that many values for the later steps. */
static int64_t count_values_after(const Block *block, int64_t after) {
    for (int i = block->count; i-- > 0;) {
        Step *step = block->steps[i];
        step->values_after = after;
        for (int j = 0; j < step->block_count; j++)
            count_values_after(&step->blocks[j], after);
        after += step->kind == STEP_TEXT || (step_is_single(step) && !step->hidden);
    }
    return after;
}

void spec_analyse(Spec *spec) {
    mark_steps(spec);
    find_case_count(spec);
    for (int id = 0; id < spec->step_count; id++) {
        const Step *step = spec->steps[id];
        if (step->kind == STEP_REQUIRE || step->kind == STEP_ELEMENT)
            attach(spec, step, step->special);
        else
            imply(spec, step);
    }
    rank_counts(spec);
    mark_settings(spec);
    find_sizes(spec);
    count_values_after(&spec->top, 0);
}
