/* Decides on which inputs the solvers are timed, for both `bench` and `compare`. */
#pragma once

#include "bench/benchmark/sweeps.h"

/* The size at which the settings of a built-in problem are swept. */
enum { USUAL_SIZE = 500 };

/* What the user asked for. The lists are as on the command line, and NULL when not given. */
typedef struct {
    const char *families, *sizes, *settings;
    const char *file; /* the user's own input, which is then the only one */
    bool quick;
    uint64_t seed;
    bool is_for_processes; /* the inputs are files for programs, and not cases in joust's memory */
} InputChoice;

/* Whether the user has said exactly which inputs to time, so that none is swept. */
static inline bool are_inputs_named(const InputChoice *choice) {
    return choice->sizes || choice->file;
}

typedef struct {
    InputKind kind;
    const char *caption; /* set if the summary and the report show this size first */
    bool times_stages;   /* a variant's stage, such as finding the distances, is timed alone too */
    bool times_every_isa;
    bool is_optional; /* it may turn out that no input has these settings */
} PlannedInput;

/* Each family's inputs stand together, and each sweep goes from its smallest input up. The list
 * lasts until joust ends. */
typedef struct {
    PlannedInput *each;
    int count;
} InputList;

/* All the inputs on which `bench` times a task's solvers. */
InputList plan_inputs(const InputChoice *choice, Task *task);

/* The sweeps of one family. They are added when a program turns out to be slowest on that
 * family. */
InputList plan_sweeps(const InputChoice *choice, Task *task, int family);

/* For `compare`: the sizes that the user named, or else one plain sweep of each family, from which
 * the caller picks a size. */
InputList plan_sizes_to_compare(const InputChoice *choice, Task *task);

/* The order of an InputList, for qsort. Each element must begin with its InputKind. */
int by_series(const void *a, const void *b);

bool is_same_input(const InputKind *a, const InputKind *b);
const char *family_of(const InputKind *kind); /* the family's name, or that of the user's file */
Recipe recipe_of(const InputKind *kind, uint64_t seed);

/* The text of the input, which the caller frees. NULL if the family has no such input. */
char *make_input(const InputKind *kind, uint64_t seed);

/* One case of that input, already parsed. Only for a task whose variants run in process. */
void *make_instance(const InputKind *kind, uint64_t seed, int number);

/* Such as "uniform at size 500", or the file's name. It lasts until joust ends. */
const char *input_name(const InputKind *kind);

/* The settings and any unusual format, with spaces between them. It lasts until joust ends. */
const char *settings_label(const InputKind *kind);

/* The call of `joust gen` that prints this input. */
char *command_to_make(const InputKind *kind, uint64_t seed, int cases);

/* The hash by which run.json tells one input from another. It lasts until joust ends. */
const char *hash_of_input(const char *text);
