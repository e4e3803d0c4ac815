/* The parts of `bfs` that the wrong variants borrow. They alter the table of landings first. */
#pragma once

#include "solvers/snakes/snakes.h"

#define LANDINGS_LIMIT "N up to 5,000"

/* Entry s is where a token that lands on s ends up. An entry of 0 forbids the landing. */
int32_t *landings_create(const Track *track);

/* Frees the table. */
Answer landings_search(const Track *track, int32_t *leads_to);

double landings_effort(const void *instance);
