/* The parts of `sides`, which `table` falls back on. The board must not be narrow. */
#pragma once

#include "solvers/camelot/gathering.h"

/* The squares that a knight reaches in n moves lie within an octagon. A move takes it at most
 * `stride` further in the direction in which a side faces. */
typedef struct {
    Square faces;
    int stride;
    int residues;
} Side;

enum { SIDE_COUNT = 8, NEAR_WINDOW = 4, RESIDUE_SLACK = 2 };

extern const Side octagon[SIDE_COUNT];

static inline int dot(Square a, Square b) {
    return a.row * b.row + a.column * b.column;
}

#define sides_search ISA_NAME(sides_search)
#define sides_try_near_squares ISA_NAME(sides_try_near_squares)

/* Tries these knights with the squares of the box, taking their distances from this side, and
 * returns the fewest moves. For squares of another residue they are at most RESIDUE_SLACK too many.
 */
int sides_search(Gatherings *all, const Side *side, int residue, const Square *knights, int count,
                 Box box);

/* Tries the few squares beside a knight whose distance no side gives. */
void sides_try_near_squares(Gatherings *all, Square knight);
