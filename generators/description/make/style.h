/* A style says how an input's values, counts, cases, trees and graphs are drawn. Each family is one
 * style. */
#pragma once

#include "generators/description/syntax/syntax.h"

typedef enum {
    VALUES_UNIFORM,
    VALUES_TIES,
    VALUES_LOWEST,
    VALUES_HIGHEST,
    VALUES_ENDS,
    VALUES_EQUAL,
    VALUES_RISING,
    VALUES_FALLING,
    VALUES_NEARLY_RISING,
    VALUES_MAGNITUDES,
    VALUES_NEAR_TOP,
    VALUES_PERIODIC,
    VALUES_TWO,
    VALUES_MOSTLY_ONE,
    VALUES_ABOUT_SIZE, /* a range as wide as the size: some ties, and some order */
    VALUES_MIXED,      /* each name picks one of the styles above */
    VALUES_BY_MIXTURE,
    /* Special words, which VALUES_MIXED never picks (hacks.c). */
    VALUES_THUE_MORSE,
    VALUES_FIBONACCI,
    VALUES_RULER,
    VALUES_WINDING
} ValueStyle;

typedef enum {
    COUNTS_AT_SIZE,
    COUNTS_SPARSE,
    COUNTS_DENSE,
    COUNTS_FIRST_LARGE,
    COUNTS_FIRST_SMALL,
    COUNTS_SHARED,
    COUNTS_ANY,
    COUNTS_BY_MIXTURE
} CountStyle;

typedef enum { CASES_ONE, CASES_MANY, CASES_ONE_LARGE, CASES_FEW } CaseStyle;
typedef enum {
    TREE_RANDOM,
    TREE_PATH,
    TREE_STAR,
    TREE_CATERPILLAR,
    TREE_BALANCED,
    TREE_DEEP
} TreeStyle;

/* Shapes of a graph that are more than a tree with random edges added. */
typedef enum { GRAPH_ANY, GRAPH_CYCLE, GRAPH_GRID, GRAPH_FAN } GraphStyle;

/* How long the parts are, where many words or lists share a limit on their total length. With
 * PARTS_ANY each part is drawn like any other count, so the first ones use up the total. */
typedef enum { PARTS_ANY, PARTS_EQUAL, PARTS_SHORT_WORDS, PARTS_THUE_MORSE } PartStyle;

typedef struct {
    ValueStyle values;
    CountStyle counts;
    CaseStyle cases;
    TreeStyle trees;
    GraphStyle graphs;
    PartStyle parts;
    bool has_fewest_edges; /* a graph has no more edges than a tree, if its description allows that
                            */
    bool runs;             /* an `either` takes the same line for many rounds in a row */
} Style;

Style style_of_family(const Spec *spec, SpecRequest request, Random *random);

/* If the step is a weight, that is, a number that follows a graph's edge on the same line, returns
 * the step of the edge's first end. Otherwise returns NULL. */
const Step *edge_weighed_by(const Spec *spec, const Step *step);

/* If the step is the length of a part, returns the step of the part itself. Otherwise returns NULL.
 * A part is a word or a list inside a repeat, whose lengths a condition adds up. A whole case
 * is no part, since it is solved alone. */
const Step *part_measured_by(const Spec *spec, const Step *step);

/* Whether the step is a map: rows of letters, in which a dot is an open cell and at least one other
 * letter can be a wall. */
bool is_map(const Spec *spec, const Step *step);
