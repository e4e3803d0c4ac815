/* Whether edges obey `tree`, `simple`, `connected` and the rest. */
#pragma once

#include "generators/description/syntax/syntax.h"

typedef struct {
    int64_t from, to;
} Edge;

typedef struct {
    unsigned rules;
    int64_t low, high; /* the vertices */
    int64_t source;    /* the X of `from X` */
    Edge *edges;
    size_t count;
} Graph;

/* NULL, or the rule that is broken. `culprit` is then the edge that breaks it, or else the last. */
const char *graph_broken_rule(const Graph *graph, size_t *culprit);
