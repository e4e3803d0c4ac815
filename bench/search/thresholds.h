/* Looks for a threshold by bisection. A threshold is a place where adding 1 to one number of the
 * input changes the output, although a long run of values before it all give the same output. A
 * program that rounds badly, or has < in place of <=, is wrong only next to a threshold. If the
 * number can be large, chance never gets there.
 *
 * Each step of the bisection is an ordinary input of the search, whose output is checked. The last
 * steps are on both sides of the threshold. */
#pragma once

#include "bench/problems/task.h"

/* One bisection at a time. It is not in shared memory, so each worker has its own. */
typedef struct Bisection Bisection;

/* The bisection lasts until joust ends. */
Bisection *bisection_create(void);

/* Begins with this input, which is the next to be run. One of its numbers, picked at random, will
 * be raised or lowered. If the input is long, or has no number with a wide range, the bisection is
 * over at once. */
void bisection_begin(Bisection *bisection, Task *task, const char *input, Random *random);

/* Records the output for the latest input. If this is not called, as when that input was not run,
 * its output counts as different from the first. */
void bisection_note(Bisection *bisection, uint64_t output_hash);

/* The next input, for the caller to free. NULL if the bisection is over. */
char *bisection_next(Bisection *bisection, Task *task, double deadline);
