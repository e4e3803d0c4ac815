#include "generators/description/syntax/graph_rules.h"

#include "solvers/common/hash.h"

/* A graph's edges with the vertices renumbered from 0, since the range may be far larger than the
 * number of vertices in use. */
typedef struct {
    Edge *edges;
    size_t count, vertices;
} Compact;

static Compact compact(const Graph *graph, int64_t *source) {
    Compact own = {.edges = duplicate(graph->edges, graph->count, sizeof(Edge)),
                   .count = graph->count};
    bool dense = (Wide)graph->high - graph->low <= 2 * (Wide)graph->count;
    KeySet numbers = {0};
    for (Edge *edge = own.edges; edge < own.edges + own.count; edge++) {
        edge->from =
            dense ? edge->from - graph->low : (int64_t)key_number(&numbers, (uint64_t)edge->from);
        edge->to =
            dense ? edge->to - graph->low : (int64_t)key_number(&numbers, (uint64_t)edge->to);
    }
    *source = dense && graph->rules & RULE_FROM ? graph->source - graph->low : 0;
    own.vertices = dense ? (size_t)(graph->high - graph->low + 1) : numbers.count;
    key_set_clear(&numbers);
    return own;
}

static const char *find_loop_or_repeat(const Compact *graph, unsigned rules, size_t *culprit) {
    KeySet pairs = {0};
    const char *broken = NULL;
    for (size_t i = 0; !broken && i < graph->count; i++) {
        uint64_t from = (uint64_t)graph->edges[i].from, to = (uint64_t)graph->edges[i].to;
        uint64_t pair = rules & RULE_DIRECTED || from < to ? from << 32 | to : to << 32 | from;
        if (from == to)
            broken = "this edge is a loop";
        else if (rules & RULE_SIMPLE && !key_add(&pairs, pair))
            broken = "this edge is given twice";
        *culprit = i;
    }
    key_set_clear(&pairs);
    return broken;
}

static int64_t root_of(int64_t *parents, int64_t vertex) {
    while (parents[vertex] != vertex)
        vertex = parents[vertex] = parents[parents[vertex]];
    return vertex;
}

static const char *join_parts(const Compact *graph, bool forest, bool joined, size_t *culprit) {
    int64_t *parents = reallocate(NULL, graph->vertices, sizeof *parents);
    for (size_t vertex = 0; vertex < graph->vertices; vertex++)
        parents[vertex] = (int64_t)vertex;
    size_t parts = graph->vertices;
    const char *broken = NULL;
    for (size_t i = 0; !broken && i < graph->count; i++) {
        int64_t a = root_of(parents, graph->edges[i].from),
                b = root_of(parents, graph->edges[i].to);
        parents[a] = b;
        parts -= a != b;
        broken = a == b && forest ? "this edge closes a cycle" : NULL;
        *culprit = i;
    }
    free(parents);
    return !broken && joined && parts > 1 ? "the edges do not join every vertex" : broken;
}

/* With a source, counts the vertices that a breadth-first search reaches from it. With NULL, counts
 * the vertices that a topological sort outputs, which is all of them only if there is no cycle. */
static size_t count_reached(const Compact *graph, const int64_t *source) {
    size_t vertices = graph->vertices, taken = 0;
    size_t *first = allocate_zeroed(3 * vertices + graph->count, sizeof *first);
    size_t *waiting = first + vertices, *queue = waiting + vertices, *next = queue + vertices;
    for (size_t i = 0; i < graph->count; i++) {
        next[i] = first[graph->edges[i].from];
        first[graph->edges[i].from] = i + 1;
        waiting[graph->edges[i].to]++;
    }
    for (size_t vertex = 0; vertex < vertices; vertex++) {
        if (source)
            waiting[vertex] = vertex != (size_t)*source;
        if (waiting[vertex] == 0)
            queue[taken++] = vertex;
    }
    for (size_t head = 0; head < taken; head++) {
        for (size_t edge = first[queue[head]]; edge; edge = next[edge - 1]) {
            size_t to = (size_t)graph->edges[edge - 1].to;
            if (waiting[to] > 0 && --waiting[to] == 0)
                queue[taken++] = to;
        }
    }
    free(first);
    return taken;
}

const char *graph_broken_rule(const Graph *graph, size_t *culprit) {
    unsigned rules = graph->rules;
    bool directed = rules & RULE_DIRECTED,
         joined = rules & (RULE_TREE | RULE_CONNECTED | RULE_FROM);
    bool forest = rules & RULE_TREE || (rules & RULE_ACYCLIC && !directed);
    *culprit = MAX(graph->count, 1) - 1;
    if (rules & RULE_FROM && (graph->source < graph->low || graph->source > graph->high))
        return "the vertex after 'from' is not one of the graph's";
    if (joined && (Wide)graph->high - graph->low > (Wide)graph->count)
        return "there are too few edges to join every vertex";
    if (graph->count == 0)
        return NULL;

    int64_t source;
    Compact own = compact(graph, &source);
    const char *broken = NULL;
    if (rules & (RULE_TREE | RULE_DISTINCT | RULE_SIMPLE | RULE_ACYCLIC))
        broken = find_loop_or_repeat(&own, rules, culprit);
    if (!broken && (forest || joined))
        broken = join_parts(&own, forest, joined, culprit);
    if (!broken && directed && rules & RULE_ACYCLIC && count_reached(&own, NULL) < own.vertices)
        broken = "the edges up to here have a cycle";
    if (!broken && directed && rules & RULE_FROM && count_reached(&own, &source) < own.vertices)
        broken = "the vertex after 'from' does not reach every other";
    free(own.edges);
    return broken;
}
