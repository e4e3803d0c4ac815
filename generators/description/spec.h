/* Input descriptions (docs/spec.md): parsing one, and making, reading and editing its inputs.
 * Inputs are text that ends with a zero byte, and what is returned is the caller's to free. */
#pragma once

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

typedef struct {
    const char *name;
    int64_t value;
} SpecSetting;

enum { SPEC_ANY_FAMILY = -1 }; /* a new mixture of the families' traits each time */

typedef struct {
    int family;
    int64_t size;
    const SpecSetting *settings;
    size_t setting_count;
    int64_t cases; /* that share the size; 0 leaves their number to the family */
} SpecRequest;

/* A valid input, or NULL with the reason. */
char *spec_make(const Spec *spec, SpecRequest request, Random *random, SpecFault *fault);

/* The smallest inputs, in order. All those whose counts and values are at most `complete_to` from
 * their simplest are there. */
typedef struct {
    char **inputs;
    size_t count;
    int complete_to;
} SpecSmallCases;

SpecSmallCases spec_small_cases(const Spec *spec);

bool spec_accepts(const Spec *spec, const char *input, size_t size, SpecFault *fault);

/* A valid input as joust would write it, or NULL with the line and the rule that it breaks. */
char *spec_tidy(const Spec *spec, const char *input, size_t size, SpecFault *fault);

/* The number of cases in a valid input. */
int64_t spec_cases(const Spec *spec, const char *input);

/* Its largest count besides that, or `otherwise` if the description has none. */
int64_t spec_size_of(const Spec *spec, const char *input, int64_t otherwise);

/* Replaces a valid input with ever simpler valid ones. Returns false if time ran out. */
bool spec_shrink(const Spec *spec, char **input, TryText *try_text, void *context);

/* A part of a valid input with no count above `size`, and a neighbour of the same size. Each is
 * valid, or NULL. */
char *spec_excerpt(const Spec *spec, const char *input, int64_t size, Random *random);
char *spec_mutate(const Spec *spec, const char *input, Random *random);
