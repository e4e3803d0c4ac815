/* The part of a task that makes inputs. An input is text, and each one that is returned is the
 * caller's to free. */
#pragma once

#include "bench/system/words.h"
#include "generators/description/spec.h"

#include <stdio.h>

typedef struct Task Task;
typedef struct Strategy Strategy;

/* In place of a family's number: any family, drawn at random; and one case of each family in turn.
 */
enum { ANY_FAMILY = -1, EVERY_FAMILY = -2 };

/* The largest size that is timed in a folder that has only a generator. The sizes stop sooner if
 * the inputs get too long. */
enum { GENERATOR_SWEEP = 100000 };

/* Which input to make. The same recipe gives the same bytes. */
typedef struct {
    int family;
    int64_t size;         /* with ANY_FAMILY, the largest that it may have */
    const char *settings; /* as for --set, or NULL */
    uint64_t seed, number;
    int cases;       /* the most cases in the file; 0 for one, or for as many as the family has */
    bool fullest;    /* the judge's largest settings take the place of the family's own */
    Mixture mixture; /* how a description draws the values, with ANY_FAMILY */
    const SpecHints *hints; /* numbers and words from the programs' source code, or NULL */
    bool may_vary;          /* another family will do, if a validator refuses this one */
    bool may_be_impossible; /* the settings are joust's own guess, and no mistake of the user's */
    double deadline;        /* generators and validators are stopped then, and there is no input */
} Recipe;

/* What the user asks of `joust gen`. The texts are as they were typed, or NULL for the default:
 * each kind of problem has its own limits and defaults for them. */
typedef struct {
    int family;
    bool family_is_named;
    const char *size, *settings, *cases;
    uint64_t seed;
} InputOrder;

typedef struct {
    const char *name;
    const char *reason;     /* what its inputs are like, for `joust list` */
    bool is_generator;      /* it is a program, which is told only a seed and a size */
    bool is_script_line;    /* it is such a program with fixed arguments, so it has no sizes */
    Words setting_defaults; /* its value for each of the task's settings, if it has its own */
} FamilyName;

/* Where a task's inputs come from, which decides what a size means. */
typedef enum {
    /* Generator programs. Each is told a size, and makes of it what it likes. */
    FROM_GENERATORS,
    /* Rules that joust knows, as those of input.spec or of a built-in problem. An input has the
     * size that was asked for, and joust knows the smallest and the largest. */
    FROM_DESCRIPTION,
    /* Only the fixed calls of generators that a script lists. A size means nothing. */
    FROM_SCRIPT,
    /* Only a package's own tests, which are the first family. A size is a test's bytes. */
    FROM_TESTS
} InputOrigin;

/* One value of `why_no_input`. */
#define VALIDATOR_REFUSED "the validator refused them"

typedef struct {
    /* Adds the streams of inputs that a search of this task draws from (strategies.h). */
    void (*add_strategies)(Task *task, Strategy **strategies, int *count);
    /* An input that the judge may send, or NULL if there is none like that. */
    char *(*make)(Task *task, Recipe recipe);
    /* Writes the input for `joust gen`. Exits with a message if there is none like that. */
    void (*write)(Task *task, const InputOrder *order, FILE *out);
    /* Every smallest case, in order, spread over `small_files` files. A file may be NULL. */
    char *(*small_file)(Task *task, uint64_t number, double deadline);
    uint64_t (*small_files)(Task *task);
    /* Optional: an input that a search has pushed to one of the problem's `extreme_count` extremes,
     * such as the largest answer. */
    char *(*extreme)(Task *task, uint64_t number, Random *random);

    InputOrigin origin;
    FamilyName *families;
    int family_count, extreme_count;
    int *named_families, named_family_count; /* the only ones to be sent, if the user named any */
    Words settings, setting_meanings;        /* the names that --set takes, and what each is */
    const char *size_meaning;
    bool size_bounds_values; /* a description has no counts, so its size is a bound on the values */
    /* Most random inputs are no larger than `small_size`. */
    int64_t least_size, small_size, largest_size;
    int most_cases;           /* the most cases that a file may hold */
    int usual_cases;          /* the number of cases in a largest input */
    const char *case_counter; /* the setting for the number of cases, or NULL */
    CaseGuess case_guess;

    bool small_files_are_all; /* no input is valid but the smallest cases */
    uint64_t identity;        /* a hash that stays the same as long as the same inputs are valid */
    const char *probe;        /* the input that task_probe_input made; NULL until then */
    /* Why joust cannot make inputs beyond a package's own tests. NULL if it can. */
    const char *why_no_new;
    /* Why the last attempt to make an input failed, such as a generator that timed out. NULL if it
     * succeeded. */
    const char *why_no_input;
} TaskInputs;
