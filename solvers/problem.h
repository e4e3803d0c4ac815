/* What a problem, a format and a variant are. An instance is one parsed case; only its problem
 * knows its type. */
#pragma once

#include "solvers/common/text.h"

#include <math.h>

typedef struct {
    int64_t value;
    int32_t *members; /* NULL, or the `value` things that were counted: ascending, from 1 */
} Answer;

typedef enum {
    VARIANT_ORACLE, /* plays by the rules; tiny inputs only */
    VARIANT_EXACT,
    VARIANT_WRONG /* a common mistake; runs only when named */
} VariantKind;

#define BEYOND_LIMIT ((double)INFINITY)

typedef struct {
    const char *name;
    VariantKind kind;
    const char *summary;
    const char *cost;  /* as stated in reports, such as "O(n^3)" */
    const char *limit; /* in words; NULL if it takes all that the problem allows */
    bool vectorised;   /* has code for each instruction set */
    Answer (*solve)(const void *instance);

    /* Roughly the nanoseconds that a hard instance of this shape takes, or BEYOND_LIMIT. It decides
     * what is refused, and what is worth running, without the noise of a clock. */
    double (*effort)(const void *instance);

    /* Optional: a part of the work that is also timed alone. It returns a checksum, which must
     * agree between variants whose steps have the same name. */
    const char *step_name;
    uint64_t (*step)(const void *instance);
} Variant;

typedef struct {
    const char *name;
    const char *summary;
    bool counted;       /* a count comes first, then that many cases; otherwise there is one */
    bool lists_members; /* the output has the answer's members after its value */
    int64_t only_size;  /* the one size that it can hold, or 0 */
    void *(*read)(Text *text); /* NULL after a failure */
    void (*write)(FILE *out, const void *instance);
    bool (*holds)(const void *instance); /* NULL if it holds every instance */
} Format;

/* A listing of more steps than this helps nobody. */
enum { LONGEST_SOLUTION = 1000000 };

/* Solutions: how an answer is achieved. */
typedef struct {
    /* For a case that has one (the answer is not negative). `member` is the member of the answer
     * to show, if answers have members. Returns NULL if it is longer than LONGEST_SOLUTION. */
    void *(*find)(const void *instance, const Answer *answer, int32_t member);
    void (*destroy)(void *solution);
    /* Plays the solution by the rules. Returns NULL if it achieves `value`, or else the fault. */
    const char *(*replay)(const void *instance, const void *solution, int64_t value);
    void (*write_words)(FILE *out, const void *instance, const void *solution);
    /* These two write members of a JSON object, each with a comma before it. */
    void (*write_json)(FILE *out, const void *instance, const void *solution);
    void (*write_scene)(FILE *out, const void *instance); /* what a picture needs of the case */
    const char *const *json_keys; /* written as null where there is no solution to list */
    const char *impossible;       /* what a negative answer means */
    /* Optional: finds and replays, in some short form, a solution that is too long to list. */
    const char *(*replay_long)(const void *instance, int64_t value);
    /* Optional: why a picture of the case would be unreadable, or NULL. */
    char *(*too_large_to_draw)(const void *instance);
} Explainer;

typedef struct {
    const char *name;
    const char *summary;
    const char *member_name;                    /* "winner", if answers have members */
    const Format *formats;                      /* the default first; ends with an empty entry */
    const Variant *const *variants;             /* exact ones slowest first; ends with NULL */
    const Explainer *explainer;                 /* optional */
    const Format *(*recognise)(int first_byte); /* optional: the format when none is named */
    void (*destroy)(void *instance);
    /* The exact variant whose answers count as right. It must take every instance. If none is
     * stated, it is the default. */
    const Variant *reference;
} Problem;

/* A problem lists its variants once, in a macro, and expands it with each of these. */
#define DECLARE_VARIANT(variant) extern const Variant variant;
#define POINT_TO_VARIANT(variant) &(variant),

extern const char *const variant_kind_names[];

bool answers_equal(const Answer *a, const Answer *b);
void answer_write(FILE *out, const Format *format, const Answer *answer);

const Format *problem_format(const Problem *problem, const char *name);
const Variant *problem_variant(const Problem *problem, const char *name);
const Variant *problem_textbook(const Problem *problem);
const Variant *problem_default(const Problem *problem); /* the last exact one */
const Variant *problem_reference(const Problem *problem);

/* For too_large_to_draw: NULL unless the count is above the most. */
char *picture_limit(int64_t count, int64_t most, const char *what);

static inline bool variant_takes(const Variant *variant, const void *instance) {
    return variant->effort(instance) < BEYOND_LIMIT;
}
