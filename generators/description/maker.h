/* What the parts of the generator share. It decides one step after another, and writes as it goes.
 * The only floating point is sqrt, which is exactly rounded, so a seed gives the same bytes
 * everywhere. */
#pragma once

#include "generators/description/graph_rules.h"
#include "generators/description/lines_out.h"
#include "generators/description/scope.h"
#include "generators/description/style.h"

typedef struct {
    Scope scope;
    Lines lines;
    SpecRequest request;
    Style style;
    Random *random;
    uint64_t salt;      /* for choices that hold throughout one input */
    int64_t size;       /* of the case that is being made */
    int64_t cases;      /* how many are wanted */
    int64_t value_size; /* where there is no count: what the values stay within */
    int retries;        /* of the rounds that are being made; each loosens the style */
    bool plain_labels;  /* every edge leads from a lower vertex to a higher one */
    int64_t *rounds;    /* by id: how many a repeat has */
    Edge **edges;       /* by id: those planned for an edge item */
    int64_t values, work_left;
    const Step *stuck_at, *too_large_at;
} Maker;

/* Where a value stands among those of its name: in an array, or in the rounds of a repeat. */
typedef struct {
    int64_t index, count;
} Turn;

/* bounds.c: the range of a step, less what --set rules out. */
bool maker_range(Maker *maker, const Step *step, int64_t *low, int64_t *high);
/* Binds the value, and tells whether the conditions that end at this step hold. */
bool maker_try(Maker *maker, const Step *step, Wide value);
/* Draws in the step's own style from what the conditions and the later steps leave. */
bool maker_choose(Maker *maker, const Block *block, int position, int64_t *value);
/* The total nearest to this one that the conditions on a summed array allow. */
Wide maker_nearest_total(Maker *maker, const Step *step, Wide total, Wide least, Wide most);
/* Keeps back from each capped sum what this many more rounds will need at least. */
Sums maker_least_round(Maker *maker, const Step *repeat);
void maker_reserve(Maker *maker, const Sums *outer, const Sums *least_round, int64_t rounds);

/* draw.c */
int64_t draw_single(Maker *maker, const Step *step, int64_t low, int64_t high);
int64_t draw_value(Maker *maker, const Step *step, Turn turn, int64_t low, int64_t high);
void draw_distinct(Maker *maker, const Step *step, int64_t *values, int64_t count, int64_t low,
                   int64_t high);
/* The same for every round, and for the whole input. */
Random steady_random(const Maker *maker, const Step *step);

/* make_arrays.c and make_graphs.c */
bool make_array(Maker *maker, const Step *step);
Edge *plan_edges(Maker *maker, Graph graph);
void draw_parents(Maker *maker, int64_t *parents, int64_t count, int64_t low);

/* False, once the input would be past the limit. */
bool maker_has_room(Maker *maker, const Step *step, Wide more_values);
