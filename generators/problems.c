/* The list of built-in problems. To add a problem, add a line to GENERATORS. */
#include "generators/generator.h"

#define GENERATORS(X)                                                                              \
    X(duel_generator)                                                                              \
    X(camelot_generator)                                                                           \
    X(snakes_generator)

#define DECLARE(generator) extern const Generator generator;
#define POINT_TO(generator) &(generator),

GENERATORS(DECLARE)

const Generator *const generators[] = {GENERATORS(POINT_TO) NULL};
