/* Removing elements, rounds, cases and vertices, and mending what refers to them. */
#include "generators/description/edit/editing.h"
#include "solvers/common/hash.h"

typedef struct {
    Count count;
    int64_t length; /* the count's value before the removal */
    const bool *kept;
    bool renumber;
    /* for each position and for the end: how many earlier ones are kept */
    int64_t *kept_before;
    Node **latest; /* by id: the node that a name stands for here */
} Removal;

static void mend_block(Removal *removal, const Block *block, Node *nodes);

/* Drops the children at the removed positions. With a count of n, an array of length n - 1 has no
 * element for the first position, and one of length 2n goes through the positions twice. */
static void drop_children(const Removal *removal, Node *node) {
    int64_t offset = node->value == removal->length - 1, left = 0;
    for (int64_t i = 0; removal->length > 0 && i < node->value; i++)
        if (removal->kept[(i + offset) % removal->length])
            node->children[left++] = node->children[i];
    node->value = left;
}

/* The position, from 0, that a value refers to, or -1 if it refers to none. */
static int64_t position_of(const Removal *removal, const Node *node) {
    Wide position = (Wide)node->value - node->low;
    return position >= 0 && position < removal->length ? (int64_t)position : -1;
}

/* Renumbers the values that refer to positions. */
static void follow(const Removal *removal, Node *node, int dimensions) {
    for (int64_t i = 0; dimensions > 0 && i < node->value; i++)
        follow(removal, &node->children[i], dimensions - 1);
    if (dimensions == 0 && position_of(removal, node) >= 0)
        node->value = node->low + removal->kept_before[position_of(removal, node)];
}

/* In an array of parents, replaces each removed parent by its nearest ancestor that is kept. */
static void adopt_orphans(const Removal *removal, Node *parents) {
    if (parents->value != removal->length - 1)
        return;
    for (Node *own = parents->children; own < parents->children + parents->value; own++) {
        int64_t ancestor = position_of(removal, own);
        while (ancestor > 0 && !removal->kept[ancestor])
            ancestor = position_of(removal, &parents->children[ancestor - 1]);
        /* Point every vertex on the way at that ancestor too, so that a long path is climbed only
         * once. */
        for (Node *on_way = own; on_way && ancestor >= 0;) {
            int64_t next = position_of(removal, on_way);
            on_way->value = own->low + ancestor;
            on_way = next != ancestor ? &parents->children[next - 1] : NULL;
        }
    }
}

static void mend_values(Removal *removal, const Step *step, Node *node) {
    const Step *count = removal->count.step;
    bool refers = expression_names(step->high, count) && !step->is_count;
    if (refers && step_lists_parents(step))
        adopt_orphans(removal, node);
    for (int64_t row = 0; step->rows && expression_names(step->length, count) && row < node->value;
         row++)
        drop_children(removal, &node->children[row]);
    if (expression_names(step->rows ? step->rows : step->length, count))
        drop_children(removal, node);
    if (refers && step->rules & RULE_DISTINCT && step->length && !step->rows) {
        Node **elements = reallocate(NULL, (size_t)node->value, sizeof(Node *));
        for (int64_t i = 0; i < node->value; i++)
            elements[i] = &node->children[i];
        compress_values(elements, (size_t)node->value);
        free(elements);
    } else if (refers && (removal->renumber || step->rules & (RULE_TREE | RULE_GRAPH))) {
        follow(removal, node, !!step->length + !!step->rows);
    }
}

static int64_t owner_of(int64_t *owners, int64_t vertex) {
    while (owners[vertex] != vertex)
        vertex = owners[vertex] = owners[owners[vertex]];
    return vertex;
}

/* Merges each removed vertex into one that is kept, along edges, so that a tree stays a tree. */
static int64_t *merge_vertices(const Removal *removal, const Node *repeat, int at, bool merge) {
    int64_t *owners = reallocate(NULL, (size_t)removal->length, sizeof *owners);
    for (int64_t vertex = 0; vertex < removal->length; vertex++)
        owners[vertex] = vertex;
    for (int64_t round = 0; merge && round < repeat->value; round++) {
        const Node *ends = &repeat->children[round].children[at];
        int64_t a = position_of(removal, &ends[0]), b = position_of(removal, &ends[1]);
        if (a < 0 || b < 0)
            continue;
        a = owner_of(owners, a);
        b = owner_of(owners, b);
        if (!removal->kept[a] || !removal->kept[b])
            owners[removal->kept[a] ? b : a] = removal->kept[a] ? a : b;
    }
    return owners;
}

static void mend_edges(Removal *removal, const Step *step, Node *repeat, int at) {
    unsigned rules = step->blocks->steps[at]->rules;
    int64_t *owners = merge_vertices(removal, repeat, at, removal->renumber || rules & RULE_TREE);
    int64_t left = 0;
    KeySet pairs = {0};
    for (int64_t round = 0; round < repeat->value; round++) {
        Node *ends = &repeat->children[round].children[at];
        int64_t a = position_of(removal, &ends[0]), b = position_of(removal, &ends[1]);
        if (a >= 0 && b >= 0) {
            bool was_loop = a == b;
            a = owner_of(owners, a);
            b = owner_of(owners, b);
            int64_t pair = rules & RULE_DIRECTED || a < b ? a << 32 | b : b << 32 | a;
            if (!removal->kept[a] || !removal->kept[b] || (a == b && !was_loop) ||
                (rules & RULE_SIMPLE && !key_add(&pairs, (uint64_t)pair)))
                continue;
            ends[0].value = ends[0].low + a;
            ends[1].value = ends[1].low + b;
        }
        repeat->children[left++] = repeat->children[round];
    }
    repeat->value = left;
    const Step *edge_count = step->length->op == OP_NAME ? step->length->step : NULL;
    if (edge_count && edge_count != removal->count.step && !edge_count->numbers)
        removal->latest[edge_count->id]->value = left;
    key_set_clear(&pairs);
    free(owners);
}

static void mend_repeat(Removal *removal, const Step *step, Node *node) {
    const Step *count = removal->count.step;
    int at = step->blocks->count;
    while (at-- > 0) {
        const Step *inner = step->blocks->steps[at];
        if (inner->edge_from == inner && expression_names(inner->high, count))
            break;
    }
    if (at >= 0)
        mend_edges(removal, step, node, at);
    else if (expression_names(step->length, count))
        drop_children(removal, node);
}

static void mend_block(Removal *removal, const Block *block, Node *nodes) {
    for (int i = 0; i < block->count; i++) {
        const Step *step = block->steps[i];
        Node *node = removal->latest[step->id] = &nodes[i];
        bool in_reach = removal->latest[removal->count.step->id] == removal->count.node;
        if (in_reach && step_is_values(step))
            mend_values(removal, step, node);
        if (in_reach && step->kind == STEP_REPEAT)
            mend_repeat(removal, step, node);
        if (step->kind == STEP_EITHER)
            mend_block(removal, &step->blocks[node->value], node->children);
        for (int64_t round = 0; step->kind == STEP_REPEAT && round < node->value; round++)
            mend_block(removal, step->blocks, node->children[round].children);
    }
}

void remove_positions(Editing *editing, Count count, const bool *kept, bool renumber) {
    size_t length = (size_t)count.node->value;
    Removal removal = {.count = count,
                       .length = count.node->value,
                       .kept = kept,
                       .renumber = renumber,
                       .kept_before = allocate_zeroed(length + 1, sizeof(int64_t)),
                       .latest =
                           allocate_zeroed((size_t)editing->spec->step_count, sizeof(Node *))};
    for (size_t i = 0; i < length; i++)
        removal.kept_before[i + 1] = removal.kept_before[i] + kept[i];
    mend_block(&removal, &editing->spec->top, editing->document.top);
    count.node->value = removal.kept_before[length];
    free(removal.kept_before);
    free(removal.latest);
}
