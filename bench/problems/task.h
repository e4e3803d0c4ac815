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
    Limits limits; /* the usual ones */
    Oracle *oracle;

    /* Optional: builds and tries what supports the task. It ends the run if that fails. */
    void (*prepare)(Task *task);
    /* Optional: told of a supporting program's fault, after the message and before the exit. */
    void (*report_fault)(const Task *task, const Program *culprit, const char *input,
                         const char *message);

    const TaskFormats *formats;      /* NULL if its inputs have only one format */
    const TaskInProcess *in_process; /* NULL if all its solvers are programs */

    void *kind_data; /* only the files of its own kind may read this */
};

/* The name of the next NAME=N in a list with commas, or NULL after the last. `value` gets the N. It
 * exits if an item is not of that form. */
const char *setting_next(const char **settings, const char **value);
int64_t parse_number(const char *text, const char *what, int64_t least, int64_t most);

/* -1 and NULL if there is none. */
int task_family(const Task *task, const char *name);
Solver *task_solver(const Task *task, const char *name);

/* The solver's source as the user knows it, or NULL if it has none. A package's solution may be run
 * from a copy, in which its constants are filled in. */
const char *task_source_of(const Task *task, const Solver *solver);

/* The example whose input this is, or else the first with the same text; or NULL. */
const Example *task_example(const Task *task, const char *input);

/* The evidence of a run on this input, before any answer has been asked for. */
Evidence evidence_of_run(const Task *task, const char *input, RunEnd end);

/* 10 s, 256 MB, and the files NAME.in and NAME.out. */
Limits usual_limits(const char *name, int64_t output_bytes);

/* An example, or else a small input, to try programs out on; or NULL. It is made once. */
const char *task_probe_input(Task *task);

/* These exit unless inputs can be made, and unless answers can be had. */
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

/* The task with joust's own limits on its inputs, where a format's judge has narrower ones. */
static inline Task *task_without_limits(Task *task) {
    return task->formats ? task->formats->without_limits(task) : task;
}

/* Exits if `refusal` is not NULL. It says why no input has this size and the user's settings. */
void refuse_settings(const Task *task, int64_t size, const char *refusal);

/* With nothing else to go by, the size is the one count. */
static inline Counts task_counts(Task *task, Recipe recipe, const char *input) {
    Counts counts = task->measures.counts(task, recipe, input);
    return counts.each[0].symbol ? counts : (Counts){{{"n", NULL, recipe.size}}};
}

static inline bool task_can_judge(const Task *task) {
    return task->solvers.reference || task->grading.checker_count || !task->grading.compare;
}

/* Whether anything can say that an input is valid. */
static inline bool task_can_validate(const Task *task) {
    return task->inputs.origin == FROM_DESCRIPTION || task->rules.validator_count > 0;
}

/* Whether an input that is no example may break a rule of the statement. */
static inline bool task_doubts_its_inputs(const Task *task) {
    return task->rules.draft.rules.count > 0;
}

static inline bool task_lacks_checker(const Task *task) {
    return task->rules.draft.needs_checker && task->grading.compare && !task->grading.checker_count;
}

static inline void task_prepare(Task *task) {
    if (task->prepare)
        task->prepare(task);
}

/* Builds one of the task's own programs, and exits if it does not compile. `job` is such as "the
 * checker". */
void task_build(Task *task, Program *program, const char *job);

/* Ends the run, for a fault of one of the task's own programs. The input may be NULL. */
_Noreturn void task_fault(Task *task, const Program *culprit, const char *input, const char *format,
                          ...) PRINTF_LIKE(4);

/* For an input of which only the text is known. */
Measure measure_text(const char *input, int64_t size);

/* What a plain comparison of the tokens finds wrong, or NULL. */
char *describe_difference(const char *expected, const char *got, Leniency leniency);

/* The line to add where a reference crashes on an input that joust made. It may be empty. */
const char *advice_on_made_input(const Task *task);

/* A sentence that names the option under which the two outputs would be the same; or NULL. */
const char *advice_on_difference(const Task *task, const char *expected, const char *got);
