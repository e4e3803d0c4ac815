/* `sparse` with the stops on its way, which is what a solution is made from. */
#pragma once

#include "solvers/snakes/snakes.h"

/* The token came from the stop `previous` by one roll, and then by sixes alone. */
typedef struct {
    int64_t rolls; /* from the start, in all */
    int32_t previous;
    int32_t roll; /* 0 at the first stop, which only sixes lead to */
} Stop;

typedef struct {
    Stop *stops; /* the last one is the goal */
    size_t count;
} Trail;

/* The fewest rolls, or -1. `trail` may be NULL. */
int64_t sparse_search(const Track *track, Trail *trail);
