/* The part of a task that runs a solver on an input and decides whether the output is right. Only
 * the oracle (oracle.h) should call `answer`, `confirm` and `compare`. Other code asks the
 * oracle. */
#pragma once

#include "bench/judging/outputs.h"
#include "bench/problems/inputs.h"
#include "bench/problems/solver.h"

/* The result of running the reference on one input. */
typedef struct {
    char *output; /* NULL if the reference gave none */
    double seconds;
    /* The reference ran out of time or memory, as it may on a large input. */
    bool ran_out;
    /* The run was stopped by the search's deadline, and not by its own time limit. */
    bool was_cut;
    bool was_judged; /* the run was an ordinary one, as a judge would make it */
    char *failure;   /* why there is no output */
} Expected;

/* The result of comparing an output with the answer. */
typedef struct {
    char *objection; /* what is wrong with the output; NULL if it is right */
    /* The checker or interactor, if it failed itself. `objection` then says how. Otherwise NULL. */
    Program *culprit;
} Judgement;

/* How a judge derives a time limit from the accepted solutions. */
typedef struct {
    double stated;        /* the time limit that the package states, in seconds, or 0 */
    double multiplier;    /* the limit is this many times the slowest accepted solution's time */
    double safety_margin; /* a solution that should be too slow must take this many limits */
    double resolution;    /* the limit is rounded up to a multiple of this many seconds */
} TimeRules;

typedef struct {
    /* Optional: does the part of the task's `prepare` that is needed to mark programs on the task's
     * fixed tests. */
    void (*prepare)(Task *task);
    /* Runs the solver as a separate process. In an interactive problem the interactor judges the
     * dialogue as it goes, so the run may end as rejected. */
    Execution (*run)(Task *task, Solver *solver, const char *input, Limits limits,
                     RunPurpose purpose);
    /* Runs the reference on the input. */
    Expected (*answer)(Task *task, const char *input, double seconds, double deadline,
                       RunPurpose purpose);
    /* Checks the reference's answer with a second, independent solver, if there is one. Exits if
     * they disagree. */
    void (*confirm)(Task *task, const char *input, const char *expected);
    /* Judges the output `got` against the answer `expected`. This pointer is NULL for an
     * interactive problem, where `run` has already judged the dialogue. */
    Judgement (*compare)(Task *task, const char *input, const char *expected, const char *got,
                         RunPurpose purpose);
    /* Optional: returns what one of the task's programs prints for the input. Exits if the program
     * fails. */
    char *(*solve)(Task *task, const Solver *solver, const char *input, double seconds);
    /* Optional: describes in words the solution that the wrong output `got` missed. */
    char *(*explain)(Task *task, const char *input, const char *got);

    Leniency leniency;
    Program **checkers; /* an output must pass them all */
    int checker_count;
    Program *interactor; /* or NULL */
    /* Whether a program may use named input and output files in place of the standard streams. */
    bool allows_own_files;

    /* ---- The fields below are set only for a package. */

    /* The checker's flags for new inputs, and for tests that have no flags of their own. */
    Words flags;
    bool has_own_flags; /* at least one test has flags of its own */
    /* The text of the answer file for a new input of an interactive problem, or NULL. */
    const char *common_answer;
    /* The tests' answer files hold data for the checker, and are not right outputs themselves. */
    bool answers_are_hints;
    TimeRules time; /* all 0 if the user chooses the time limit */
} TaskGrading;
