/* `table` with the square that it found, which is where a solution starts from. */
#pragma once

#include "solvers/camelot/camelot.h"

typedef struct {
    int moves; /* -1 if the knights cannot gather */
    Square square;
} Gathering;

Gathering table_gather(const Board *board);
