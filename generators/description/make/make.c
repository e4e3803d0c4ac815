/* Makes an input block by block. If a round of a repeat cannot be finished, only that round is made
 * again. */
#include "generators/description/make/maker.h"
#include "solvers/common/hash.h"

#include <inttypes.h>
#include <string.h>

enum {
    ROUND_TRIES = 40,
    MOST_WASTED_TRIES = 50000,
    INPUT_TRIES = 60,
    WORK_PER_VALUE = 400,
    SPARE_WORK = 300000
};

/* If no sum limits the cases, an input with many cases holds about this many values in all. */
enum { VALUES_OF_MANY_CASES = 1000000 };

static bool make_block(Maker *maker, const Block *block);

bool maker_has_room(Maker *maker, const Step *step, Wide more_values, Wide more_bytes) {
    if (maker->values + more_values > SPEC_MOST_VALUES ||
        maker->lines.size + more_bytes > SPEC_MOST_BYTES)
        maker->too_large_at = step;
    return !maker->too_large_at;
}

typedef struct {
    size_t size;
    int64_t values;
    Sums sums;
} Mark;

static void set_mark(const Maker *maker, Mark *mark) {
    mark->size = maker->lines.size;
    mark->values = maker->values;
    memcpy(&mark->sums, &maker->scope.sums,
           (size_t)maker->scope.spec->sum_count * sizeof(RunningSum));
}

static void return_to(Maker *maker, const Mark *mark) {
    maker->lines.size = mark->size;
    maker->values = mark->values;
    memcpy(&maker->scope.sums, &mark->sums,
           (size_t)maker->scope.spec->sum_count * sizeof(RunningSum));
}

static bool may_go_on(const Maker *maker) {
    return maker->work_left > 0 && !maker->too_large_at && !maker->scope.overflow;
}

static bool try_edge(Maker *maker, const Step *step, Edge edge) {
    return maker_try(maker, step, edge.from) && maker_try(maker, step->edge_to, edge.to);
}

static bool make_edge(Maker *maker, const Step *step) {
    const unsigned structures = RULE_TREE | RULE_SIMPLE | RULE_CONNECTED | RULE_ACYCLIC | RULE_FROM;
    int64_t round = maker->scope.indexes[step->repeat->id] - 1;
    Graph graph = {.rules = step->rules, .count = (size_t)maker->rounds[step->repeat->id]};
    if (!maker_range(maker, step, &graph.low, &graph.high) ||
        (step->special && !scope_number(&maker->scope, step->special, &graph.source)))
        return false;
    Carried *carried = &maker->carried[step->id];
    if (!carried->edges && !(carried->edges = plan_edges(maker, graph)))
        return false;
    Edge edge = carried->edges[round];
    for (bool again = maker->retries > 0 && !(step->rules & structures); again;
         again = edge.from == edge.to && step->rules & RULE_DISTINCT) {
        edge.from = random_between(maker->random, graph.low, graph.high);
        edge.to = random_between(maker->random, graph.low, graph.high);
    }
    scope_begin(&maker->scope, step->edge_to);
    if (!try_edge(maker, step, edge)) {
        edge = (Edge){edge.to, edge.from};
        if ((step->rules & RULE_DIRECTED && step->rules & structures) ||
            !try_edge(maker, step, edge))
            return false;
    }
    lines_put(&maker->lines, step, edge.from, true);
    lines_put(&maker->lines, step, edge.to, true);
    maker->values += 2;
    return true;
}

static int64_t size_of_case(Maker *maker, int64_t index, int64_t cases, int64_t whole) {
    if (maker->request.cases)
        return random_between(maker->random, 1, MAX(whole / cases, MIN(whole, 3)));
    switch (maker->style.cases) {
    case CASES_MANY:
        return maker->scope.spec->sum_count ? MAX(whole / cases, 1) : whole;
    case CASES_ONE_LARGE:
        return index == 0 ? whole : random_between(maker->random, 1, MIN(whole, 3));
    case CASES_FEW:
        return random_one_in(maker->random, 2) ? whole : random_between(maker->random, 1, whole);
    default:
        return whole;
    }
}

typedef struct {
    const Step *repeat;
    bool must_differ; /* the repeat is `distinct`, or has a `unique` item */
    KeySet seen;
    int64_t made, wasted_tries;
    /* The try at which each round starts. It is raised to skip the style for good, once the style
     * only repeats earlier rounds. */
    int first_try;
    RoundList list;
} Rounds;

static bool try_round(Maker *maker, Rounds *rounds, const Mark *mark) {
    const Step *repeat = rounds->repeat;
    return_to(maker, mark);
    EACH_STEP_OF (step, maker->scope.spec, repeat)
        maker->carried[step->id].is_in_round = false;
    return make_block(maker, repeat->blocks) &&
           (!repeat->rules || maker->lines.size == mark->size ||
            key_add(&rounds->seen, hash_bytes(0, maker->lines.bytes + mark->size,
                                              maker->lines.size - mark->size))) &&
           note_round(maker, repeat);
}

static bool make_round(Maker *maker, Rounds *rounds) {
    /* The last of n different rounds out of n takes about n tries. */
    int64_t tries = ROUND_TRIES + (rounds->must_differ ? 10 * rounds->made : 0);
    int outer_retries = maker->retries;
    Mark mark;
    set_mark(maker, &mark);
    bool made = false;
    for (int64_t try = rounds->first_try;
         !made && !rounds->list.numbers && try < tries && may_go_on(maker); try++) {
        maker->retries = MAX(outer_retries, (int)MIN(try, rounds->must_differ ? 3 : ROUND_TRIES));
        made = try_round(maker, rounds, &mark);
        if (try == 3 && rounds->must_differ && !rounds->repeat->rules && rounds->made > ROUND_TRIES)
            rounds->first_try = 3;
        rounds->wasted_tries += try >= ROUND_TRIES;
        if (rounds->wasted_tries > MOST_WASTED_TRIES && !rounds->list.is_tried)
            list_rounds(maker, rounds->repeat, &rounds->list);
    }
    while (!made && rounds->list.numbers && rounds->list.left > 0) {
        maker->listed_round = rounds->list.numbers[--rounds->list.left];
        made = try_round(maker, rounds, &mark);
        maker->listed_round = -1;
    }
    maker->retries = outer_retries;
    rounds->made += made;
    return made;
}

static bool make_repeat(Maker *maker, const Step *repeat) {
    const Spec *spec = maker->scope.spec;
    int64_t rounds, size = maker->size, values_before = maker->values;
    if (!scope_number(&maker->scope, repeat->length, &rounds) || rounds < 0 ||
        !maker_has_room(maker, repeat, rounds, 0))
        return false;
    maker->rounds[repeat->id] = rounds;
    Sums outer = maker->scope.sums, least = maker_least_round(maker, repeat);
    bool of_cases = is_round_a_case(spec, repeat), made = true;
    size_t bytes_before = maker->lines.size;
    Rounds state = {.repeat = repeat, .must_differ = repeat->rules};
    EACH_STEP_OF (step, spec, repeat)
        state.must_differ |= step->across & ACROSS_UNIQUE;
    for (int64_t round = 0; made && round < rounds; round++) {
        scope_begin_round(&maker->scope, repeat, round + 1);
        maker_reserve(maker, &outer, &least, rounds - 1 - round);
        if (of_cases)
            maker->size = size_of_case(maker, round, rounds, size);
        int64_t values = maker->values;
        made = make_round(maker, &state);
        maker->work_left += MIN(maker->values - values, 16) * WORK_PER_VALUE;
        /* Estimate the whole repeat from its first three rounds, to find out early that the input
         * would be too large. */
        if (made && round == 2 && !spec->sum_count && maker->style.cases != CASES_ONE_LARGE)
            made = maker_has_room(maker, repeat,
                                  (Wide)(maker->values - values_before) / 3 * (rounds - 3),
                                  (Wide)(maker->lines.size - bytes_before) / 3 * (rounds - 3));
    }
    key_set_clear(&state.seen);
    free(state.list.numbers);
    forget_rounds(maker, repeat);
    maker_reserve(maker, &outer, &least, 0);
    maker->size = size;
    return made;
}

static bool make_either(Maker *maker, const Step *step) {
    int first = random_below(maker->random, step->block_count);
    if (maker->style.runs && step->repeat && maker->retries == 0) {
        Random steady = steady_random(maker, step);
        int64_t runs = step->block_count * random_between(&steady, 1, 2);
        int64_t round = maker->scope.indexes[step->repeat->id] - 1;
        first = (int)(round * runs / maker->rounds[step->repeat->id] % step->block_count);
    }
    /* A mixture often favours one kind of query, so that the effects of that query can pile up. */
    Random habit = steady_random(maker, step);
    if (maker->request.mixture != MIXTURE_NONE && random_one_in(&habit, 2) &&
        random_one_in(maker->random, 2))
        first = random_below(&habit, step->block_count);
    Mark mark;
    set_mark(maker, &mark);
    for (int i = 0; i < step->block_count && may_go_on(maker); i++) {
        return_to(maker, &mark);
        if (make_block(maker, &step->blocks[(first + i) % step->block_count]))
            return true;
    }
    return false;
}

static bool make_step(Maker *maker, const Block *block, int position) {
    const Step *step = block->steps[position];
    int64_t value;
    if (step->edge_to == step)
        return true;
    scope_begin(&maker->scope, step);
    if (step->edge_from)
        return make_edge(maker, step);
    if (step->kind == STEP_REPEAT)
        return make_repeat(maker, step);
    if (step->kind == STEP_EITHER)
        return make_either(maker, step);
    if (step->kind == STEP_REQUIRE) {
        scope_bind(&maker->scope, step, 0);
        return scope_holds(&maker->scope, step->special);
    }
    if (step->length)
        return make_array(maker, step);
    if (step->kind == STEP_TEXT)
        lines_put_text(&maker->lines, step->words[0]);
    else if (!maker_choose(maker, block, position, &value))
        return false;
    else if (!step->hidden)
        lines_put(&maker->lines, step, value, true);
    return maker_has_room(maker, step, 1, 0) && ++maker->values;
}

static bool make_block(Maker *maker, const Block *block) {
    for (int i = 0; i < block->count; i++) {
        const Step *step = block->steps[i];
        maker->work_left--;
        if (step->across)
            maker->carried[step->id].start = maker->lines.size;
        if (!make_step(maker, block, i)) {
            if (!maker->stuck_at || maker->stuck_at->id < step->id)
                maker->stuck_at = step;
            return false;
        }
        if (step == step->item_end) {
            Carried *item = &maker->carried[step->item_start->id];
            item->key =
                hash_bytes(0, maker->lines.bytes + item->start, maker->lines.size - item->start);
            item->is_in_round = true;
        }
        if (step->ends_line)
            lines_end(&maker->lines);
    }
    return true;
}

/* One try at a whole input, which returns NULL if it fails. The maker keeps the number of values
 * made, and the step at which the try got stuck. */
static char *make_once(Maker *maker, const Spec *spec, SpecFault *fault) {
    maker->scope = scope_open(spec);
    maker->lines = (Lines){0};
    maker->rounds = allocate_zeroed((size_t)spec->step_count, sizeof *maker->rounds);
    maker->carried = allocate_zeroed((size_t)spec->step_count, sizeof(Carried));
    maker->listed_round = -1;
    maker->salt = random_next(maker->random);
    maker->values = 0;
    maker->work_left = SPARE_WORK + 4 * (int64_t)SPEC_MOST_VALUES * (maker->size > 100) +
                       MIN(maker->size, 100) * 30000;
    bool made = make_block(maker, &spec->top);
    char *text = lines_finish(&maker->lines);
    /* The finished text must pass the reader too, which may for example match another line of an
     * `either` than the one that was meant. */
    made = !scope_overflowed(&maker->scope, fault) && made &&
           spec_accepts(spec, text, strlen(text), fault);
    scope_close(&maker->scope);
    free(maker->rounds);
    free(maker->carried);
    if (made)
        return text;
    free(text);
    return NULL;
}

static int64_t cases_wanted(Maker *maker, const Spec *spec, SpecFault *fault) {
    if (spec->case_count && maker->request.cases)
        return maker->request.cases;
    if (!spec->case_count || maker->style.cases == CASES_ONE)
        return 1;
    if (maker->style.cases == CASES_FEW)
        return random_between(maker->random, 2, spec->counts && maker->size > 1000 ? 2 : 5);
    if (maker->style.cases == CASES_ONE_LARGE)
        return maker->size / (spec->sum_count ? 8 : 1) + 1;
    if (spec->sum_count)
        return MAX(maker->size / 2, 2);
    maker->cases = 1;
    free(make_once(maker, spec, fault));
    return MAX(2, MIN(maker->size, VALUES_OF_MANY_CASES / MAX(maker->values, 1)));
}

/* Relaxes the style before another try. Later tries are plainer and smaller. A small size may also
 * grow, in case no input is as small as was asked. */
static void loosen(Maker *maker, const Spec *spec, int try) {
    maker->plain_labels = try % 2 == 1;
    /* A mixture makes new choices at each try, so at small sizes it gets more tries before it is
     * given up. */
    try -= maker->style.values == VALUES_BY_MIXTURE && maker->size <= 64 ? 10 : 0;
    if (try < 3)
        return;
    static const ValueStyle plainer[] = {VALUES_UNIFORM, VALUES_MIXED, VALUES_TIES};
    maker->style.values = plainer[try % 3];
    maker->style.parts = PARTS_ANY;
    maker->value_size = try < 20 ? maker->value_size : 0;
    if (try < 6)
        return;
    maker->style.counts = try % 4 == 0 ? COUNTS_ANY : COUNTS_AT_SIZE;
    maker->size = maker->size > 20 ? maker->size / 2 : random_magnitude(maker->random, 1, 20);
    maker->cases = spec->case_count ? MAX(maker->cases / 2, 1) : 1;
}

char *spec_make(const Spec *spec, SpecRequest request, Random *random, SpecFault *fault) {
    Maker maker = {.request = request,
                   .style = style_of_family(spec, request, random),
                   .random = random,
                   .size = request.size,
                   .value_size = spec->counts ? 0 : request.size};
    *fault = (SpecFault){0};
    maker.cases = cases_wanted(&maker, spec, fault);
    for (int try = 0; try < INPUT_TRIES && !fault->in_description && !maker.too_large_at; try++) {
        loosen(&maker, spec, try);
        char *text = make_once(&maker, spec, fault);
        if (text)
            return text;
    }
    if (maker.too_large_at)
        fault_in_description(fault, maker.too_large_at->place,
                             "at size %" PRId64
                             " an input has over %d values or 1 GB, which is the limit; "
                             "is a line such as require sum(n) <= 2e5 missing?",
                             request.size, SPEC_MOST_VALUES);
    if (fault->in_description)
        return NULL;
    const Step *step = maker.stuck_at ? maker.stuck_at : spec->top.steps[0];
    char reading[sizeof fault->cause];
    memcpy(reading, fault->cause, sizeof reading);
    fault_in_description(fault, step->place, "a bounded search found no input%s: %s%.300s",
                         request.setting_count ? " with those settings" : "",
                         maker.stuck_at ? "nothing satisfies " : "",
                         maker.stuck_at ? step->source : reading);
    return NULL;
}
