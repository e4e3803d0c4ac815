/* Collects the numbers and the quoted words in a program's source, in any language. The search
 * uses them as hints for the values to put in its inputs. */
#pragma once

#include "bench/problems/task.h"

/* The solver may be NULL, or have no source. */
void add_hints_from(SpecHints *hints, const Solver *solver);
void hints_release(SpecHints *hints);
bool has_number(const SpecHints *hints, int64_t value);

/* The solver's source, for the caller to free. NULL if the solver is NULL, or has no source. */
char *source_text_of(const Solver *solver);

/* The value of the constant with which the text begins, such as 2000 or 10**5. */
int64_t constant_at(const char *text);

/* The numbers that the solver may use as an infinity: the large ones in its source, and the usual
 * ones that have names, such as INT_MAX. A number that the reference has too is left out, since it
 * is probably a part of the problem. The result lasts until joust ends. */
SpecHints possible_infinities(const Solver *solver, const Solver *reference);
