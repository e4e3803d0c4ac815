/* Draws landmarks, the numbers at which a program's behaviour tends to change: powers, factorials,
 * primes, the limits of types, the constants in its source, and their neighbours. */
#pragma once

#include "generators/description/syntax/syntax.h"

/* Draws a landmark within the range, or an end of the range if a few tries find none. `hints` may
 * be NULL. */
int64_t boundary_number(Random *random, int64_t low, int64_t high, const SpecHints *hints);

/* A small random offset from -2 to 2. The likeliest is 0. */
int64_t near_miss(Random *random);

/* The greatest probable prime that is at most the number, or 2 if there is none. */
int64_t prime_up_to(int64_t number);
