/* Runs one solver on one input, and gathers the evidence that the verdict rests on. */
#pragma once

#include "bench/search/findings.h"

/* Which programs get an ordinary start. The others get a quick start where they can have one. */
typedef enum {
    CARE_FULL,  /* every program, as a verdict needs */
    CARE_TIMED, /* the solver, but not the reference */
    CARE_QUICK  /* no program */
} Care;

typedef struct {
    double seconds;        /* the solver's time limit */
    double answer_seconds; /* the oracle's time limit; with 0 it asks no program */
    const char *answer;    /* the right answer, or NULL if it is not known yet */
    Care care;
    const Measure *measure; /* as in a Question */
    double deadline;        /* when the oracle must stop looking for an answer */
} Attempt;

/* How many seconds a run may go on past this time limit. A run that ends within those seconds is
 * repeated with nothing else running, since other work may have slowed it. */
double overrun_for(double limit);

/* Runs the solver, asks the oracle for the answer, and compares the solver's output with it. */
void attempt_input(const CheckRequest *request, const Findings *findings, const char *input,
                   Attempt attempt, Outcome *outcome);

/* If the output is unlike every known answer, adds that to the evidence. attempt_input does this
 * itself. Call it again if the oracle has learnt more answers since. */
void hold_to_expectations(const Task *task, Outcome *outcome);

/* Repeats a failed attempt with ordinary runs, unless its outcome is final already. The new
 * outcome may be a pass. */
void settle_failure(const CheckRequest *request, const Findings *findings, const char *input,
                    Attempt attempt, Outcome *outcome);

/* Runs the solver again on the failing input. If any run passes, this returns false and records
 * in the findings how many runs were made and how many failed. */
bool fails_every_time(const CheckRequest *request, Findings *findings);

/* Fills the outcome from a run that has been made. */
void outcome_of_run(Outcome *outcome, const Execution *run, Evidence evidence, Policy policy);

/* Repeats, with an ordinary start, an input that passed after a quick start. If the kind of
 * start changes what the program does, the program gets no more quick starts. The outcome may
 * become a failure. */
void compare_with_ordinary_start(const CheckRequest *request, const Findings *findings,
                                 const char *input, Attempt attempt, Outcome *outcome);
