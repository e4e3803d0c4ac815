/* Builds a snakes board. A family offers jumps, and the builder takes only those that keep the
 * board valid. */
#pragma once

#include "generators/snakes/parts.h"

typedef struct {
    Track *track;
    size_t wanted; /* how many jumps the finished board has */
    Random *random;
    int64_t *starts; /* a hash set of the squares on which a jump starts; 0 is an empty slot */
    size_t slots;
} Builder;

Builder builder_start(const Shape *shape, Random *random);

static inline bool builder_full(const Builder *builder) {
    return builder->track->jump_count >= builder->wanted;
}

/* Adds the jump if more are wanted, it is a legal jump on this board, and no other jump starts
 * on its square. Returns whether it was added. */
bool builder_offer(Builder *builder, int64_t from, int64_t to);

/* Where the random jumps that complete a board may lead. BACKWARDS gives only snakes. */
typedef enum { ANYWHERE, BACKWARDS } Direction;

/* Adds random jumps until there are enough, and puts them all in a random order. */
Track *builder_finish(Builder *builder, Direction direction);
