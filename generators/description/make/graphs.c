/* Makes trees and graphs. They are built on vertices numbered from 0, and in an acyclic graph every
 * edge leads to a higher number. The vertices get their labels in the input's range last. */
#include "generators/description/make/maker.h"
#include "solvers/common/hash.h"

static int64_t parent_of(Maker *maker, int64_t vertex, int64_t vertices) {
    int64_t spine = (vertices + 1) / 2;
    switch (maker->style.trees) {
    case TREE_PATH:
        return vertex - 1;
    case TREE_STAR:
        return 0;
    case TREE_CATERPILLAR:
        return vertex < spine ? vertex - 1 : vertex - spine;
    case TREE_BALANCED:
        return (vertex - 1) / 2;
    case TREE_DEEP:
        return random_between(maker->random, MAX(0, vertex - 3), vertex - 1);
    default:
        return random_between(maker->random, 0, vertex - 1);
    }
}

/* Draws the vertices' labels, sorted or shuffled. Unless `any_root` is set, vertex 0 gets the
 * lowest label or the X of `from X`. Programs often start from the lowest vertex, so a shape is
 * hardest with its root there. */
static int64_t *draw_labels(Maker *maker, int64_t count, Graph graph, bool in_order,
                            bool any_root) {
    int64_t *labels = reallocate(NULL, (size_t)count, sizeof *labels);
    draw_distinct(maker, NULL, labels, count, graph.low, graph.high);
    if (in_order)
        sort_values(labels, count);
    int64_t root = graph.rules & RULE_FROM ? graph.source : graph.low;
    for (int64_t i = 0; !any_root && i < count; i++) {
        if (labels[i] == root) {
            labels[i] = labels[0];
            labels[0] = root;
        }
    }
    return labels;
}

static bool labels_stay_in_order(Maker *maker) {
    return maker->plain_labels ||
           (maker->style.trees != TREE_RANDOM && random_one_in(maker->random, 2));
}

void draw_parents(Maker *maker, int64_t *parents, int64_t count, int64_t low) {
    Graph tree = {.low = low, .high = low + count};
    int64_t *labels = draw_labels(maker, count + 1, tree, labels_stay_in_order(maker), false);
    for (int64_t vertex = 1; vertex <= count; vertex++)
        parents[labels[vertex] - low - 1] = labels[parent_of(maker, vertex, count + 1)];
    free(labels);
}

typedef struct {
    Graph graph;
    size_t made;
    int64_t vertices;
    bool both_ways; /* an edge and its reverse are different, and both allowed */
    KeySet pairs;
} Building;

/* Adds the edge, unless the graph is full or the edge is a loop or a repeat that the rules
 * forbid. */
static void offer(Building *building, int64_t from, int64_t to) {
    unsigned rules = building->graph.rules;
    Edge edge = building->both_ways ? (Edge){from, to} : (Edge){MIN(from, to), MAX(from, to)};
    if (building->made == building->graph.count ||
        (from == to && rules & (RULE_DISTINCT | RULE_SIMPLE | RULE_ACYCLIC)) ||
        (rules & RULE_SIMPLE &&
         !key_add(&building->pairs, (uint64_t)edge.from << 32 | (uint64_t)edge.to)))
        return;
    building->graph.edges[building->made++] = edge;
}

static void add_other_edges(Maker *maker, Building *building, Wide pairs) {
    int64_t vertices = building->vertices;
    size_t wanted = building->graph.count;
    if (building->graph.rules & RULE_SIMPLE && pairs <= 2 * (Wide)wanted) {
        int64_t all = vertices * vertices, *order = reallocate(NULL, (size_t)all, sizeof *order);
        draw_distinct(maker, NULL, order, all, 0, all - 1);
        for (int64_t i = 0; i < all; i++)
            offer(building, order[i] / vertices, order[i] % vertices);
        free(order);
    }
    while (building->made < wanted) {
        int64_t from = random_between(maker->random, 0, vertices - 1);
        offer(building, from, random_between(maker->random, 0, vertices - 1));
    }
}

/* ---- Shapes with their own weights. Each shape starts with a spanning tree, so that it is
 * connected even if there is no room for its other edges. The labels stay in order, since the
 * weights are computed from them. */

enum { GRID_WIDTH = 10 };

static bool is_rung(int64_t from, int64_t to) {
    return to == from + 1 && to % GRID_WIDTH != 0;
}

static void offer_grid(Building *building) {
    for (int64_t vertex = 1; vertex < building->vertices; vertex++)
        offer(building, vertex - (is_rung(vertex - 1, vertex) ? 1 : GRID_WIDTH), vertex);
    for (int64_t vertex = GRID_WIDTH; vertex < building->vertices; vertex++)
        if (is_rung(vertex - 1, vertex))
            offer(building, vertex - GRID_WIDTH, vertex);
}

/* In a fan, the vertices below the hub form a chain from vertex 0, each of them leads to the hub,
 * and the hub leads to the rest. */
static int64_t hub_of(int64_t vertices) {
    return vertices / 2;
}

static void offer_fan(Building *building) {
    int64_t hub = hub_of(building->vertices);
    for (int64_t vertex = 1; vertex < building->vertices; vertex++)
        offer(building, MIN(vertex - 1, hub), vertex);
    /* In rising order, one pass of a queue would settle the whole chain of an undirected graph. */
    for (int64_t vertex = hub - 2; vertex > 0; vertex--)
        offer(building, vertex, hub);
}

/* Random edges would be short cuts, so any further edges join vertices that are near each other. */
static void offer_near_edges(Building *building) {
    enum { MOST_DISTANCES = 40 };
    for (int64_t apart = GRID_WIDTH + 1; apart <= GRID_WIDTH + MOST_DISTANCES; apart++)
        for (int64_t to = building->vertices - 1;
             to >= apart && building->made < building->graph.count; to--)
            offer(building, to - apart, to);
}

bool has_own_weights(const Maker *maker) {
    return maker->style.graphs == GRAPH_GRID || maker->style.graphs == GRAPH_FAN;
}

bool draw_weight(Maker *maker, const Step *step, int64_t low, int64_t high, int64_t *value) {
    const Step *edge = has_own_weights(maker) && maker->retries == 0
                           ? edge_weighed_by(maker->scope.spec, step)
                           : NULL;
    int64_t first, last;
    if (!edge || !scope_range(&maker->scope, edge, &first, &last))
        return false;
    Wide one = maker->scope.values[edge->id] - first,
         other = maker->scope.values[edge->edge_to->id] - first;
    int64_t from = (int64_t)MIN(one, other), to = (int64_t)MAX(one, other);
    int64_t lightest = clamped(1, low, high);
    int64_t hub =
        hub_of((int64_t)MIN((Wide)last - first + 1, 2 * maker->rounds[edge->repeat->id] + 2));
    *value = high;
    bool is_light =
        maker->style.graphs == GRAPH_GRID ? is_rung(from, to) : to == from + 1 && to < hub;
    if (is_light)
        *value = lightest;
    else if (maker->style.graphs == GRAPH_GRID && to - from == GRID_WIDTH)
        *value = random_between(maker->random, lightest, high);
    /* A vertex that is further from vertex 0 gives a shorter route to the hub. */
    else if (maker->style.graphs == GRAPH_FAN && to == hub)
        *value = moved(lightest, ((Wide)lightest + 1) * (hub - from), low, high);
    return true;
}

/* ---- Every graph */

static void label_edges(Maker *maker, const Building *building) {
    Graph graph = building->graph;
    bool in_order = has_own_weights(maker) || labels_stay_in_order(maker);
    bool any_root = !(graph.rules & RULE_FROM) && maker->style.trees == TREE_RANDOM;
    bool may_turn = !(graph.rules & RULE_DIRECTED) ||
                    (!(graph.rules & (RULE_ACYCLIC | RULE_FROM | RULE_SIMPLE)) && any_root);
    int64_t *labels = draw_labels(maker, building->vertices, graph, in_order, any_root);
    for (Edge *edge = graph.edges; edge < graph.edges + graph.count; edge++) {
        bool turned = may_turn && !in_order && random_one_in(maker->random, 2);
        *edge =
            (Edge){labels[turned ? edge->to : edge->from], labels[turned ? edge->from : edge->to]};
    }
    if (!in_order || maker->style.graphs == GRAPH_GRID)
        random_shuffle(maker->random, graph.edges, graph.count, sizeof(Edge));
    free(labels);
}

Edge *plan_edges(Maker *maker, Graph graph) {
    unsigned rules = graph.rules;
    bool joined = rules & (RULE_TREE | RULE_CONNECTED | RULE_FROM);
    bool forest = rules & RULE_TREE || (rules & RULE_ACYCLIC && !(rules & RULE_DIRECTED));
    Wide span = (Wide)graph.high - graph.low + 1, count = graph.count;
    /* If the range is huge, use only about as many vertices as the edges can touch. */
    Building building = {.graph = graph,
                         .vertices = (int64_t)MIN(span, 2 * count + 2),
                         .both_ways = rules & RULE_DIRECTED && !(rules & RULE_ACYCLIC) &&
                                      !maker->plain_labels};
    Wide pairs = (Wide)building.vertices * (building.vertices - 1) / (building.both_ways ? 1 : 2);
    if (span < 1 || (joined && count < span - 1) || (forest && count > span - 1) ||
        (rules & RULE_SIMPLE && count > pairs) ||
        (rules & (RULE_DISTINCT | RULE_ACYCLIC) && count > 0 && span < 2))
        return NULL;

    building.graph.edges = reallocate(NULL, graph.count, sizeof(Edge));
    if (has_own_weights(maker) && !forest) {
        (maker->style.graphs == GRAPH_GRID ? offer_grid : offer_fan)(&building);
        offer_near_edges(&building);
    } else if (joined || forest || maker->style.trees != TREE_RANDOM) {
        int64_t skipped = forest ? building.vertices - 1 - (int64_t)count : 0;
        for (int64_t vertex = 1; vertex < building.vertices; vertex++) {
            if (skipped > 0 &&
                random_between(maker->random, 1, building.vertices - vertex) <= skipped)
                skipped--;
            else
                offer(&building, parent_of(maker, vertex, building.vertices), vertex);
        }
    }
    if (maker->style.graphs == GRAPH_CYCLE)
        offer(&building, building.vertices - 1, 0);
    add_other_edges(maker, &building, pairs);
    key_set_clear(&building.pairs);
    label_edges(maker, &building);
    return building.graph.edges;
}
