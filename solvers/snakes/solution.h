/* The rolls that take the token to the last square. */
#pragma once

#include "solvers/snakes/snakes.h"

typedef struct {
    int64_t count;
    uint8_t rolls[];
} SnakesSolution;

/* Where each roll leaves the token, after any jump, by the rules alone. */
int64_t *snakes_play(const Track *track, const SnakesSolution *solution);

const char *snakes_replay(const void *instance, const void *found, int64_t value);

/* A solution in run-length form: each leg is one roll, or 0 for none, and then sixes that land on
 * no jump. */
typedef struct {
    int roll;
    int64_t sixes;
} Leg;

const char *snakes_replay_legs(const Track *track, const Leg *legs, size_t count, int64_t value);
