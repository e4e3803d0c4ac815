/* Input descriptions (docs/spec.md): parsing one, and making, reading and editing its inputs.
 * Inputs are text that ends with a zero byte, and what is returned is the caller's to free. */
#pragma once

#include "generators/plan.h"
#include "generators/random.h"
#include "generators/shrink.h"

enum {
    /* The most values and bytes in one input, the deepest nesting of a description's blocks, and
     * the most bytes in a description. */
    SPEC_MOST_VALUES = 50000000,
    SPEC_MOST_BYTES = 1 << 30,
    SPEC_DEEPEST = 16,
    SPEC_LONGEST = 1 << 20
};

/* A parsed description. */
typedef struct Spec Spec;

typedef struct {
    long line, column; /* the column is 0 for a fault in an input */
    bool in_description;
    char cause[480];
} SpecFault;

/* Returns NULL, and fills in the fault, if the description has a mistake. */
Spec *spec_parse(const char *text, size_t size, SpecFault *fault);
void spec_destroy(Spec *spec);

/* The sizes below and above which inputs no longer change. */
int64_t spec_least_size(const Spec *spec);
int64_t spec_largest_size(const Spec *spec);

/* Gives one of the names that --set can fix, and its item as written. Returns false if the index is
 * past the last name. */
bool spec_setting(const Spec *spec, int index, const char **name, const char **item);

/* The name of the number of cases (NULL if there is none), and the most cases in one input. */
const char *spec_case_counter(const Spec *spec);
int64_t spec_most_cases(const Spec *spec);

/* A list of n items has the same form as a file of t cases. This says why joust took the first
 * number of a description for the number of cases. */
typedef enum {
    NO_CASES,
    CASES_AS_USUAL, /* it has a usual name for that, such as t */
    CASES_BY_SUM,   /* the description uses `case_sum` */
    CASES_BY_NAME,  /* it does not have a usual name for the length of a list, such as n */
    CASES_BY_SIZE   /* as one list, the input could be too large to make */
} CaseGuess;

CaseGuess spec_case_guess(const Spec *spec);

static inline bool are_surely_cases(CaseGuess guess) {
    return guess == CASES_AS_USUAL || guess == CASES_BY_SUM;
}

/* Whether the description has a count other than the number of cases. A count is a number on which
 * a length or a repeat depends. If there is none, a size bounds the values. */
bool spec_has_counts(const Spec *spec);
/* Whether one count must be smaller when another is larger, as with `require h * w <= 1e6` or a
 * limit on the total length of many words. */
bool spec_counts_share_a_limit(const Spec *spec);

/* Gives one of the families that apply to the description. Returns false if the index is past the
 * last family. */
bool spec_family(const Spec *spec, int index, const char **name, const char **reason);

/* A setting fixes the number with the given name. The name `|s|` fixes the length of s, and the
 * name `a<` sets an upper bound, inclusive, on every value of a. */
typedef struct {
    const char *name;
    int64_t value;
} SpecSetting;

enum { SPEC_ANY_FAMILY = -1 }; /* a new mixture of the families' traits each time */

/* Numbers and words that programs name in their sources, and so may treat specially. */
typedef struct {
    int64_t *numbers;
    char **words;
    int number_count, word_count;
} SpecHints;

/* The mixtures: ways to draw values other than by a family (make/mixtures.c). */
typedef enum {
    MIXTURE_NONE,
    MIXTURE_SMALL,      /* each name has its own few small values */
    MIXTURE_BOUNDARIES, /* each value may be small, extreme, a landmark or like another */
    MIXTURE_NEAR_TOP,   /* This mixture and the later ones are meant for the largest inputs. */
    /* Each name picks one end of its range, and nearly all its values lie there. */
    MIXTURE_OWN_ENDS,
    /* What a person would send to break a program (make/hacks.c). */
    MIXTURE_COLLIDING_KEYS,
    MIXTURE_EVEN_KEYS,
    MIXTURE_DICT_KEYS,
    MIXTURE_MANY_DIVISORS,
    MIXTURE_PRIMES,
    /* In this mixture and the later ones, the values are a permutation of consecutive numbers. */
    MIXTURE_CONSECUTIVE,
    MIXTURE_AGAINST_MIDDLE_PIVOT,
    MIXTURE_AGAINST_MEDIAN_PIVOT,
    MIXTURE_ORGAN_PIPE,
    MIXTURE_KINDS
} Mixture;

typedef struct {
    int family;
    int64_t size;
    const SpecSetting *settings;
    size_t setting_count;
    int64_t cases; /* how many cases share the size; 0 lets the family decide */
    Mixture mixture;
    const SpecHints *hints; /* or NULL */
} SpecRequest;

/* Returns a valid input, or NULL with the reason in `fault`. */
char *spec_make(const Spec *spec, SpecRequest request, Random *random, SpecFault *fault);

/* Every input whose counts and values are within some distance of their simplest values, simplest
 * first. The distance is the greatest that gives no more than 1,500 inputs. */
typedef struct {
    char **inputs;
    size_t count;
    bool is_everything; /* the description allows no others */
} SpecSmallCases;

SpecSmallCases spec_small_cases(const Spec *spec);

bool spec_accepts(const Spec *spec, const char *input, size_t size, SpecFault *fault);

/* Returns the input with the spacing that joust would write. If the input is invalid, returns NULL,
 * and the fault gives the line and the broken rule. */
char *spec_tidy(const Spec *spec, const char *input, size_t size, SpecFault *fault);

enum { MEASURED_NAMES = 24, SCALES_PER_DOUBLING = 4 };

/* The features of an input on which a program's running time may depend. */
typedef struct {
    int64_t cases, values;
    int64_t size; /* the greatest count, or with no counts the greatest value */
    /* The greatest value that each count has in the input, for the first MOST_COUNTS counts. The
     * number of cases is left out. */
    Counts counts;
    double product_of_counts; /* of those greatest values, for all the counts; 0 if not known */
    uint8_t scales[MEASURED_NAMES]; /* scale_of each name's largest value */
} Measure;

/* A logarithm of the value's distance from zero. It grows by SCALES_PER_DOUBLING when the distance
 * doubles. */
uint8_t scale_of(int64_t value);

/* All zeros for an input that is not valid. */
Measure spec_measure(const Spec *spec, const char *input);

/* The least and the greatest value that each name has in a set of inputs. The caller frees the
 * result of extremes_create. */
typedef struct Extremes Extremes;
Extremes *extremes_create(const Spec *spec);
/* Returns false, and adds nothing, if the input is invalid. */
bool extremes_add(Extremes *extremes, const Spec *spec, const char *input);

/* If a value of the input lies outside the extremes, returns a phrase such as "n below 1".
 * Otherwise returns NULL. */
char *describe_excess(const Extremes *extremes, const Spec *spec, const char *input);

typedef enum {
    DIMENSION_COUNT,
    DIMENSION_NUMBER, /* any other number that occurs once in a case, such as a capacity */
    DIMENSION_VALUES  /* the bound on the values of a name that comes many times */
} DimensionKind;

/* A number that a solver's cost may depend on. */
typedef struct {
    DimensionKind kind;
    const char *symbol;
    const char *setting; /* the name that sets it in a request; NULL if the size does */
    int64_t least, most;
    bool stays_within_size;
    int64_t multiple; /* if not 0, larger values are rounded to a multiple of this */
} Dimension;

enum { MOST_DIMENSIONS = 6 };

typedef struct {
    Dimension each[MOST_DIMENSIONS];
    int count;
} Dimensions;

/* Lists the counts, then the single numbers, then the bounds on values, up to MOST_DIMENSIONS in
 * all. */
Dimensions spec_dimensions(const Spec *spec);

/* Returns each case of the input as an input by itself. Returns NULL if the description has no
 * number of cases, or if the input is invalid. */
char **spec_split(const Spec *spec, const char *input, int64_t *count);

/* Replaces a valid input with ever simpler valid ones. Returns false if time ran out. */
bool spec_shrink(const Spec *spec, char **input, TryText *try_text, void *context);

/* Returns a valid part of a valid input, with the counts cut down to `size` as far as their ranges
 * allow. Returns NULL if nothing needed cutting, or if a cut made the input invalid. */
char *spec_excerpt(const Spec *spec, const char *input, int64_t size, Random *random);

/* Enlarges a small valid input: raises its counts to `size`, and repeats or stretches its values to
 * fill the new room. Returns NULL if the result is invalid. */
char *spec_enlarge(const Spec *spec, const char *input, int64_t size, Random *random);

/* Applies a few random edits from the table in edit/mutating.c to a valid input. Returns NULL if no
 * try gave a new valid input. */
char *spec_mutate(const Spec *spec, const char *input, const SpecHints *hints, Random *random);

/* Makes one small change to a valid input, for a climb. It changes one or two values, all values of
 * one name, one round of a repeat, or one count. Returns NULL if no try gave a new valid input. */
char *spec_nudge(const Spec *spec, const char *input, Random *random);

/* Moves each number with a wide range towards 0 by a thousandth, and shortens the longest list by
 * one if that is valid. Returns NULL if the numbers are then invalid, or if nothing has changed. */
char *spec_reduce(const Spec *spec, const char *input);

/* One number of an input. `step` and `index` say where it stands. No valid value for it is below
 * `low` or above `high`, but not all those between need be valid. */
typedef struct {
    int step;
    size_t index;
    int64_t value, low, high;
} SpecNumber;

/* Whether the description has a number whose range is too wide for chance to try all of it. Counts
 * and vertices are left out. spec_pick_number picks a random such number of a valid input, and
 * returns false if there is none. */
bool spec_has_wide_numbers(const Spec *spec);
bool spec_pick_number(const Spec *spec, const char *input, Random *random, SpecNumber *number);

/* Takes the input that the number was picked from, and returns it with the number's new value. NULL
 * if that is invalid. */
char *spec_set_number(const Spec *spec, const char *input, SpecNumber number);

/* spec_landmark lists the landmarks, each followed by its two neighbours. The hints come first, and
 * then fewer than SPEC_LANDMARKS powers, factorials and common limits. An index past the end wraps
 * around. */
enum { SPEC_LANDMARKS = 175, SPEC_TURNS_PER_LANDMARK = 3 };
int64_t spec_landmark(const SpecHints *hints, uint64_t index);

/* Returns the input with one value replaced by the number or by its negative. Returns NULL if no
 * range holds that number, or if the result is invalid. */
char *spec_plant(const Spec *spec, const char *input, int64_t number, Random *random);
