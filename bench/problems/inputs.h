/* The first of a task's three parts: how its inputs are made, told to be valid, and edited. Inputs
 * are text, and what is returned is the caller's to free. */
#pragma once

#include "bench/judging/outputs.h"
#include "bench/judging/program.h"
#include "generators/description/spec.h"

typedef struct Task Task;
typedef struct Source Source;

enum { ANY_FAMILY = -1, EVERY_FAMILY = -2 }; /* varied at random; and a case of each in turn */

/* For a folder with only a generator. Its sweep ends sooner if the inputs get too long. */
enum { GENERATOR_SWEEP = 100000 };

/* Which input to make. The same recipe gives the same bytes. */
typedef struct {
    int family;
    int64_t size;         /* with ANY_FAMILY, the most */
    const char *settings; /* as for --set, or NULL */
    uint64_t seed, number;
    int cases;       /* at most, in a format that counts them; 0 for one, or for a family's own */
    bool fullest;    /* with the judge's largest settings, in place of the family's own */
    Mixture mixture; /* with ANY_FAMILY and a description */
    const SpecHints *hints;
    bool may_vary;          /* another family will do, if a validator refuses this one */
    bool may_be_impossible; /* the settings are joust's own guess, and no mistake of the user's */
    double deadline;        /* for generators and validators; past it there is no input */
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
    const char *name, *reason;
    bool is_generator;      /* a program, which is told only a seed and a size */
    Words setting_defaults; /* its value for each of the task's settings, if it has its own */
    bool is_script_line;    /* such a program with fixed arguments, so that it has no sizes */
} FamilyName;

typedef struct {
    const char *name;
    const char *input, *answer; /* the answer may be NULL */
    bool is_sample;             /* from the statement */
    const char *label;          /* a short name, for a table; or NULL */
    const Words *judge_flags;   /* of a package's test, if it has its own */
    Leniency leniency;          /* what those come to */
} Example;

typedef struct {
    Program *program;
    Words arguments;
} Validator;

/* What `joust new --from` could not read in a statement. It lists these in comments of the
 * description, and each holds until the user deletes its comment. */
typedef struct {
    const char *path; /* of the description */
    Words rules;      /* the statement's sentences that the description does not state */
    bool needs_checker, needs_interactor;
} DraftGaps;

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

#define VALIDATOR_REFUSED "the validator refused them"

typedef struct {
    void (*add_sources)(Task *task, Source **sources, int *count);
    /* Optional: reads the examples from their files, once. */
    void (*load_examples)(Task *task);

    /* An input that the judge may send, or NULL if there is none like that. */
    char *(*make)(Task *task, Recipe recipe);
    /* Writes the input for `joust gen`. Exits with a message if there is none like that. */
    void (*write)(Task *task, const InputOrder *order, FILE *out);
    /* Every small case, in files that are numbered up to task_small_files. These may give NULL. */
    char *(*small_file)(Task *task, uint64_t number, double deadline);
    uint64_t (*small_files)(Task *task);
    /* Optional: one found by searching for the largest answers and the like. */
    char *(*extreme)(Task *task, uint64_t number, Random *random);
    /* `size` is what it was made at, for a task that cannot tell. */
    Measure (*measure)(Task *task, const char *input, int64_t size);
    /* Those of the input that the recipe gave. A built-in problem needs only the recipe. */
    Counts (*counts)(Task *task, Recipe recipe, const char *input);
    Dimensions (*dimensions)(Task *task, int family);
    /* Optional: each of its cases as an input by itself. */
    Words (*split)(Task *task, const char *input);

    /* NULL if the judge may send it; otherwise the line and the rule. */
    char *(*objection)(Task *task, const char *input, size_t size);
    /* As the judge would write it. NULL if it cannot be read at all, with the reason. */
    char *(*tidy)(Task *task, const char *input, size_t size, char **reason);

    /* Replaces it with ever simpler valid ones, and returns false if time ran out. */
    bool (*shrink)(Task *task, char **input, TryText *try_text, void *context);
    /* Optional: a random part, a large one of its shape, and a neighbour. Each is valid, or NULL.
     */
    char *(*excerpt)(Task *task, const char *input, int64_t size, Random *random);
    char *(*enlarge)(Task *task, const char *input, int64_t size, Random *random, double deadline);
    char *(*mutate)(Task *task, const char *input, const SpecHints *hints, Random *random,
                    double deadline);

    /* Optional: how it is unlike every one of the tests, in words; or NULL. */
    char *(*oddity)(Task *task, const char *input);

    FamilyName *families;
    int family_count;
    int *named_families, named_family_count; /* the only ones to be sent, if there are any */
    Words settings, setting_meanings;
    const char *size_meaning;
    int64_t least_size, small_size, largest_size;
    int most_cases, usual_cases; /* the second is a recipe's for a largest input */
    const char *case_counter;    /* the setting for the number of cases, or NULL */
    Example *examples;
    int example_count, extreme_count;
    bool has_examples; /* also before they are loaded */

    const char *description_path; /* NULL unless the user wrote one */
    DraftGaps draft;
    Validator *validators;
    int validator_count;

    InputOrigin origin;
    bool small_files_are_all; /* no other input is valid */
    uint64_t identity;        /* the same in later runs, as long as the same inputs are valid */
    const char *probe;        /* see task_probe_input */
    const char *why_no_new;   /* why there are none beyond the tests; or NULL */
    const char *why_no_input; /* set where a supporting program is why this process got none */
} TaskInputs;

/* Whether anything can say that an input is valid. */
static inline bool can_validate(const TaskInputs *inputs) {
    return inputs->origin == FROM_DESCRIPTION || inputs->validator_count > 0;
}
