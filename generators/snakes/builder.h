/* Puts a board together from jumps that are offered, taking only those that keep it valid. */
#pragma once

#include "generators/snakes/parts.h"

typedef struct {
    Track *track;
    size_t wanted;
    Random *random;
    int64_t *starts; /* a hash set; 0 is an empty slot */
    size_t slots;
} Builder;

Builder builder_start(const Shape *shape, Random *random);

static inline bool builder_full(const Builder *builder) {
    return builder->track->jump_count >= builder->wanted;
}

/* Takes the jump if more are wanted, it is on the board, and its start is free. */
bool builder_offer(Builder *builder, int64_t from, int64_t to);

typedef enum { ANYWHERE, BACKWARDS } Direction;

/* Adds random jumps until there are enough, and puts them all in a random order. */
Track *builder_finish(Builder *builder, Direction direction);
