/* Inputs that stay within what a judge may send. Those that can fail return NULL. */
#pragma once

#include "generators/generator.h"

/* The family's input of this shape, brought within the judge's bounds. */
void *judged_case(const Generator *generator, const Judge *judge, const Family *family, Shape shape,
                  Random *random);

/* Any family, varied, at a size up to `largest`. */
void *judged_random_case(const Generator *generator, const Judge *judge, int64_t largest,
                         Random *random);

/* Climbs by mutation from a random input of the judge's largest size, to a high `measure`. */
void *judged_extreme_case(const Generator *generator, const Judge *judge, Extreme *measure,
                          Random *random);

/* Gives the instance back if the judge may send it, and otherwise destroys it. */
void *judged_or_null(const Generator *generator, const Judge *judge, void *instance);
