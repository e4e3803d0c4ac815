/* The steps of a check. */
#pragma once

#include "bench/problems/sources.h"
#include "bench/search/attempt.h"
#include "bench/search/findings.h"
#include "bench/search/search.h"
#include "bench/search/shrinking.h"

/* formats.c: sets the task to the format that the solver speaks. */
void find_format(const CheckRequest *request, Findings *findings);

/* A file that the user named, tidied; the task may change to one that can read it. */
char *read_given_input(Findings *findings, const char *path);

/* narrowing.c: warns of an integer that stops fitting only past the reference's reach. */
void look_for_narrowing(const CheckRequest *request, Findings *findings);

/* consistency.c: for output that changes from run to run, or when each case is run alone. */
void look_for_inconsistency(const CheckRequest *request, Findings *findings);
bool is_consistent_on(const CheckRequest *request, Findings *findings, const char *input);
