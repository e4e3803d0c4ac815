/* Input descriptions (docs/spec.md): parsing one, and making, reading and editing its inputs.
 * Inputs are text that ends with a zero byte, and what is returned is the caller's to free. */
#pragma once

#include "generators/plan.h"
#include "generators/random.h"
#include "generators/shrink.h"

enum {
    SPEC_MOST_VALUES = 50000000,
    SPEC_MOST_BYTES = 1 << 30,
    SPEC_DEEPEST = 16,
    SPEC_LONGEST = 1 << 20
};

typedef struct Spec Spec;

typedef struct {
    long line, column; /* the column is 0 for a fault in an input */
    bool in_description;
    char cause[480];
} SpecFault;

/* NULL after a mistake. */
Spec *spec_parse(const char *text, size_t size, SpecFault *fault);
void spec_destroy(Spec *spec);

/* The sizes below and above which inputs no longer change. */
int64_t spec_least_size(const Spec *spec);
int64_t spec_largest_size(const Spec *spec);

/* The names that --set can fix, each with its item as written. False after the last. */
bool spec_setting(const Spec *spec, int index, const char **name, const char **item);

/* The name of the number of cases, or NULL; and how many one input may hold. */
const char *spec_case_counter(const Spec *spec);
int64_t spec_most_cases(const Spec *spec);

/* Whether there is a count besides that. If not, a size bounds the values. */
bool spec_has_counts(const Spec *spec);

/* The families that apply to the description. False after the last. */
bool spec_family(const Spec *spec, int index, const char **name, const char **reason);

/* It fixes the number of that name. `|s|` fixes the length of s, and `a<` is a bound on each a. */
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

/* Ways to draw values that are no family (mixtures.c). */
typedef enum {
    MIXTURE_NONE,
    MIXTURE_SMALL,      /* each name has its own few small values */
    MIXTURE_BOUNDARIES, /* each is small, extreme, at a boundary or like another, by itself */
    MIXTURE_NEAR_TOP,   /* from here on, for the largest inputs */
    MIXTURE_OWN_ENDS,   /* each name is at its own end of its range, nearly always */
    /* What a person would send to break a program (make/hacks.c). */
    MIXTURE_COLLIDING_KEYS,
    MIXTURE_EVEN_KEYS,
    MIXTURE_DICT_KEYS,
    MIXTURE_MANY_DIVISORS,
    MIXTURE_PRIMES,
    MIXTURE_CONSECUTIVE, /* from here on, the values are an order of 1, 2, 3, ... */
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
    int64_t cases; /* that share the size; 0 leaves their number to the family */
    Mixture mixture;
    const SpecHints *hints; /* or NULL */
} SpecRequest;

/* A valid input, or NULL with the reason. */
char *spec_make(const Spec *spec, SpecRequest request, Random *random, SpecFault *fault);

/* Every input whose counts and values are within some distance of their simplest, in order. The
 * distance is the greatest that gives no more than 1,500. */
typedef struct {
    char **inputs;
    size_t count;
    bool is_everything; /* the description allows no others */
} SpecSmallCases;

SpecSmallCases spec_small_cases(const Spec *spec);

bool spec_accepts(const Spec *spec, const char *input, size_t size, SpecFault *fault);

/* A valid input as joust would write it, or NULL with the line and the rule that it breaks. */
char *spec_tidy(const Spec *spec, const char *input, size_t size, SpecFault *fault);

enum { MEASURED_NAMES = 24, SCALES_PER_DOUBLING = 4 };

/* What the time that a program takes may depend on. */
typedef struct {
    int64_t cases, values;
    int64_t size;                   /* as --size means it */
    uint8_t scales[MEASURED_NAMES]; /* of each name's largest value */
} Measure;

/* A logarithm of its distance from zero, with SCALES_PER_DOUBLING steps. */
uint8_t scale_of(int64_t value);

/* All zeros for an input that is not valid. */
Measure spec_measure(const Spec *spec, const char *input);

/* The largest value of each of its first counts, bar the number of cases. */
Counts spec_counts(const Spec *spec, const char *input);

/* The least and the greatest value of each name in some inputs. They are the caller's to free. */
typedef struct Extremes Extremes;
Extremes *extremes_create(const Spec *spec);
bool extremes_add(Extremes *extremes, const Spec *spec, const char *input); /* if it is valid */

/* Such as "n below 1", if the input goes past them; otherwise NULL. */
char *describe_excess(const Extremes *extremes, const Spec *spec, const char *input);

typedef enum {
    DIMENSION_COUNT,
    DIMENSION_NUMBER, /* any other that comes once in a case, such as a capacity */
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

/* The counts come first, then the numbers, and the bounds as far as there is room. */
Dimensions spec_dimensions(const Spec *spec);

/* Each of its cases as an input by itself; none if the description does not count cases. */
char **spec_split(const Spec *spec, const char *input, int64_t *count);

/* Replaces a valid input with ever simpler valid ones. Returns false if time ran out. */
bool spec_shrink(const Spec *spec, char **input, TryText *try_text, void *context);

/* A part of a valid input with no count above `size`. It is valid, or NULL. */
char *spec_excerpt(const Spec *spec, const char *input, int64_t size, Random *random);

/* A small valid input with its counts raised to `size`, and its values repeated or stretched to
 * fill them. It is valid, or NULL. */
char *spec_enlarge(const Spec *spec, const char *input, int64_t size, Random *random);

/* A valid input after a few edits from the table in edit/mutating.c; or NULL. */
char *spec_mutate(const Spec *spec, const char *input, const SpecHints *hints, Random *random);

/* A valid input with one value, one name's values or one count changed, for a climb; or NULL. */
char *spec_nudge(const Spec *spec, const char *input, Random *random);

/* The numbers that are worth a try each, with their neighbours: the hints, and then fewer than so
 * many powers, factorials and usual limits. The index may go round them any number of times. */
enum { SPEC_LANDMARKS = 160 };
int64_t spec_landmark(const SpecHints *hints, uint64_t index);

/* With the number, or its negative, in place of one value; NULL if no value can be that. */
char *spec_plant(const Spec *spec, const char *input, int64_t number, Random *random);
