/* One solver on one input: the run, and the evidence that its verdict rests on. */
#pragma once

#include "bench/search/findings.h"

typedef enum {
    CARE_FULL,  /* ordinary runs of everything, as a verdict needs */
    CARE_TIMED, /* an ordinary run of the solver, and a quick one of the reference */
    CARE_QUICK
} Care;

typedef struct {
    double seconds;        /* for the solver */
    double answer_seconds; /* for the oracle; 0 not to ask it */
    const char *answer;    /* if that is known */
    Care care;
    const Measure *measure; /* as in a Question */
    double deadline;        /* when the oracle must stop looking for an answer */
} Attempt;

/* A run that passes this time limit by no more than so many seconds is made again, alone. */
double overrun_for(double limit);

/* Runs the solver, gets the answer and compares. */
void attempt_input(const CheckRequest *request, const Findings *findings, const char *input,
                   Attempt attempt, Outcome *outcome);

/* Makes the outcome of a failed attempt final, by ordinary runs. It may turn out to be a pass. */
void settle_failure(const CheckRequest *request, const Findings *findings, const char *input,
                    Attempt attempt, Outcome *outcome);

/* Runs the failing input again. False if it passes at times; the runs are then counted. */
bool fails_every_time(const CheckRequest *request, Findings *findings);

/* Fills the outcome from a run that has been made. */
void outcome_of_run(Outcome *outcome, const Execution *run, Evidence evidence, Policy policy);

/* For an input that passed after a quick start. If an ordinary one does otherwise, the program gets
 * no more quick ones, and the outcome may become a failure. */
void compare_with_ordinary_start(const CheckRequest *request, const Findings *findings,
                                 const char *input, Attempt attempt, Outcome *outcome);
