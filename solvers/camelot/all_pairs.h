/* What `floyd-plain`, `floyd` and `bfs` share: everything but the way they find knight distances.
 */
#pragma once

#include "solvers/camelot/camelot.h"

/* Twice this still fits in 16 bits. */
enum { NO_ROUTE = 16000 };

/* Entry a * V + b is the distance between squares a and b, or NO_ROUTE. */
typedef int16_t *AllPairs(const Board *board);

/* Tries every gathering square, carrier and pick-up square. Time O(V^2 K) at worst. */
Answer all_pairs_solve(const Board *board, AllPairs *find_distances);

/* The distance step alone, reduced to a number that the two variants must agree on. */
uint64_t all_pairs_checksum(const Board *board, AllPairs *find_distances);
