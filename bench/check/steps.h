/* The steps of a check. */
#pragma once

#include "bench/check/check.h"

typedef struct {
    double seconds;        /* for the solver */
    double answer_seconds; /* for the reference; 0 not to ask it */
    const char *answer;    /* if that is known */
    RunPurpose start;
    bool needs_answer; /* without one, do not run the solver at all */
} Attempt;

/* Runs the solver, gets the answer and judges (attempt.c). A failure after a warm start counts only
 * if it happens again after an ordinary one. Returns what the reference did, less its output. */
Expected attempt_input(const CheckRequest *request, const Findings *findings, const char *input,
                       Attempt attempt, Outcome *outcome);

/* Fills the outcome from a run that has been made. */
void outcome_of_run(Outcome *outcome, const Execution *run);

/* The reference's output, or else the peer's, or NULL. */
char *expected_output(const CheckRequest *request, Task *task, const char *input);

/* What the sanitizer build finds on an input, or NULL. */
char *sanitize_input(const CheckRequest *request, const Findings *findings, const char *input);

/* Sets the task to the format that the solver speaks (formats.c). */
void find_format(const CheckRequest *request, Findings *findings);

/* Which input a stream has at this number; the size is the caller's for STREAM_GROWING (inputs.c).
 * NULL if there is none. */
char *stream_input(Task *task, uint64_t seed, Stream stream, uint64_t number, int64_t size,
                   int most_cases);

/* The family of a file of STREAM_LARGEST, or a negative number if it has several. */
int largest_family(const Task *task, uint64_t number);

/* Sends every stream on several processes, until a failure or the end of the time (streams.c). */
void run_streams(const CheckRequest *request, Findings *findings);

/* These replace the input with a smaller one on which the same happens (shrinking.c). */
void shrink_failure(const CheckRequest *request, Findings *findings, double seconds);
void shrink_warning(const CheckRequest *request, Findings *findings);

/* For an input that is too large for the reference: looks for a part of it that fails. */
bool find_failing_excerpt(const CheckRequest *request, Findings *findings, const char *input,
                          double seconds);

/* Confirms the expected output, and adds what helps to understand the failure (check.c). */
void conclude_failure(const CheckRequest *request, Findings *findings);
