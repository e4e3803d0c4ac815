/* A problem as every command sees it, whether it is built in or a folder of the user's. Inputs and
 * outputs are text, and what is returned is the caller's to free. Tasks last until joust ends. */
#pragma once

#include "bench/judging/outputs.h"
#include "bench/problems/solver.h"
#include "generators/description/spec.h"

typedef struct Task Task;
typedef struct Source Source;
typedef struct Oracle Oracle;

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
} Recipe;

typedef struct {
    const char *name, *reason;
} FamilyName;

typedef struct {
    const char *name;
    const char *input, *answer; /* the answer may be NULL */
    bool is_sample;             /* from the statement */
    const char *label;          /* a short name, for a table; or NULL */
    const Words *judge_flags;   /* of a package's test, if it has its own */
} Example;

typedef struct {
    char *output; /* NULL if the reference gave none */
    double seconds;
    bool ran_out; /* of time or memory, as it may on a large input */
    bool was_cut; /* or rather, the time for the whole search ran out */
    bool was_judged;
    char *failure; /* why there is none */
} Expected;

typedef struct {
    char *objection;  /* NULL if the output is right */
    Program *culprit; /* a checker that failed; the objection then says how */
} Judgement;

#define VALIDATOR_REFUSED "the validator refused them"

typedef struct {
    /* Optional: builds and tries what supports the task. It ends the run if that fails. */
    void (*prepare)(Task *task);
    void (*add_sources)(Task *task, Source **sources, int *count);

    /* An input that the judge may send, or NULL if there is none like that. */
    char *(*make)(Task *task, Recipe recipe);
    /* Every small case, in files that are numbered up to task_small_files. These may give NULL. */
    char *(*small_file)(Task *task, uint64_t number);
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

    /* Optional: the answer that lies beside an input file, or NULL. */
    char *(*answer_beside)(const char *input_path);

    /* Replaces it with ever simpler valid ones, and returns false if time ran out. */
    bool (*shrink)(Task *task, char **input, TryText *try_text, void *context);
    /* Optional: a random part, and a random neighbour. Each is valid, or NULL. */
    char *(*excerpt)(Task *task, const char *input, int64_t size, Random *random);
    char *(*mutate)(Task *task, const char *input, Random *random);

    /* For a task with an interactor: a run in a dialogue, which is judged as it goes. */
    Execution (*converse)(Task *task, Program *program, const char *input, Limits limits,
                          RunPurpose purpose);

    /* These three are for the oracle, which everything else asks. */
    Expected (*answer)(Task *task, const char *input, double seconds, RunPurpose purpose);
    /* Exits if a second, independent solver has another answer. */
    void (*confirm)(Task *task, const char *input, const char *expected);
    Judgement (*judge)(Task *task, const char *input, const char *expected, const char *got,
                       RunPurpose purpose);
    /* Optional: the solution that a wrong output missed, in words. */
    char *(*explain)(Task *task, const char *input, const char *got);
} TaskMethods;

struct Task {
    TaskMethods methods;
    const char *name, *summary;
    const char *path; /* as the command line names it */
    const char *size_meaning;

    FamilyName *families;
    int family_count;
    Words settings;
    int64_t least_size, small_size, largest_size;
    int most_cases, usual_cases;             /* the second is a recipe's for a largest input */
    int *named_families, named_family_count; /* the only ones to be sent, if there are any */
    bool small_files_are_all;                /* no other input is valid */
    Example *examples;
    int example_count, extreme_count;

    Solver **solvers;
    int solver_count;
    Solver *reference; /* NULL if a folder has none */
    Limits limits;     /* the usual ones; their deadline is for the supporting programs */
    Oracle *oracle;
    Leniency leniency;
    Program *checker, *interactor; /* or NULL */
    bool answers_are_hints; /* those of its tests are for the checker, and no outputs themselves */
    uint64_t identity;      /* the same in later runs, as long as the same inputs are valid */
    const char *why_no_input; /* set where a supporting program is why this process got none */
    /* Optional: told of a supporting program's fault, after the message and before the exit. */
    void (*report_fault)(const Task *task, const Program *culprit, const char *input,
                         const char *message);

    /* A built-in problem has these. */
    const Generator *generator;
    const Format *format;
    const Judge *judge;
    /* A folder has these. */
    struct Folder *folder;
    struct Package *package; /* if it is one */
    Words open_points;       /* what a drafted description says that it leaves out */
    bool is_described;       /* so that sizes mean what they say */
    bool has_no_sizes;       /* its inputs come from a script, whatever size is asked for */
    bool has_only_tests;     /* new inputs are edits of its tests, and a size is in bytes */
};

/* Built-in problems (builtin.c). The format may be NULL for the default. */
Task *task_built_in(const Generator *generator, const Format *format);
Task *task_in_format(const Task *task, const Format *format);
/* With joust's own limits in place of the judge's. */
Task *task_without_judge(const Task *task);

/* Applies "name=N,name=N". Settings that the problem lacks are passed over. */
Shape shape_with_settings(const Generator *generator, int64_t size, const char *settings);

/* The next NAME=N of a list, split in place. Exits if it is not of that form. */
bool setting_next(const char **settings, ListItem name, const char **value);
int64_t parse_number(const char *text, const char *what, int64_t least, int64_t most);

/* -1 and NULL if there is none. */
int task_family(const Task *task, const char *name);
Solver *task_solver(const Task *task, const char *name);

/* The example that has this input, or NULL. */
const Example *task_example(const Task *task, const char *input);

/* The fastest variant of a built-in problem, and the reference of a folder. */
Solver *task_default_solver(const Task *task);

static inline const char *task_format_name(const Task *task) {
    return task->format ? task->format->name : NULL;
}

/* With nothing else to go by, the size is the one count. */
static inline Counts task_counts(Task *task, Recipe recipe, const char *input) {
    Counts counts = task->methods.counts(task, recipe, input);
    return counts.each[0].symbol ? counts : (Counts){{{"n", NULL, recipe.size}}};
}

static inline bool task_can_judge(const Task *task) {
    return task->reference || task->checker || task->interactor;
}

/* In a dialogue, and at a package's judge, a program has only its standard input and output. */
static inline bool task_allows_own_files(const Task *task) {
    return !task->interactor && !task->package;
}

static inline void task_prepare(Task *task) {
    if (task->methods.prepare)
        task->methods.prepare(task);
}

/* Runs a solver as a whole process. A variant is run as `joust solve`. */
Execution task_run(Task *task, Solver *solver, const char *input, Limits limits,
                   RunPurpose purpose);

/* Ends the run, for a fault of one of the task's own programs. The input may be NULL. */
_Noreturn void task_fault(Task *task, const Program *culprit, const char *input, const char *format,
                          ...) PRINTF_LIKE(4);

/* For an input of which only the text is known. */
Measure measure_text(const char *input, int64_t size);

/* What a plain comparison of the tokens finds wrong, or NULL. */
char *describe_difference(const char *expected, const char *got, Leniency leniency);
