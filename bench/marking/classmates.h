#pragma once

#include "bench/problems/solver.h"

/* Gives each of a class's programs a name that says whose it is, and hides from it the files of
 * those that lie in the same folder. */
void keep_apart(Solver *const *class, int count);
