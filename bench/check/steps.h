/* The steps of a check. */
#pragma once

#include "bench/check/check.h"
#include "bench/problems/sources.h"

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
} Attempt;

/* attempt.c: runs the solver, gets the answer and judges. */
void attempt_input(const CheckRequest *request, const Findings *findings, const char *input,
                   Attempt attempt, Outcome *outcome);

/* Makes the outcome of a failed attempt final, by ordinary runs. It may turn out to be a pass. */
void settle_failure(const CheckRequest *request, const Findings *findings, const char *input,
                    Attempt attempt, Outcome *outcome);

/* Runs the failing input again. False if it passes at times; the runs are then counted. */
bool fails_every_time(const CheckRequest *request, Findings *findings);

/* Fills the outcome from a run that has been made. */
void outcome_of_run(Outcome *outcome, const Execution *run);

/* A traced run: what the sanitizers find on an input, or NULL. */
char *trace_input(const CheckRequest *request, const Findings *findings, const char *input);

/* formats.c: sets the task to the format that the solver speaks. */
void find_format(const CheckRequest *request, Findings *findings);

/* A file that the user named, tidied; the task may change to one that can read it. */
char *read_given_input(Findings *findings, const char *path);

/* search.c: sends inputs from every source, until a failure or the end of the time. */
void search_for_failure(const CheckRequest *request, Findings *findings);

/* narrowing.c: warns of an integer that stops fitting only past the reference's reach. */
void look_for_narrowing(const CheckRequest *request, Findings *findings);

/* consistency.c: for output that changes from run to run, or when each case is run alone. */
void look_for_inconsistency(const CheckRequest *request, Findings *findings);
bool is_consistent_on(const CheckRequest *request, Findings *findings, const char *input);

/* shrinking.c: these replace the input with a smaller one on which the same happens. */
void shrink_failure(const CheckRequest *request, Findings *findings, double seconds);
void shrink_warning(const CheckRequest *request, Findings *findings);

/* For an input that is too large for the reference: looks for a part of it that fails. */
bool find_failing_excerpt(const CheckRequest *request, Findings *findings, const char *input,
                          double seconds);
