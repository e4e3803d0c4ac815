/* The interface through which a built-in problem makes its inputs. Each problem fills in one
 * Generator. An instance is one case of the problem, held in the problem's own struct. */
#pragma once

#include "generators/plan.h"
#include "generators/random.h"
#include "solvers/cases.h"

enum { MOST_SETTINGS = 4, UNSET = -1 };

/* A number other than the size that affects an input, such as the number of knights. The user
 * changes it with --set. */
typedef struct {
    const char *name;
    const char *meaning;
    int64_t least, most;
} Setting;

/* The size and settings of an input that is to be made. A setting may be UNSET until shape_complete
 * gives it the family's default. */
typedef struct {
    int64_t size;
    int64_t settings[MOST_SETTINGS];
} Shape;

/* A family's default for one setting. It is `constant`, unless `compute` is given. That function
 * may use the size and the earlier settings, and `formula` describes it to the user. */
typedef struct {
    int64_t constant;
    const char *formula;
    int64_t (*compute)(const Shape *shape);
} Default;

typedef struct {
    const char *name;
    const char *reason; /* what its inputs are like and why they matter, for `joust list` */
    void *(*make)(const Shape *shape, Random *random);
    Default defaults[MOST_SETTINGS];
} Family;

/* Lists every possible case up to some small size. The cases are divided into groups of growing
 * size, and numbered from 0 within each group. */
typedef struct {
    int groups;
    char *(*name)(int group);
    uint64_t (*count)(int group);
    void *(*make)(int group, uint64_t index);
} SmallCases;

/* Ways to make a new instance from an existing one. The existing one is not changed. */
typedef struct {
    /* `shrink` makes a simpler instance for each step below `shrink_steps`, with the largest
     * changes first. It returns NULL for a step that does not apply. Every step must make the
     * instance smaller in some sense, so that shrinking ends. */
    size_t (*shrink_steps)(const void *instance);
    void *(*shrink)(const void *instance, size_t step);
    /* Makes an instance that looks different, but whose answer follows from this one's. It
     * updates `answer` to match, by renumbering the members or by changing the value by a known
     * amount. */
    void *(*disguise)(const void *instance, Random *random, Answer *answer);
    /* Makes an instance of the same size with a random change, for searches. */
    void *(*mutate)(const void *instance, Random *random);
} Edits;

/* The rules for the inputs that one format's judge may send. `joust check` sends no others. */
typedef struct {
    const char *format;
    int most_cases;
    Shape least, most;
    const char *const *examples; /* the statement's sample, then tricky inputs; ends with NULL */
    bool (*sends)(const void *instance); /* whether the judge may send this instance */
    /* Optional: changes the instance to try to make `sends` true. */
    void (*conform)(void *instance, Random *random);
    /* Optional: returns the rule that the instance breaks, or NULL if it breaks none. */
    const char *(*objection)(const void *instance);
} Judge;

/* Defines NAME_sends from NAME_objection. */
#define SENDS_UNLESS_IT_OBJECTS(name)                                                              \
    static bool name##_sends(const void *instance) {                                               \
        return !name##_objection(instance);                                                        \
    }

/* Measures something that is seldom high in a random input, such as the answer. `joust check`
 * searches for inputs on which the measure is as high as possible. */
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

    /* Optional: returns the reason why no input can have this shape, or NULL if one can. */
    const char *(*refuse)(const Shape *shape);
    /* Optional: sets some settings at random, for variety in testing. */
    void (*vary)(Shape *shape, Random *random);

    int64_t small_size;          /* most random tests are no larger */
    const int64_t *stress_sizes; /* every family is tested at each size; ends with 0 */
    const SmallCases *small_cases;
    const Edits *edits;
    const Plan *plan;
} Generator;

/* Every problem that joust knows. Ends with NULL. */
extern const Generator *const generators[];

/* NULL if no problem has this name. */
const Generator *generator_named(const char *name);

/* Returns a shape whose settings are all UNSET. */
Shape shape_of_size(int64_t size);

/* Fills the settings that are unset with the family's defaults. */
Shape shape_complete(const Family *family, Shape shape);

void *family_make(const Family *family, Shape shape, Random *random);

/* Makes the case that `joust gen` writes at position `index` with this seed. */
void *family_make_case(const Family *family, Shape shape, uint64_t seed, uint64_t index);

int generator_family_count(const Generator *generator);

/* Returns the format's judge. If the problem defines none, returns a judge that sends one case
 * at a time, of any size up to 500 or of the format's fixed size. */
const Judge *generator_judge(const Generator *generator, const Format *format);

/* Returns a judge that sends any input that joust itself can read in this format. */
Judge generator_open_judge(const Generator *generator, const Format *format);

/* Returns a copy of the generator in which optional parts that were left out are filled in with
 * empty lists or defaults, so that callers need not test for them. */
Generator generator_completed(const Generator *generator);

/* A run is a stretch of consecutive items that shrinking tries to drop. It tries halves, then
 * quarters, and so on down to single items. run_count says how many runs that makes, and run_at
 * returns one of them. */
typedef struct {
    size_t first, count;
} Run;

size_t run_count(size_t items);
Run run_at(size_t items, size_t step);

/* Finds the pair with this index, where the pairs (low, high) with low <= high are numbered in
 * the order (0,0), (0,1), (1,1), (0,2) and so on. */
void pair_at(uint64_t index, uint64_t *low, uint64_t *high);

uint64_t small_cases_total(const SmallCases *small);

/* Makes the small case with this index, counting through the groups in order. Within a group the
 * order is scrambled, so that a run that stops early has still seen a fair sample of it. */
void *small_case_at(const SmallCases *small, uint64_t index);
int small_case_group(const SmallCases *small, uint64_t index);
