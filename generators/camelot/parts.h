/* Declares the parts of the Camelot generator, which generator.c puts together. */
#pragma once

#include "generators/generator.h"
#include "solvers/camelot/camelot.h"

enum { COLUMNS, KNIGHTS }; /* the indices of the settings in a Shape */

extern const Family camelot_families[];
extern const Judge camelot_judges[];
extern const SmallCases camelot_small_cases;
extern const Edits camelot_edits;
extern const Plan camelot_plan;

/* Returns a random square of the board. */
Square random_square(const Board *board, Random *random);

/* Returns a random square of the board, at most `radius` rows and columns from `centre`. If
 * `centre` is off the board, the nearest square on the board is used in its place. */
Square random_square_near(const Board *board, Square centre, int radius, Random *random);
