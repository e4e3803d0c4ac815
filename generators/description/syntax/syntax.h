/* The syntax tree of a description. A step is one part of the description, such as a number, an
 * array, a repeat or a condition, and a block is a list of steps. Expressions give the steps'
 * bounds and counts. In this folder, a round is one pass through the body of a repeat. */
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
    OP_LESS, /* this operator and the later ones make conditions */
    OP_AT_MOST,
    OP_EQUAL,
    OP_UNEQUAL,
    OP_AND,
    OP_OR
} Operator;

typedef struct Expression {
    Wide number; /* the constant, or for OP_SUM an index into the Spec's `sums` */
    Operator op;
    Place place;
    int decimals; /* the value is held multiplied by ten to this power */
    int size;     /* the number of nodes in this expression's tree */
    Step *step;   /* the step that OP_NAME, OP_INDEX or OP_ELEMENT refers to */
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
    /* The element that an array's name stands for in its `where`. Such a step belongs to no
     * block. */
    STEP_ELEMENT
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

/* Rules that compare an item's values across the rounds of its repeat. */
enum { ACROSS_UNIQUE = 1 << 0, ACROSS_RISING = 1 << 1, ACROSS_FALLING = 1 << 2 };
enum { ACROSS_ORDERED = ACROSS_RISING | ACROSS_FALLING };

/* One clause of `with`: between `least` and `most` characters must come from the positions `first`
 * to `end` - 1 of the alphabet. */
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
    bool hidden; /* The step is the length of the next step, and is not written in the input. */

    const Expression *low, *high;
    const Expression *rows, *length; /* NULL for fewer dimensions; a repeat's count is `length` */
    int decimals;
    unsigned rules;
    const Expression *special; /* the diagonal's value, the X of `from X`, or the condition */

    const char **words; /* the options of a choice, or the one word of a text */
    int word_count;
    int64_t *numbers; /* the options' values if all are whole numbers, or else NULL */
    const char *alphabet;
    Extra *extras;
    int extra_count;
    const char *long_low, *long_high; /* the range of a word that is a number past 64 bits */

    /* For an array with `where`: the STEP_ELEMENT whose `special` is the condition. */
    Step *element;
    unsigned across;             /* ACROSS_ flags, set only on an item's first step */
    Step *item_start, *item_end; /* the first and last step of an item with such flags */
    Step *edge_from, *edge_to;   /* an edge's two steps; set on both of them */
    Step *repeat;                /* the innermost repeat that contains this step, or NULL */
    const Block *block;          /* the block that contains this step */
    Block *blocks;               /* a repeat's body, or the lines of an `either` */
    int block_count;

    /* The fields below say how the step is used. analysis.c fills in most of them, and the parser
     * the rest. A step `is_count` if a length or a graph's vertex range depends on it. It
     * `bounds_count` if it occurs in the upper bound of a count or of a distinct array, directly or
     * through other names. It `is_used` if any expression names it. */
    bool is_count, is_length, counts_vertices, counts_edges, bounds_count, is_used, is_summed;
    bool is_indexed;                   /* an expression uses its elements */
    bool opens_sorted, follows_sorted; /* the l and the r of `l r in 1..n sorted` */
    /* --set can fix this step, and can fix no earlier step with the same name. */
    bool is_first_of_name;
    int64_t least, most; /* bounds on its value, whatever values came before */
    int count_rank;      /* its position among the counts, from 0 */
    /* The conditions that can be tested as soon as this step has its value. */
    const Expression **conditions;
    int condition_count;
    int64_t values_after; /* at least this many values follow the step in an input */
};

enum { MOST_SUMS = 8 };

typedef struct {
    const Expression *term;
    /* The term is added to the total each time that this step gets a value. */
    const Step *added_at;
    /* For `case_sum`, the repeat whose every round resets the total. Otherwise NULL. */
    const Step *of_case;
    bool is_capped; /* a condition puts an upper bound on the total */
} Sum;

struct Spec {
    Arena arena;
    Block top;
    Step **steps; /* all of them, by id */
    int step_count;
    Sum sums[MOST_SUMS];
    int sum_count;

    /* the number of cases: the t of a `repeat t` that covers the rest */
    const Step *case_count;
    CaseGuess case_guess;
    int counts;            /* how many counts there are, apart from the number of cases */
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

/* The name to show for a step. A hidden count takes the name of the word or repeat that it
 * counts. */
static inline const char *step_symbol(const Spec *spec, const Step *step) {
    const char *name = step->hidden ? spec->steps[step->id + 1]->name : step->name;
    return name ? name : "rounds";
}

/* Whether each round of this repeat is one of the file's cases. */
static inline bool is_round_a_case(const Spec *spec, const Step *repeat) {
    return spec->case_count && repeat->length->step == spec->case_count;
}

static inline bool step_has_spaces(const Step *step) {
    return step->alphabet && strchr(step->alphabet, ' ');
}

/* Loops over the steps whose innermost repeat is `of_repeat`. It relies on their ids coming after
 * the repeat's id. */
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

/* value + by, clamped to the range. The addition cannot overflow. */
static inline int64_t moved(int64_t value, Wide by, int64_t low, int64_t high) {
    return (int64_t)MAX((Wide)low, MIN(value + by, (Wide)high));
}

void sort_values(int64_t *values, int64_t count);
void reverse_values(int64_t *values, int64_t count);

/* Whether the expression uses the step's value, the step's `index`, or an element of the array,
 * respectively. The expression may be NULL. */
bool expression_names(const Expression *expression, const Step *step);
bool expression_indexes(const Expression *expression, const Step *step);
bool expression_takes_from(const Expression *expression, const Step *array);

/* The last step that the expression refers to, or NULL if it refers to none. */
Step *expression_latest(const Expression *expression);

Expression *expression_number(Spec *spec, Wide number);
Expression *expression_name(Spec *spec, Step *step);
Expression *expression_join(Spec *spec, Operator op, const Expression *left,
                            const Expression *right);

/* Adds to an array in the description's arena. */
#define SPEC_APPEND(spec, array, count, ...)                                                       \
    ((array) = spec_grown((spec), (array), (count), sizeof(__typeof__((array)[0])[1])),            \
     (array)[(count)] = (__VA_ARGS__), (void)(count)++)

/* Returns the array, or a larger copy, with room for one more element. */
void *spec_grown(Spec *spec, void *array, int count, size_t size);

/* Works out the counts, the sizes, and the conditions that steer generation (analysis.c). */
void spec_analyse(Spec *spec);

/* Fills in the fault. Always returns false, so that a failed check can return its result. */
bool fault_in_description(SpecFault *fault, Place place, const char *format, ...) PRINTF_LIKE(3);
