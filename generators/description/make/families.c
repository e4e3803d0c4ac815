/* The families of a described problem: those that a problem setter would write. */
#include "generators/description/make/style.h"

#include <string.h>

enum {
    HAS_VALUES = 1 << 0,
    HAS_MANY_VALUES = 1 << 1,
    HAS_FREE_ORDER = 1 << 2,
    HAS_TIES = 1 << 3,
    HAS_WIDE_RANGE = 1 << 4,
    HAS_WORD = 1 << 5,
    HAS_MANY_LETTERS = 1 << 6,
    HAS_TREE = 1 << 7,
    HAS_GRAPH = 1 << 8,
    HAS_CASES = 1 << 9,
    HAS_QUERIES = 1 << 10,
    HAS_TWO_COUNTS = 1 << 11,
    HAS_COMPETING_COUNTS = 1 << 12,
    HAS_CASE_SIZES = 1 << 13,
    HAS_WEIGHTS = 1 << 14,
    HAS_MAP = 1 << 15,
    HAS_PARTS = 1 << 16,
    HAS_WORD_PARTS = 1 << 17
};

typedef struct {
    const char *name, *reason;
    unsigned needs;
    Style style;
} SpecFamily;

static const SpecFamily families[] = {
    {"uniform", "every value is as likely as any other", 0, {0}},
    {"ties", "tiny ranges, so that values tie", HAS_TIES, {.values = VALUES_TIES}},
    {"lowest",
     "the low end of each range: zeros and negative totals",
     HAS_VALUES,
     {.values = VALUES_LOWEST}},
    {"highest",
     "the high end of each range, where sums overflow",
     HAS_VALUES,
     {.values = VALUES_HIGHEST}},
    {"ends",
     "both ends of each range, mixed: the largest differences",
     HAS_VALUES,
     {.values = VALUES_ENDS}},
    {"equal",
     "all equal: the worst case of many a sort and search",
     HAS_TIES | HAS_MANY_VALUES,
     {.values = VALUES_EQUAL}},
    {"sorted",
     "rising values: deep search trees and poor pivots",
     HAS_FREE_ORDER,
     {.values = VALUES_RISING}},
    {"reversed", "falling values: the most inversions", HAS_FREE_ORDER, {.values = VALUES_FALLING}},
    {"nearly-sorted",
     "rising, with a few out of place: defeats a test for sorted input",
     HAS_FREE_ORDER,
     {.values = VALUES_NEARLY_RISING}},
    {"magnitudes",
     "as many short numbers as long ones",
     HAS_WIDE_RANGE,
     {.values = VALUES_MAGNITUDES}},
    {"periodic",
     "a short pattern repeated: long matches at many places",
     HAS_WORD,
     {.values = VALUES_PERIODIC}},
    {"two-letters",
     "only two letters, so that substrings repeat",
     HAS_MANY_LETTERS,
     {.values = VALUES_TWO}},
    {"mostly-one",
     "nearly all the first character: late mismatches, open grids",
     HAS_WORD,
     {.values = VALUES_MOSTLY_ONE}},
    {"path", "one long chain: the deepest recursion", HAS_TREE, {.trees = TREE_PATH}},
    {"star",
     "one vertex with every neighbour: quadratic work on a degree",
     HAS_TREE,
     {.trees = TREE_STAR}},
    {"caterpillar",
     "a chain with leaves: deep and wide at once",
     HAS_TREE,
     {.trees = TREE_CATERPILLAR}},
    {"balanced",
     "a full binary tree: the most merges of equal halves",
     HAS_TREE,
     {.trees = TREE_BALANCED}},
    {"sparse",
     "about as many edges as vertices: long routes, few choices",
     HAS_GRAPH,
     {.counts = COUNTS_SPARSE}},
    {"dense", "few vertices with nearly every edge", HAS_GRAPH, {.counts = COUNTS_DENSE}},
    {"first-large",
     "the first count large and the others least: rows and columns differ",
     HAS_TWO_COUNTS,
     {.counts = COUNTS_FIRST_LARGE}},
    {"first-small",
     "the first count least and the others large",
     HAS_TWO_COUNTS,
     {.counts = COUNTS_FIRST_SMALL}},
    {"shared",
     "counts that share a limit take equal parts of it",
     HAS_COMPETING_COUNTS,
     {.counts = COUNTS_SHARED}},
    {"many-cases",
     "as many cases as fit: work or state left from case to case",
     HAS_CASES,
     {.cases = CASES_MANY}},
    {"one-large",
     "one large case among many small ones",
     HAS_CASE_SIZES,
     {.cases = CASES_ONE_LARGE}},
    {"runs", "long runs of one kind of query", HAS_QUERIES, {.runs = true}},
    {"thue-morse",
     "the Thue-Morse word: every polynomial hash modulo 2^64 collides on it",
     HAS_WORD,
     {.values = VALUES_THUE_MORSE, .parts = PARTS_THUE_MORSE}},
    {"fibonacci",
     "the Fibonacci word: long chains of borders, and many repeats that overlap",
     HAS_WORD,
     {.values = VALUES_FIBONACCI}},
    {"ruler",
     "abacabadabacaba and so on: palindromes within palindromes",
     HAS_MANY_LETTERS,
     {.values = VALUES_RULER}},
    {"cycle",
     "one cycle through every vertex: a single large component, with no bridge",
     HAS_GRAPH,
     {.counts = COUNTS_SPARSE, .trees = TREE_PATH, .graphs = GRAPH_CYCLE}},
    {"grid",
     "a long, thin grid with light rungs: shortest paths by a plain queue (SPFA) are quadratic",
     HAS_WEIGHTS,
     {.graphs = GRAPH_GRID}},
    {"fan",
     "ever shorter ways to one hub: quadratic for SPFA, and for a Dijkstra that does not skip "
     "stale entries",
     HAS_WEIGHTS,
     {.graphs = GRAPH_FAN}},
    {"winding",
     "a map with one corridor that winds through it: the longest routes and the deepest recursion",
     HAS_MAP,
     {.values = VALUES_WINDING}},
    {"heavy-path",
     "one long chain with the highest values and no short cut: the greatest distances",
     HAS_TREE | HAS_VALUES,
     {.values = VALUES_HIGHEST, .trees = TREE_PATH, .has_fewest_edges = true}},
    {"equal-parts",
     "lengths that share a total are all the square root of the size: many parts, and long ones",
     HAS_PARTS,
     {.parts = PARTS_EQUAL}},
    {"short-words",
     "as many words as fit, each just long enough to differ: hashes of 32 bits collide by chance",
     HAS_WORD_PARTS,
     {.parts = PARTS_SHORT_WORDS}},
};

static unsigned traits_of_values(const Spec *spec, const Step *step) {
    bool many = step->length || (step->repeat && !is_round_a_case(spec, step->repeat));
    bool constant = step->low->op == OP_NUMBER && step->high->op == OP_NUMBER;
    Wide span = constant ? step->high->number - step->low->number + 1 : INT64_MAX;
    bool may_tie = !(step->rules & RULE_DISTINCT);
    unsigned traits = span > 1 ? HAS_VALUES : 0;
    traits |= many ? HAS_MANY_VALUES : 0;
    traits |= many && !(step->rules & RULE_SORTED) ? HAS_FREE_ORDER : 0;
    traits |= may_tie && span > 1 ? HAS_TIES : 0;
    traits |= step->kind == STEP_NUMBER && may_tie && constant && span > 1000 ? HAS_WIDE_RANGE : 0;
    if (step->kind == STEP_WORD && may_tie)
        traits |= HAS_WORD | (span > 2 ? HAS_MANY_LETTERS : 0);
    return traits;
}

const Step *edge_weighed_by(const Spec *spec, const Step *step) {
    const Step *before = step->id > 0 ? spec->steps[step->id - 1] : NULL;
    bool is_number = step->kind == STEP_NUMBER && step_is_single(step) && !step->is_count &&
                     !step->edge_from && !step->starts_line;
    return is_number && before && before->edge_from && before->edge_from->rules & RULE_GRAPH
               ? before->edge_from
               : NULL;
}

const Step *part_measured_by(const Spec *spec, const Step *step) {
    if (!step->is_length || !step->is_summed || !step->repeat || step->numbers ||
        is_round_a_case(spec, step->repeat))
        return NULL;
    for (int id = step->id + 1; id < spec->step_count; id++)
        if (spec->steps[id]->length && spec->steps[id]->length->step == step)
            return spec->steps[id];
    return NULL;
}

bool is_map(const Spec *spec, const Step *step) {
    bool has_rows = step->rows || (step->repeat && !is_round_a_case(spec, step->repeat));
    return step->kind == STEP_WORD && has_rows && !(step->rules & RULE_DISTINCT) &&
           step->high->number > 0 && memchr(step->alphabet, '.', (size_t)step->high->number + 1);
}

static unsigned traits_of(const Spec *spec) {
    unsigned traits = 0;
    int free_counts = 0;
    for (int id = 0; id < spec->step_count; id++) {
        const Step *step = spec->steps[id];
        traits |= edge_weighed_by(spec, step) ? HAS_WEIGHTS : 0;
        traits |= is_map(spec, step) ? HAS_MAP : 0;
        const Step *part = part_measured_by(spec, step);
        if (part)
            traits |= HAS_PARTS | (part->kind == STEP_WORD ? HAS_WORD_PARTS : 0);
        if (step->rules & (RULE_TREE | RULE_GRAPH))
            traits |= HAS_TREE | (step->rules & RULE_GRAPH ? HAS_GRAPH : 0);
        else if (step->kind == STEP_EITHER && step->repeat && step->block_count > 1)
            traits |= HAS_QUERIES;
        else if (step->is_count)
            free_counts += step != spec->case_count && !step->counts_edges;
        else if (step_is_values(step))
            traits |= traits_of_values(spec, step);
    }
    traits |= free_counts > 1 ? HAS_TWO_COUNTS : 0;
    traits |= spec->counts_compete ? HAS_COMPETING_COUNTS : 0;
    if (spec->case_count)
        traits |= HAS_CASES | (spec->counts ? HAS_CASE_SIZES : 0);
    return traits;
}

static const SpecFamily *family_at(const Spec *spec, int index) {
    unsigned traits = traits_of(spec);
    for (const SpecFamily *family = families; family < families + COUNT_OF(families); family++)
        if ((family->needs & traits) == family->needs && index-- == 0)
            return family;
    return NULL;
}

bool spec_counts_share_a_limit(const Spec *spec) {
    return traits_of(spec) & (HAS_COMPETING_COUNTS | HAS_PARTS);
}

bool spec_family(const Spec *spec, int index, const char **name, const char **reason) {
    const SpecFamily *family = family_at(spec, index);
    if (family) {
        *name = family->name;
        *reason = family->reason;
    }
    return family;
}

Style style_of_family(const Spec *spec, SpecRequest request, Random *random) {
    static const ValueStyle often[] = {VALUES_MIXED,   VALUES_MIXED,      VALUES_MIXED,
                                       VALUES_TIES,    VALUES_ABOUT_SIZE, VALUES_ABOUT_SIZE,
                                       VALUES_UNIFORM, VALUES_NEAR_TOP};
    if (request.family != SPEC_ANY_FAMILY)
        return family_at(spec, request.family)->style;
    if (request.mixture >= MIXTURE_NEAR_TOP) /* the mixtures for the largest inputs */
        return (Style){.values = request.mixture == MIXTURE_NEAR_TOP ? VALUES_NEAR_TOP
                                                                     : VALUES_BY_MIXTURE,
                       .trees = TREE_DEEP};
    Style style = {.values = often[random_below(random, COUNT_OF(often))]};
    style.counts =
        random_one_in(random, 2) ? COUNTS_ANY : (CountStyle)random_below(random, COUNTS_ANY);
    style.cases = random_one_in(random, 3) ? CASES_ONE : CASES_FEW;
    style.trees =
        random_one_in(random, 2) ? TREE_RANDOM : (TreeStyle)random_below(random, TREE_DEEP + 1);
    style.runs = random_one_in(random, 4);
    if (request.mixture != MIXTURE_NONE) {
        style.values = VALUES_BY_MIXTURE;
        style.counts = random_one_in(random, 4) ? COUNTS_AT_SIZE : COUNTS_BY_MIXTURE;
    }
    return style;
}
