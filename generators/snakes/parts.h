/* The parts of the snakes generator. */
#pragma once

#include "generators/generator.h"
#include "solvers/snakes/snakes.h"

enum { JUMPS }; /* the settings */

extern const Family snakes_families[];
extern const Judge snakes_judges[];
extern const SmallCases snakes_small_cases;
extern const Edits snakes_edits;
extern const Plan snakes_plan;
