/* The parts of `layered` that others borrow: the wrong variants, which alter the king's costs
 * first. The arrays have a border two squares wide, which no search
 * enters. */
#pragma once

#include "solvers/camelot/camelot.h"

enum { UNREACHED = INT16_MAX };

typedef struct {
    const Board *board;
    int stride, cells;
    int16_t *walk;     /* the king's moves to gather here on foot */
    int16_t *pickup;   /* his moves to be picked up here, or UNREACHED to forbid it */
    int16_t *alone;    /* result: a knight's moves to here */
    int16_t *carrying; /* result: his and the king's, to arrive here together */
    int16_t *blank;
    int *queue, *pickups;
} Layers;

void layers_open(Layers *layers, const Board *board);
void layers_close(Layers *layers);

static inline int layers_cell(const Layers *layers, Square square) {
    return (square.row + 2) * layers->stride + square.column + 2;
}

/* Fills `alone`, and returns how many squares it reached. */
int layers_search_alone(Layers *layers, Square from);

/* Fills `alone` and `carrying`. */
void layers_search(Layers *layers, Square from);

/* Searches from every knight and gives the best square's moves, or -1. Closes `layers`. */
Answer layers_gather(Layers *layers);

/* The answer if the king could be picked up only within `reach` steps of his square
 * (wrong_near_pickup.c). */
Answer layers_gather_within(const Board *board, int reach);

double layers_effort(const void *instance);
