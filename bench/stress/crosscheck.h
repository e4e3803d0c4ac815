/* Checks one case of a built-in problem. The variants must agree, an equivalent case must have
 * the matching answer, a solution must replay, and the case must read back as it was written. */
#pragma once

#include "generators/generator.h"

typedef struct {
    const Generator *generator;
    /* The variants named by --variant. NULL selects all except those that are wrong on purpose. */
    const char *named;
} Selection;

/* CHECK_OUT_OF_REACH means that the case would take every named variant too long. */
typedef enum { CHECK_PASSED, CHECK_FAILED, CHECK_OUT_OF_REACH } CheckResult;

/* `key` seeds the check's random choices. If `report` is not NULL, each variant's answer and any
 * fault are written to it. */
CheckResult crosscheck(const Selection *selection, const void *instance, uint64_t key,
                       FILE *report);
