/* An accepted program beside joust's variants, on the largest input that it was slowest on. */
#pragma once

#include "bench/check/checking.h"

typedef struct {
    const char *name;
    double seconds; /* INFINITY if it was stopped */
    int64_t peak_bytes;
} Place;

typedef struct {
    const Family *family; /* NULL if no family was run alone at the largest size */
    size_t cases, count;
    Place *places; /* fastest first */
} Ranking;

Ranking ranking_make(Checking *checking);
