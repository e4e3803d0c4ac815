/* Shrinking: makes a failing input as small as it can, while the solver still fails on it. */
#pragma once

#include "bench/search/findings.h"

/* False for an example of a task whose input rules are in doubt. A smaller input might be
 * illegal there, and so would prove less than the example does. */
bool is_worth_shrinking(const Task *task, const char *input);

/* remake_smaller finds the least failing size to within one part in this many. */
enum { SIZE_PRECISION = 16 };

/* `*input` was made by the recipe and fails, and the size `passing` is taken not to fail. This
 * tries the recipe at sizes between the two, and replaces `*input` with the smallest input that
 * fails. Returns that input's size. */
int64_t remake_smaller(Task *task, Recipe recipe, int64_t passing, char **input, TryText *try_text,
                       void *context);

/* These replace the findings' `input`, or their `flawed_input`, with a smaller input that shows
 * the same failure or flaw. */
void shrink_failure(const CheckRequest *request, Findings *findings, double seconds);
void shrink_flaw(const CheckRequest *request, Findings *findings, double seconds);

/* Replaces the findings' `input` with a smaller one on which the output is unusual in the same way.
 * The reference is not asked, and the findings' outcome stays that of the old input. */
void shrink_unusual_output(const CheckRequest *request, Findings *findings, double seconds);

/* Looks for a failing part of an input that is too large for the reference. If there is one, it
 * becomes the findings' input, and this returns true. */
bool find_failing_excerpt(const CheckRequest *request, Findings *findings, const char *input,
                          double seconds);

/* For a crash that comes only in some runs of a long input. If the same recipe crashes the solver
 * every time at the largest size, that becomes the failing input, and true is returned. */
bool enlarge_unsteady_crash(const CheckRequest *request, Findings *findings);
