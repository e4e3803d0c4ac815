/* The state and functions that the files in this folder share to make an input. The maker gives a
 * value to one step after another, and writes the text as it goes. The only floating point is sqrt,
 * which is exactly rounded, so a seed gives the same bytes everywhere. */
#pragma once

#include "generators/description/make/style.h"
#include "generators/description/syntax/graph_rules.h"
#include "generators/description/syntax/lines_out.h"
#include "generators/description/syntax/scope.h"
#include "solvers/common/hash.h"

/* What a step carries from one round of its repeat to the next. */
typedef struct {
    Edge *edges;      /* for an edge item: the planned edge of each round */
    int64_t *planned; /* for a `unique`, `rising` or `falling` item: each round's value */
    bool left_plan;   /* some round took another value than the planned one */
    KeySet seen;      /* the `key` of each earlier round */
    int64_t previous; /* the step's value in the previous round */
    int64_t last;     /* the letter or dict key that a mixture drew last */
    /* Whether the current round contains the item. If so, the item's text begins at `start` and has
     * the hash `key`. */
    bool is_in_round;
    size_t start;
    uint64_t key;
    /* `window` is the range of values that met the conditions, when such a value last took a search
     * to find. */
    bool has_window;
    int64_t window[2];
} Carried;

enum { RECENT_VALUES = 16 };

typedef struct {
    Scope scope;
    Lines lines;
    SpecRequest request;
    Style style;
    Random *random;
    uint64_t salt;      /* the seed of the choices that hold throughout one input */
    int64_t size;       /* the size of the case that is being made */
    int64_t cases;      /* how many cases are wanted */
    int64_t value_size; /* if there are no counts: the bound on values; 0 for none */
    /* Failed tries at the current round or an enclosing one. The more there are, the less the style
     * is followed. */
    int retries;
    bool plain_labels;    /* every edge leads from a lower vertex to a higher one */
    int64_t *rounds;      /* by id: how many rounds each repeat has */
    Carried *carried;     /* by id */
    int64_t listed_round; /* the number of the round that is being made from a list, or -1 */
    /* Recent values that a mixture may repeat, how many it has drawn in all, and the last count
     * that it drew. */
    int64_t recent[RECENT_VALUES], drawn, last_count;
    int64_t long_words; /* how many long words the family thue-morse has made in this input */
    int64_t values, work_left;
    /* For error messages: the furthest step that could not be made, and the step at which the input
     * became too large. */
    const Step *stuck_at, *too_large_at;
} Maker;

/* Where a value stands among those of its name: in an array, or in the rounds of a repeat. */
typedef struct {
    int64_t index, count;
} Turn;

/* bounds.c. Gives the range of a step, narrowed by --set. Returns false if the range is empty or
 * has no value. */
bool maker_range(Maker *maker, const Step *step, int64_t *low, int64_t *high);
/* Gives the step this value, and returns whether the conditions attached to the step hold. */
bool maker_try(Maker *maker, const Step *step, Wide value);
/* Chooses a value for the step at `position` that meets its conditions and, as far as looking ahead
 * can tell, leaves the later steps possible. Returns false if it finds none. */
bool maker_choose(Maker *maker, const Block *block, int position, int64_t *value);
/* Makes one element of an array meet the array's `where`. `value` holds the value that was drawn,
 * and is replaced if that does not meet it. */
bool maker_choose_element(Maker *maker, const Step *array, int64_t low, int64_t high,
                          int64_t *value);
/* The total nearest to `total` that the conditions on a summed array allow. */
Wide maker_nearest_total(Maker *maker, const Step *step, Wide total, Wide least, Wide most);
/* Estimates the least that one round of the repeat adds to each sum that has an upper bound. */
Sums maker_least_round(Maker *maker, const Step *repeat);
/* Reserves room in each such sum for this many more rounds. */
void maker_reserve(Maker *maker, const Sums *outer, const Sums *least_round, int64_t rounds);

/* draw.c. draw_single draws a number that stands alone, which may be a count. draw_value draws any
 * other value in the input's style, and draw_in_style in a given style. */
int64_t draw_single(Maker *maker, const Step *step, int64_t low, int64_t high);
int64_t draw_value(Maker *maker, const Step *step, Turn turn, int64_t low, int64_t high);
int64_t draw_in_style(Maker *maker, const Step *step, ValueStyle style, Turn turn, int64_t low,
                      int64_t high);
void draw_distinct(Maker *maker, const Step *step, int64_t *values, int64_t count, int64_t low,
                   int64_t high);
/* The length that the style wants for every part. The style must not be PARTS_ANY. */
int64_t length_of_part(const Maker *maker, const Step *part);
/* A random stream that gives the same draws for this step each time, throughout one input. */
Random steady_random(const Maker *maker, const Step *step);

/* mixtures.c */
int64_t draw_mixed(Maker *maker, const Step *step, Turn turn, int64_t low, int64_t high);
int64_t draw_mixed_count(Maker *maker, const Step *step, int64_t low, int64_t high);
/* Narrows the range for drawing `room` distinct values, and returns the style that orders them. */
ValueStyle mixed_range(Maker *maker, const Step *step, int64_t room, int64_t *low, int64_t *high);

/* rounds.c. draw_across_rounds draws for a `unique`, `rising` or `falling` item. It returns false
 * if the step should be drawn in the ordinary way. */
bool draw_across_rounds(Maker *maker, const Step *step, Turn turn, int64_t low, int64_t high,
                        int64_t *value);
/* Narrows the range so that a `rising` or `falling` item stays in order. */
void keep_order_of_rounds(const Maker *maker, const Step *step, int64_t *low, int64_t *high);
/* Records the round that has just been made. Returns false if it repeats a `unique` item. */
bool note_round(Maker *maker, const Step *repeat);
void forget_rounds(Maker *maker, const Step *repeat);

/* When rounds must differ and nearly every possible round has been used, random draws are too slow
 * to find the rest. The possible rounds are then numbered, with one mixed-radix digit for each
 * value, and tried in a shuffled order. */
typedef struct {
    bool is_tried;
    int64_t *numbers, left;
} RoundList;

void list_rounds(Maker *maker, const Step *repeat, RoundList *list);
int64_t take_listed_value(Maker *maker, int64_t low, int64_t high);

/* arrays.c and graphs.c */
bool make_array(Maker *maker, const Step *step);
/* Draws all the edges of a graph at once. Returns NULL if no graph obeys the rules. */
Edge *plan_edges(Maker *maker, Graph graph);
/* Whether the family is `grid` or `fan`, whose weights belong to the shape. */
bool has_own_weights(const Maker *maker);
/* Draws an edge's weight for those families. Returns false if the step is not such a weight. */
bool draw_weight(Maker *maker, const Step *step, int64_t low, int64_t high, int64_t *value);
void draw_parents(Maker *maker, int64_t *parents, int64_t count, int64_t low);

/* Returns false once the input would exceed SPEC_MOST_VALUES or SPEC_MOST_BYTES. */
bool maker_has_room(Maker *maker, const Step *step, Wide more_values, Wide more_bytes);

/* hacks.c. One cell of a map in the winding style. Its letters are numbered from 0 to `high`. */
int64_t draw_winding(Maker *maker, const Step *step, Turn turn, int64_t high);

/* hacks.c. draw_for_word serves the Thue-Morse, Fibonacci and ruler styles. The other two serve the
 * mixtures from MIXTURE_COLLIDING_KEYS on, and draw_distinct_hack gives values that all differ. */
int64_t draw_for_word(Maker *maker, const Step *step, ValueStyle style, Turn turn, int64_t low,
                      int64_t high);
int64_t draw_hack(Maker *maker, const Step *step, Turn turn, int64_t low, int64_t high);
void draw_distinct_hack(Maker *maker, const Step *step, int64_t *values, int64_t count, int64_t low,
                        int64_t high);
