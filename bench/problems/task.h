/* A task is a problem as every command sees it. It has several parts, each with a header of its
 * own. Each kind of problem fills them in, in its own folder (kinds.h). Tasks last until joust
 * ends. */
#pragma once

#include "bench/problems/edits.h"
#include "bench/problems/examples.h"
#include "bench/problems/formats.h"
#include "bench/problems/grading.h"
#include "bench/problems/in_process.h"
#include "bench/problems/measures.h"
#include "bench/problems/rules.h"

typedef struct Oracle Oracle;

struct Task {
    const char *name, *summary;
    const char *path; /* as the command line names it */
    const char *home; /* the folder of its files, or NULL */
    Words facts;      /* further lines for `joust list` */

    TaskInputs inputs;
    TaskExamples examples;
    TaskRules rules;
    TaskEdits edits;
    TaskMeasures measures;
    TaskGrading grading;
    TaskSolvers solvers;
    Limits limits; /* the default limits for a solver's run */
    Oracle *oracle;

    /* Optional: builds and tries out the task's supporting programs, such as its checker and its
     * reference. Exits if one of them fails. */
    void (*prepare)(Task *task);
    /* Optional: task_fault calls this when a supporting program has failed, after printing the
     * message and before exiting. */
    void (*report_fault)(const Task *task, const Program *culprit, const char *input,
                         const char *message);

    const TaskFormats *formats;      /* NULL if its inputs have only one format */
    const TaskInProcess *in_process; /* NULL if all its solvers are programs */

    void *kind_data; /* private to the code for this kind of problem */
};

/* Reads the next NAME=N from a list with commas. Returns the name, or NULL after the last item, and
 * points `value` at the N. Exits if an item is not of that form. */
const char *setting_next(const char **settings, const char **value);

/* Reads a whole number, which may be written as in 2e5. Exits with a message about `what` unless
 * the number lies from `least` to `most`. */
int64_t parse_number(const char *text, const char *what, int64_t least, int64_t most);

/* These look up a family's number and a solver by name. They return -1 and NULL if there is no such
 * name. */
int task_family(const Task *task, const char *name);
Solver *task_solver(const Task *task, const char *name);

/* The solver's source as the user knows it, or NULL if it has none. A package's solution may be run
 * from a copy, in which its constants are filled in. */
const char *task_source_of(const Task *task, const Solver *solver);

/* The example whose `input` is this very pointer, or else the first example with the same text.
 * NULL if there is none. */
const Example *task_example(const Task *task, const char *input);

/* The evidence of a run on this input, before any answer has been asked for. */
Evidence evidence_of_run(const Task *task, const char *input, RunEnd end);

/* The default limits: 10 s and 256 MB. A program that uses files reads NAME.in and writes
 * NAME.out. */
Limits usual_limits(const char *name, int64_t output_bytes);

/* An input to try programs out on: the first example, or else a small input, which is made only
 * once. NULL if there is neither. */
const char *task_probe_input(Task *task);

/* The first exits if the task has no way to make inputs, and the second if it has no reference. */
void task_require_inputs(const Task *task);
void task_require_reference(const Task *task);

static inline Solver *task_default_solver(const Task *task) {
    return task->solvers.fastest ? task->solvers.fastest : task->solvers.reference;
}

/* These two give NULL for a task that has no formats. */
static inline const Format *task_format(const Task *task) {
    return task->formats ? task->formats->current : NULL;
}

static inline const char *task_format_name(const Task *task) {
    return task->formats ? task->formats->current->name : NULL;
}

/* The task with joust's own limits on its inputs, in place of the narrower limits of its format's
 * judge. */
static inline Task *task_without_limits(Task *task) {
    return task->formats ? task->formats->without_limits(task) : task;
}

/* Exits with a message if `refusal` is not NULL. `refusal` says why no input has this size and the
 * user's settings. */
void refuse_settings(const Task *task, int64_t size, const char *refusal);

/* The input's counts, such as n and m. If the task names no counts, the size is the only count, and
 * is called n. */
static inline Counts task_counts(Task *task, Recipe recipe, const char *input) {
    Counts counts = task->measures.counts(task, recipe, input);
    return counts.each[0].symbol ? counts : (Counts){{{"n", NULL, recipe.size}}};
}

/* Whether a reference, a checker or an interactor can say that an output is right. */
static inline bool task_can_judge(const Task *task) {
    return task->solvers.reference || task->grading.checker_count || !task->grading.compare;
}

/* Whether anything can say that an input is valid. */
static inline bool task_can_validate(const Task *task) {
    return task->inputs.origin == FROM_DESCRIPTION || task->rules.validator_count > 0;
}

/* Whether the inputs that joust makes may break a rule of the statement, because the draft
 * description does not state every rule. */
static inline bool task_doubts_its_inputs(const Task *task) {
    return task->rules.draft.rules.count > 0;
}

/* Whether the draft description says that a checker is needed, and the folder does not have one
 * yet. */
static inline bool task_lacks_checker(const Task *task) {
    return task->rules.draft.needs_checker && task->grading.compare && !task->grading.checker_count;
}

static inline void task_prepare(Task *task) {
    if (task->prepare)
        task->prepare(task);
}

/* Builds one of the task's own programs, and exits if it does not compile. `job` names the
 * program's job in the message, as in "the checker". */
void task_build(Task *task, Program *program, const char *job);

/* Reports that one of the task's own programs has failed, and exits. The input may be NULL. */
_Noreturn void task_fault(Task *task, const Program *culprit, const char *input, const char *format,
                          ...) PRINTF_LIKE(4);

/* Measures an input that no description explains. The two scales are those of its length in bytes
 * and of its largest number. */
Measure measure_text(const char *input, int64_t size);

/* Compares inputs by the product of their counts, if those are known, and otherwise by their sizes.
 * So n = q = 1000 is larger than n = 1 with q = 9000, which even a brute force finds easy. */
bool is_larger_input(const Measure *one, const Measure *other);

/* Compares the outputs token by token, and describes the first difference. Returns NULL if they
 * agree. */
char *describe_difference(const char *expected, const char *got, Leniency leniency);

/* A line of advice to add to the message when the reference fails on an input that joust made. It
 * may be empty. */
const char *advice_on_made_input(const Task *task);

/* A sentence that names the option under which the two outputs would be the same; or NULL. */
const char *advice_on_difference(const Task *task, const char *expected, const char *got);
