/* What the solutions here share. Each is right, unless MISTAKE is defined as 1. */
#pragma once

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifndef MISTAKE
#define MISTAKE 0
#endif

static inline long long next(void) {
    long long value;
    if (scanf("%lld", &value) != 1)
        exit(1);
    return value;
}
