/* Everything that can be checked about one case. */
#pragma once

#include "generators/generator.h"

typedef struct {
    const Generator *generator;
    const char *named; /* the variants from --variant, or NULL for the exact ones and the oracle */
} Selection;

typedef enum { CHECK_PASSED, CHECK_FAILED, CHECK_OUT_OF_REACH } CheckResult;

/* `key` seeds its random choices. With a `report`, it says there what each variant answered and
 * what is wrong. */
CheckResult crosscheck(const Selection *selection, const void *instance, uint64_t key,
                       FILE *report);
