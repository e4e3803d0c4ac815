/* The parts of the duel generator. */
#pragma once

#include "generators/generator.h"
#include "solvers/duel/duel.h"

enum { UPSETS }; /* the settings */

extern const Family duel_families[];
extern const Judge duel_judges[];
extern const SmallCases duel_small_cases;
extern const Edits duel_edits;
extern const Plan duel_plan;

enum { UPSETS_OUT_OF = 10000 };
