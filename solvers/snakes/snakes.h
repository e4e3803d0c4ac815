/* Snakes and ladders: the fewest rolls from square 1 to square N x N. */
#pragma once

#include "solvers/problem.h"

enum { SNAKES_LONGEST_SIDE = 1000000000, SNAKES_MOST_JUMPS = 1000000, DIE = 6, CLASSIC_SIDE = 10 };

/* A ladder if it goes up, and otherwise a snake. */
typedef struct {
    int64_t from, to;
} Jump;

/* No jump starts on the first or last square. A jump may be listed twice, but two from one square
 * never differ. */
typedef struct {
    int64_t side, last;
    size_t jump_count;
    Jump *jumps;
} Track;

extern const Problem snakes_problem;
extern const Format snakes_formats[];
extern const Explainer snakes_explainer;

/* With no jumps yet, and room for this many. */
Track *track_create(int64_t side, size_t room);
void track_destroy(void *instance);

static inline void track_add(Track *track, Jump jump) {
    track->jumps[track->jump_count++] = jump;
}

static inline bool is_ladder(Jump jump) {
    return jump.to > jump.from;
}

size_t track_ladders(const Track *track);
