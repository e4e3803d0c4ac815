/* An order of fights that leaves a given fighter standing. */
#pragma once

#include "solvers/duel/duel.h"

typedef struct {
    int winner, loser;
} Fight;

typedef struct {
    int winner;
    int count;
    Fight fights[];
} DuelSolution;

const char *duel_replay(const void *instance, const void *solution, int64_t value);
