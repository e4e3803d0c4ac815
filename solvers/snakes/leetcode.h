/* The leetcode format: a board as nested lists, such as [[-1,-1],[-1,3]]. */
#pragma once

#include "solvers/snakes/snakes.h"

void *read_leetcode(Text *text);
void write_leetcode(FILE *out, const void *instance);
bool fits_leetcode(const void *instance);
