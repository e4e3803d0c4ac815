/* Declares the parts of the snakes generator, which generator.c puts together. A jump is a snake
 * or a ladder, and its two ends are the squares that it leads from and to. */
#pragma once

#include "generators/generator.h"
#include "solvers/snakes/snakes.h"

enum { JUMPS }; /* the index of the only setting in a Shape */

extern const Family snakes_families[];
extern const Judge snakes_judges[];
extern const SmallCases snakes_small_cases;
extern const Edits snakes_edits;
extern const Plan snakes_plan;
