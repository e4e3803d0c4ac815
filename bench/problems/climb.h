/* A climb looks for an extreme input. It changes the best input so far again and again, and keeps
 * each change that is at least as good. The caller says how good an input is by giving its height:
 * the answer, a built-in problem's own measure, or the steps that a program takes. */
#pragma once

#include "bench/problems/task.h"
#include "bench/system/workers.h"

enum { MOST_SUMMIT_BYTES = 64 << 10 };

/* The highest input so far. This struct may be placed in shared memory. */
typedef struct {
    Lock lock;
    double height;
    char input[MOST_SUMMIT_BYTES]; /* empty until there is one */
} Summit;

void summit_open(Summit *summit);

/* Keeps the input if it is higher than the summit. An equally high input is kept too, so that a
 * climb can cross level ground, but only if it is hardly longer, since long inputs are slow to run.
 * An input of MOST_SUMMIT_BYTES or more is ignored. */
void summit_offer(Summit *summit, const char *input, double height);

/* A copy of the highest input, or NULL if there is none yet. */
char *summit_input(Summit *summit);

/* Makes the next input to offer: a valid one that differs a little from `input`, or NULL. */
char *climb_step(Task *task, const char *input, Random *random, double deadline);
