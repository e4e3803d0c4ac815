/* A board as a table of where each landing leads, and breadth-first search on that table. `bfs` is
 * built on it, and so are the wrong variants, which alter the table first. */
#pragma once

#include "solvers/snakes/snakes.h"

#define LANDINGS_LIMIT "N up to 5,000"

/* Entry s is where a token that lands on s ends up. An entry of 0 forbids the landing. */
int32_t *landings_create(const Track *track);

/* Frees the table. */
Answer landings_search(const Track *track, int32_t *leads_to);

double landings_effort(const void *instance);
