/* The part of a task that runs a solver on an input, and knows what makes its output right. Only
 * the oracle asks for answers and comparisons; everything else asks the oracle. */
#pragma once

#include "bench/judging/outputs.h"
#include "bench/problems/inputs.h"
#include "bench/problems/solver.h"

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

/* How a judge derives a time limit from the accepted solutions. */
typedef struct {
    double stated; /* 0 unless it states one */
    double multiplier, safety_margin, resolution;
} TimeRules;

typedef struct {
    /* Optional: the part of the task's `prepare` that marking on its tests needs. */
    void (*prepare)(Task *task);
    /* A whole process. A dialogue is judged as it goes, so its run may end as rejected. */
    Execution (*run)(Task *task, Solver *solver, const char *input, Limits limits,
                     RunPurpose purpose);
    Expected (*answer)(Task *task, const char *input, double seconds, double deadline,
                       RunPurpose purpose);
    /* Exits if a second, independent solver has another answer. */
    void (*confirm)(Task *task, const char *input, const char *expected);
    /* NULL where the run has said all: there is then no answer to hold an output to. */
    Judgement (*compare)(Task *task, const char *input, const char *expected, const char *got,
                         RunPurpose purpose);
    /* Optional: what one of the task's programs prints for the input. Exits if that fails. */
    char *(*solve)(Task *task, const Solver *solver, const char *input, double seconds);
    /* Optional: the solution that a wrong output missed, in words. */
    char *(*explain)(Task *task, const char *input, const char *got);

    Leniency leniency;
    Program **checkers; /* an output must pass them all */
    int checker_count;
    Program *interactor;   /* or NULL */
    bool allows_own_files; /* and not only the standard input and output */

    /* What a package says. */
    Words flags;               /* for new inputs, and for tests with none of their own */
    bool has_own_flags;        /* some test has */
    const char *common_answer; /* for a new input of an interactive problem, or NULL */
    bool answers_are_hints; /* those of its tests are for the checker, and no outputs themselves */
    TimeRules time;         /* all 0 where the limit is the user's to choose */
} TaskGrading;
