/* Collects the numbers and the quoted words in a program's source, in any language. The search
 * uses them as hints for the values to put in its inputs. */
#pragma once

#include "bench/problems/task.h"

/* The solver may be NULL, or have no source. */
void add_hints_from(SpecHints *hints, const Solver *solver);
void hints_release(SpecHints *hints);

/* The numbers that the solver may use as an infinity: the large ones in its source, and the usual
 * ones that have names, such as INT_MAX. A number that the reference has too is left out, since it
 * is probably a part of the problem. The result lasts until joust ends. */
SpecHints possible_infinities(const Solver *solver, const Solver *reference);
