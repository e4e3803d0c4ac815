/* Numbers at which programs change their ways: powers, factorials, primes, the limits of types,
 * the numbers in a program's own source, and the neighbours of them all. */
#pragma once

#include "generators/description/syntax/syntax.h"

/* One within the range, or an end of it if none is found. `hints` may be NULL. */
int64_t boundary_number(Random *random, int64_t low, int64_t high, const SpecHints *hints);

/* Mostly 0, and otherwise one or two either way. */
int64_t near_miss(Random *random);

/* The greatest that is no more than the number, and at least 2. */
int64_t prime_up_to(int64_t number);
