/* Collects the numbers and the quoted words in a program's source, in any language. The search
 * uses them as hints for the values to put in its inputs. */
#pragma once

#include "bench/problems/task.h"

/* The solver may be NULL, or have no source. The hints last until joust ends. */
void add_hints_from(SpecHints *hints, const Solver *solver);
