/* What the parts of the generator share. It decides one step after another, and writes as it goes.
 * The only floating point is sqrt, which is exactly rounded, so a seed gives the same bytes
 * everywhere. */
#pragma once

#include "generators/description/make/style.h"
#include "generators/description/syntax/graph_rules.h"
#include "generators/description/syntax/lines_out.h"
#include "generators/description/syntax/scope.h"
#include "solvers/common/hash.h"

/* What a step carries from one round of its repeat to the next. */
typedef struct {
    Edge *edges;      /* those planned for an edge item */
    int64_t *planned; /* the values planned for a `unique` or `rising` one */
    bool left_plan;
    KeySet seen;
    int64_t previous;
    int64_t last;     /* the letter that a mixture drew last */
    bool is_in_round; /* this round has the item, as the text from `start` whose hash is `key` */
    size_t start;
    uint64_t key;
    bool has_window; /* the values that met the conditions, when they were last hard to find */
    int64_t window[2];
} Carried;

enum { RECENT_VALUES = 16 };

typedef struct {
    Scope scope;
    Lines lines;
    SpecRequest request;
    Style style;
    Random *random;
    uint64_t salt;        /* for choices that hold throughout one input */
    int64_t size;         /* of the case that is being made */
    int64_t cases;        /* how many are wanted */
    int64_t value_size;   /* where there is no count: what the values stay within */
    int retries;          /* of the rounds that are being made; each loosens the style */
    bool plain_labels;    /* every edge leads from a lower vertex to a higher one */
    int64_t *rounds;      /* by id: how many a repeat has */
    Carried *carried;     /* by id */
    int64_t listed_round; /* the number of the round that is being made from a list, or -1 */
    int64_t recent[RECENT_VALUES], drawn, last_count; /* what a mixture may repeat */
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
/* The same for one element of an array with `where`, starting from the one that was drawn. */
bool maker_choose_element(Maker *maker, const Step *array, int64_t low, int64_t high,
                          int64_t *value);
/* The total nearest to this one that the conditions on a summed array allow. */
Wide maker_nearest_total(Maker *maker, const Step *step, Wide total, Wide least, Wide most);
/* Keeps back from each capped sum what this many more rounds will need at least. */
Sums maker_least_round(Maker *maker, const Step *repeat);
void maker_reserve(Maker *maker, const Sums *outer, const Sums *least_round, int64_t rounds);

/* draw.c */
int64_t draw_single(Maker *maker, const Step *step, int64_t low, int64_t high);
int64_t draw_value(Maker *maker, const Step *step, Turn turn, int64_t low, int64_t high);
int64_t draw_in_style(Maker *maker, const Step *step, ValueStyle style, Turn turn, int64_t low,
                      int64_t high);
void draw_distinct(Maker *maker, const Step *step, int64_t *values, int64_t count, int64_t low,
                   int64_t high);
/* The same for every round, and for the whole input. */
Random steady_random(const Maker *maker, const Step *step);

/* mixtures.c. The last narrows the range for `room` distinct values, and gives their order. */
int64_t draw_mixed(Maker *maker, const Step *step, Turn turn, int64_t low, int64_t high);
int64_t draw_mixed_count(Maker *maker, const Step *step, int64_t low, int64_t high);
ValueStyle mixed_range(Maker *maker, const Step *step, int64_t room, int64_t *low, int64_t *high);

/* rounds.c. The first is false for a step that is drawn as any other. */
bool draw_across_rounds(Maker *maker, const Step *step, Turn turn, int64_t low, int64_t high,
                        int64_t *value);
void keep_order_of_rounds(const Maker *maker, const Step *step, int64_t *low, int64_t *high);
/* False if the round that has just been made repeats a `unique` item. */
bool note_round(Maker *maker, const Step *repeat);
void forget_rounds(Maker *maker, const Step *repeat);

/* When nearly every different round is taken, chance is too slow to find the rest. They are then
 * numbered, with a digit for each value, and tried in a shuffled order. */
typedef struct {
    bool is_tried;
    int64_t *numbers, left;
} RoundList;

void list_rounds(Maker *maker, const Step *repeat, RoundList *list);
int64_t take_listed_value(Maker *maker, int64_t low, int64_t high);

/* arrays.c and graphs.c */
bool make_array(Maker *maker, const Step *step);
Edge *plan_edges(Maker *maker, Graph graph);
/* For a family whose graph has its own weights. False if the step is no such weight. */
bool draw_weight(Maker *maker, const Step *step, int64_t low, int64_t high, int64_t *value);
void draw_parents(Maker *maker, int64_t *parents, int64_t count, int64_t low);

/* False, once the input would be past the limit. */
bool maker_has_room(Maker *maker, const Step *step, Wide more_values, Wide more_bytes);

/* hacks.c. The first is for the styles of special words. The last gives different values. */
int64_t draw_for_word(Maker *maker, const Step *step, ValueStyle style, Turn turn, int64_t low,
                      int64_t high);
int64_t draw_hack(Maker *maker, const Step *step, Turn turn, int64_t low, int64_t high);
void draw_distinct_hack(Maker *maker, const Step *step, int64_t *values, int64_t count, int64_t low,
                        int64_t high);
