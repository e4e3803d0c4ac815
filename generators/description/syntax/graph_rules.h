/* Checks whether a list of edges obeys `tree`, `simple`, `connected` and the other graph rules. */
#pragma once

#include "generators/description/syntax/syntax.h"

typedef struct {
    int64_t from, to;
} Edge;

typedef struct {
    unsigned rules;
    int64_t low, high; /* the range of the vertices' numbers */
    int64_t source;    /* the X of `from X` */
    Edge *edges;
    size_t count;
} Graph;

/* Returns a message about the first broken rule, or NULL if all rules hold. `culprit` gets the
 * index of the edge that breaks the rule, or of the last edge if no single edge is to blame. */
const char *graph_broken_rule(const Graph *graph, size_t *culprit);
