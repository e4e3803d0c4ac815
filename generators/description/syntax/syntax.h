/* A parsed description: blocks of steps, with expressions for their bounds and counts. */
#pragma once

#include "generators/description/spec.h"

#include <string.h>

/* Expressions are worked out in 128 bits, so that 2^63 - 1 and a * b <= 1e18 are exact. */
__extension__ typedef __int128 Wide;

typedef struct Step Step;

typedef struct {
    long line, column;
} Place;

typedef enum {
    OP_NUMBER,
    OP_NAME,
    OP_INDEX,
    OP_ELEMENT, /* of the array `step`, at the position `left` */
    OP_SUM,
    OP_ADD,
    OP_SUBTRACT,
    OP_MULTIPLY,
    OP_DIVIDE,
    OP_REMAINDER,
    OP_POWER,
    OP_MIN,
    OP_MAX,
    OP_LESS, /* from here on, conditions */
    OP_AT_MOST,
    OP_EQUAL,
    OP_UNEQUAL,
    OP_AND,
    OP_OR
} Operator;

typedef struct Expression {
    Wide number; /* or which sum it is */
    Operator op;
    Place place;
    int decimals; /* the value is held multiplied by ten to this power */
    int size;     /* in nodes */
    Step *step;   /* the one that is named, or whose index this is */
    const struct Expression *left, *right;
} Expression;

typedef struct {
    Step **steps;
    int count;
} Block;

typedef enum {
    STEP_NUMBER,
    STEP_CHOICE,
    STEP_WORD,
    STEP_TEXT,
    STEP_REPEAT,
    STEP_EITHER,
    STEP_REQUIRE,
    STEP_ELEMENT /* in no block: what an array's name stands for in its `where` */
} StepKind;

enum {
    RULE_DISTINCT = 1 << 0,
    RULE_SORTED = 1 << 1,
    RULE_SYMMETRIC = 1 << 2,
    RULE_DIAGONAL = 1 << 3,
    RULE_TREE = 1 << 4,
    RULE_GRAPH = 1 << 5,
    RULE_DIRECTED = 1 << 6,
    RULE_SIMPLE = 1 << 7,
    RULE_CONNECTED = 1 << 8,
    RULE_ACYCLIC = 1 << 9,
    RULE_FROM = 1 << 10,
    RULE_DESCENDING = 1 << 11 /* with RULE_SORTED, the other way round */
};

enum { ACROSS_UNIQUE = 1 << 0, ACROSS_RISING = 1 << 1, ACROSS_FALLING = 1 << 2 };
enum { ACROSS_ORDERED = ACROSS_RISING | ACROSS_FALLING };

/* One clause of `with`: how many of the characters from `first` up to `end` of the alphabet. */
typedef struct {
    int first, end;
    const Expression *least, *most;
} Extra;

/* A single value, an array or a table is one step. A choice and a character are held as their
 * position in `words` or `alphabet`, so that every value is a number from `low` to `high`. */
struct Step {
    StepKind kind;
    int id;
    Place place;
    const char *name;   /* NULL if it has none */
    const char *source; /* the item or line, as written */
    bool starts_line, ends_line;
    bool names_its_round; /* `repeat n as i` */
    bool hidden;          /* the count of the next step, which is not in the input */

    const Expression *low, *high;
    const Expression *rows, *length; /* NULL for fewer dimensions; a repeat's count is `length` */
    int decimals;
    unsigned rules;
    const Expression *special; /* the diagonal's value, the X of `from X`, or the condition */

    const char **words; /* of a choice; a text has one */
    int word_count;
    int64_t *numbers; /* their values, if all are whole numbers */
    const char *alphabet;
    Extra *extras;
    int extra_count;
    const char *long_low, *long_high; /* the range of a word that is a number past 64 bits */

    Step *element;               /* of an array with `where`; its `special` is the condition */
    unsigned across;             /* on an item's first step: what holds from round to round */
    Step *item_start, *item_end; /* of such an item */
    Step *edge_from, *edge_to;   /* at both ends of an edge */
    Step *repeat;                /* the innermost one round this step */
    const Block *block;          /* the one that it stands in */
    Block *blocks;               /* a repeat's body, or the lines of an `either` */
    int block_count;

    /* Found by analysis.c. */
    bool is_count, is_length, counts_vertices, counts_edges, bounds_count, is_used, is_summed;
    bool is_indexed;                   /* an expression uses its elements */
    bool opens_sorted, follows_sorted; /* the l and the r of `l r in 1..n sorted` */
    bool is_first_of_name;
    int64_t least, most;           /* no value of it lies outside these, whatever came before */
    int count_rank;                /* among the counts */
    const Expression **conditions; /* those that can be tested once this step has its value */
    int condition_count;
    int64_t values_after; /* at least so many follow it */
};

enum { MOST_SUMS = 8 };

typedef struct {
    const Expression *term;
    const Step *added_at;
    const Step *of_case; /* the repeat in each round of which it starts again, or NULL */
    bool is_capped;      /* a condition keeps it below something */
} Sum;

struct Spec {
    Arena arena;
    Block top;
    Step **steps; /* all of them, by id */
    int step_count;
    Sum sums[MOST_SUMS];
    int sum_count;

    const Step *case_count; /* the t of `repeat t`, if that is all the rest */
    int counts;
    bool has_requirements; /* written with `require` or `where` */
    bool has_sentences;    /* a single word may hold spaces */
    bool counts_compete;   /* a condition makes one count smaller when another is larger */
    int64_t least_size, largest_size, most_cases;
};

static inline bool step_is_values(const Step *step) {
    return step->kind <= STEP_WORD;
}

static inline bool step_is_single(const Step *step) {
    return step_is_values(step) && !step->length;
}

static inline bool step_lists_parents(const Step *step) {
    return step->length && (step->rules & RULE_TREE);
}

/* A count that the input leaves out goes by the name of what it counts. */
static inline const char *step_symbol(const Spec *spec, const Step *step) {
    const char *name = step->hidden ? spec->steps[step->id + 1]->name : step->name;
    return name ? name : "rounds";
}

static inline bool step_has_spaces(const Step *step) {
    return step->alphabet && strchr(step->alphabet, ' ');
}

/* The steps whose innermost repeat this is. They follow it in the order of their ids. */
#define EACH_STEP_OF(step, spec, of_repeat)                                                        \
    for (const Step *const *at_ = (const Step *const *)(spec)->steps + (of_repeat)->id + 1,        \
                           *(step);                                                                \
         at_ < (const Step *const *)(spec)->steps + (spec)->step_count && ((step) = *at_)->repeat; \
         at_++)                                                                                    \
        if ((step)->repeat == (of_repeat))

/* Programs often strip a line, and validators often refuse such spaces, so joust makes none. */
static inline bool has_spaces_at_line_ends(const Spec *spec, const char *input) {
    return spec->has_sentences && (*input == ' ' || strstr(input, " \n") || strstr(input, "\n "));
}

static inline int64_t clamped(int64_t value, int64_t low, int64_t high) {
    return MAX(low, MIN(value, high));
}

static inline int64_t moved(int64_t value, Wide by, int64_t low, int64_t high) {
    return (int64_t)MAX((Wide)low, MIN(value + by, (Wide)high));
}

void sort_values(int64_t *values, int64_t count);
void reverse_values(int64_t *values, int64_t count);

/* Whether the name, or the step's index, stands in the expression, which may be NULL. */
bool expression_names(const Expression *expression, const Step *step);
bool expression_indexes(const Expression *expression, const Step *step);
bool expression_takes_from(const Expression *expression, const Step *array);

/* The last step whose name or index it uses, or NULL. */
Step *expression_latest(const Expression *expression);

Expression *expression_number(Spec *spec, Wide number);
Expression *expression_name(Spec *spec, Step *step);
Expression *expression_join(Spec *spec, Operator op, const Expression *left,
                            const Expression *right);

/* Adds to an array in the description's arena. */
#define SPEC_APPEND(spec, array, count, ...)                                                       \
    ((array) = spec_grown((spec), (array), (count), sizeof(__typeof__((array)[0])[1])),            \
     (array)[(count)] = (__VA_ARGS__), (void)(count)++)

void *spec_grown(Spec *spec, void *array, int count, size_t size);

/* Works out the counts, the sizes, and the conditions that steer generation (analysis.c). */
void spec_analyse(Spec *spec);

/* Returns false, so that a check can end with it. */
bool fault_in_description(SpecFault *fault, Place place, const char *format, ...) PRINTF_LIKE(3);
