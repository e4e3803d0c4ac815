/* Shrinking: makes a failing input as small as it can, while the solver still fails on it. */
#pragma once

#include "bench/search/findings.h"

/* False for an example of a task whose input rules are in doubt. A smaller input might be
 * illegal there, and so would prove less than the example does. */
bool is_worth_shrinking(const Task *task, const char *input);

/* These replace the findings' `input`, or their `flawed_input`, with a smaller input that shows
 * the same failure or flaw. */
void shrink_failure(const CheckRequest *request, Findings *findings, double seconds);
void shrink_flaw(const CheckRequest *request, Findings *findings, double seconds);

/* Looks for a failing part of an input that is too large for the reference. If there is one, it
 * becomes the findings' input, and this returns true. */
bool find_failing_excerpt(const CheckRequest *request, Findings *findings, const char *input,
                          double seconds);
