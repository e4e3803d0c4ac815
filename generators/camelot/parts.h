/* The parts of the camelot generator. */
#pragma once

#include "generators/generator.h"
#include "solvers/camelot/camelot.h"

enum { COLUMNS, KNIGHTS }; /* the settings */

extern const Family camelot_families[];
extern const Judge camelot_judges[];
extern const SmallCases camelot_small_cases;
extern const Edits camelot_edits;
extern const Plan camelot_plan;

/* Any square of the board. */
Square random_square(const Board *board, Random *random);

/* A square at most `radius` rows and columns from the board's nearest square to `centre`. */
Square random_square_near(const Board *board, Square centre, int radius, Random *random);
