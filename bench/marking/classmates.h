/* Prepares the programs that a class of students handed in, so that they can be marked together. */
#pragma once

#include "bench/problems/solver.h"

/* Hides from each program the files of the other programs in its folder. If programs in different
 * folders have the same name, every program is also renamed to its path, which says whose it is. */
void keep_apart(Solver *const *class, int count);
