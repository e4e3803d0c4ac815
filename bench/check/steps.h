/* The parts of a check that check.c calls in the other files of this folder. */
#pragma once

#include "bench/problems/strategies.h"
#include "bench/search/attempt.h"
#include "bench/search/failures.h"
#include "bench/search/findings.h"
#include "bench/search/flaws.h"
#include "bench/search/shrinking.h"
#include "bench/system/clock.h"

#include <math.h>

/* When a step that begins now must end. A check that counts its cases sets no such time. */
static inline double deadline_in(const CheckRequest *request, double seconds) {
    return plan_of(request->kind).goes_by_clock ? now() + seconds : INFINITY;
}

/* check.c: runs the solver on an input that the search could get no answer to, and waits long for
 * the reference. If the solver fails, that becomes the findings' failing input. */
void try_patiently(const CheckRequest *request, Findings *findings, const char *input);

/* Forgets the failing input, so that the solver counts as having passed. */
void drop_failure(Findings *findings);

/* formats.c: finds which format the solver reads and writes, and sets the findings' task to it. */
void find_format(const CheckRequest *request, Findings *findings);

/* Reads and tidies an input file that the user named. The findings' task may be changed to one
 * with another format, or with no limits, that accepts the file. */
char *read_given_input(Findings *findings, const char *path);

/* undefined.c: decides whether a flaw on an input that passed is a warning, the verdict UB, or a
 * failure after all. If `seconds` is not 0, the input is first shrunk for up to that long. */
void settle_flaw(const CheckRequest *request, Findings *findings, double seconds);

/* Traces an input that has just passed, and calls settle_flaw if that shows a graver flaw than
 * any so far. */
void look_for_flaw_on(const CheckRequest *request, Findings *findings, const char *input);

/* narrowing.c: warns of a value that is too large for its integer type, if that happens only on
 * inputs past the reference's reach. It is also a failure if the reference, given more time,
 * answers such an input differently. */
void look_for_narrowing(const CheckRequest *request, Findings *findings);

/* The same warning, for a given input that the reference has not answered. */
void look_for_narrowing_on(const CheckRequest *request, Findings *findings, const char *input);

/* consistency.c: these look for output that changes from run to run, or when each case is run
 * alone. The first makes its own inputs, and the second tests the given one. */
void look_for_inconsistency(const CheckRequest *request, Findings *findings);
void look_for_inconsistency_on(const CheckRequest *request, Findings *findings, const char *input);

/* unusual_output.c: the search has ended with an output that is_unusual. This makes its input
 * smaller and asks the reference again, after which the solver may have passed or failed. */
void settle_unusual_output(const CheckRequest *request, Findings *findings);

/* For a given input that has just passed with no answer. If the output is unlike the answers to
 * small inputs, this makes it the failing input and returns false. */
bool has_usual_output_on(const CheckRequest *request, Findings *findings, const char *input);

/* Looks for the line that makes the output unusual. An overflow there turns the verdict into UB. */
void explain_unusual_output(const CheckRequest *request, Findings *findings);
