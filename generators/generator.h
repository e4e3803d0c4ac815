/* Everything that the commands need in order to make inputs for a problem. */
#pragma once

#include "generators/plan.h"
#include "generators/random.h"
#include "solvers/cases.h"

enum { MOST_SETTINGS = 4, UNSET = -1 };

/* What shapes an input besides its size, as changed with --set. */
typedef struct {
    const char *name;
    const char *meaning;
    int64_t least, most;
} Setting;

typedef struct {
    int64_t size;
    int64_t settings[MOST_SETTINGS];
} Shape;

/* A constant, unless there is a formula. It may use the size and the settings before its own. */
typedef struct {
    int64_t constant;
    const char *formula;
    int64_t (*compute)(const Shape *shape);
} Default;

typedef struct {
    const char *name;
    const char *reason;
    void *(*make)(const Shape *shape, Random *random);
    Default defaults[MOST_SETTINGS];
} Family;

/* Every case up to some small size, in groups of growing size. */
typedef struct {
    int groups;
    char *(*name)(int group);
    uint64_t (*count)(int group);
    void *(*make)(int group, uint64_t index);
} SmallCases;

/* Ways to make a new instance from another, which is left as it was. */
typedef struct {
    /* Simpler instances, boldest first. A step that does not apply gives NULL. Every step must make
     * the instance smaller in some sense, so that shrinking ends. */
    size_t (*shrink_steps)(const void *instance);
    void *(*shrink)(const void *instance, size_t step);
    /* A different-looking instance whose answer follows from this one's. It changes `answer` to
     * match: its members' numbers, or its value by a known amount. */
    void *(*disguise)(const void *instance, Random *random, Answer *answer);
    /* A random neighbour of the same size, for searches. */
    void *(*mutate)(const void *instance, Random *random);
} Edits;

/* What one format's judge may send, which is all that `check` sends. */
typedef struct {
    const char *format;
    int most_cases;
    Shape least, most;
    const char *const *examples; /* the statement's sample, then traps; ends with NULL */
    bool (*sends)(const void *instance);
    void (*conform)(void *instance, Random *random); /* optional: tries to make `sends` true */
    const char *(*objection)(
        const void *instance); /* optional: the rule that `sends` finds broken */
} Judge;

/* Defines NAME_sends from NAME_objection. */
#define SENDS_UNLESS_IT_OBJECTS(name)                                                              \
    static bool name##_sends(const void *instance) {                                               \
        return !name##_objection(instance);                                                        \
    }

/* A measure that random inputs seldom push far, so that `check` searches for its highest values. */
typedef int64_t Extreme(const void *instance);

typedef struct {
    const Problem *problem;
    const char *size_meaning;
    const char *symbols; /* what the letters in the variants' costs stand for */
    int64_t largest_size;
    const Setting *settings; /* these lists end with an empty entry */
    const Family *families;
    const Judge *judges;      /* one per format */
    Extreme *const *extremes; /* optional */

    /* Optional: the reason why no input has this shape, or NULL. */
    const char *(*refuse)(const Shape *shape);
    /* Optional: sets some settings at random, for variety in testing. */
    void (*vary)(Shape *shape, Random *random);

    int64_t small_size;          /* most random tests are no larger */
    const int64_t *stress_sizes; /* every family is tested at each; ends with 0 */
    const SmallCases *small_cases;
    const Edits *edits;
    const Plan *plan;
} Generator;

/* Every problem that joust knows. Ends with NULL. */
extern const Generator *const generators[];

/* NULL if no problem has this name. */
const Generator *generator_named(const char *name);

Shape shape_of_size(int64_t size);

/* Fills the settings that are unset with the family's defaults. */
Shape shape_complete(const Family *family, Shape shape);

void *family_make(const Family *family, Shape shape, Random *random);

/* Case `index` of `joust gen` with this seed. */
void *family_make_case(const Family *family, Shape shape, uint64_t seed, uint64_t index);

int generator_family_count(const Generator *generator);

/* The format's own, or else one that sends any single case up to size 500. */
const Judge *generator_judge(const Generator *generator, const Format *format);

/* One that sends whatever joust itself can read. */
Judge generator_open_judge(const Generator *generator, const Format *format);

/* A copy in which the parts that a problem may leave out are there, and empty. */
Generator generator_completed(const Generator *generator);

/* Shrinking drops runs of items: halves, then quarters, down to single ones. */
typedef struct {
    size_t first, count;
} Run;

size_t run_count(size_t items);
Run run_at(size_t items, size_t step);

/* Pairs (low, high) with low <= high, numbered (0,0), (0,1), (1,1), (0,2) and so on. */
void pair_at(uint64_t index, uint64_t *low, uint64_t *high);

uint64_t small_cases_total(const SmallCases *small);

/* Group after group. Within one the order is scattered, so that a part of it is a fair sample. */
void *small_case_at(const SmallCases *small, uint64_t index);
int small_case_group(const SmallCases *small, uint64_t index);
