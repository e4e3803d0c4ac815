/* Declares the parts of the duel generator, which generator.c puts together. */
#pragma once

#include "generators/generator.h"
#include "solvers/duel/duel.h"

enum { UPSETS }; /* the index of the only setting in a Shape */

extern const Family duel_families[];
extern const Judge duel_judges[];
extern const SmallCases duel_small_cases;
extern const Edits duel_edits;
extern const Plan duel_plan;

/* The setting `upsets` says how many results in this many are reversed at random. */
enum { UPSETS_OUT_OF = 10000 };
