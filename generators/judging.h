/* Makes instances that a judge may send. Each function returns NULL if it gets no such
 * instance. */
#pragma once

#include "generators/generator.h"

/* Makes an instance of the family. The size and settings are first clamped to the judge's
 * limits. */
void *judged_case(const Generator *generator, const Judge *judge, const Family *family, Shape shape,
                  Random *random);

/* Makes an instance of a random family, with random settings and the given size. */
void *judged_varied_case(const Generator *generator, const Judge *judge, int64_t size,
                         Random *random);

/* The same, with a random size up to `largest`. */
void *judged_random_case(const Generator *generator, const Judge *judge, int64_t largest,
                         Random *random);

/* Returns the instance if the judge may send it. Otherwise destroys it and returns NULL. */
void *judged_or_null(const Generator *generator, const Judge *judge, void *instance);
