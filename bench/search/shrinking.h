/* From a failing input to the smallest that can be found. */
#pragma once

#include "bench/search/findings.h"

/* Not for an example, where a smaller input may be illegal and so would prove less. */
bool is_worth_shrinking(const Task *task, const char *input);

/* These replace the input with a smaller one on which the same happens. */
void shrink_failure(const CheckRequest *request, Findings *findings, double seconds);
void shrink_flaw(const CheckRequest *request, Findings *findings, double seconds);

/* For an input that is too large for the reference: looks for a part of it that fails. */
bool find_failing_excerpt(const CheckRequest *request, Findings *findings, const char *input,
                          double seconds);
