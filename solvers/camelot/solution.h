/* Every piece's route to the gathering square. */
#pragma once

#include "solvers/camelot/camelot.h"

/* The first square is the piece's own. */
typedef struct {
    int moves;
    Square *squares;
} Route;

enum { NO_CARRIER = -1 };

typedef struct {
    Square gather;
    int carrier; /* the knight who picks the king up where his walk ends */
    Route king;
    int knight_count;
    Route knights[];
} CamelotSolution;

static inline Square route_end(const Route *route) {
    return route->squares[route->moves];
}

void *camelot_find_solution(const void *instance, const Answer *answer, int32_t member);
void camelot_destroy_solution(void *found);
const char *camelot_replay(const void *instance, const void *found, int64_t value);
