#include "generators/description/edit/editing.h"

#include "solvers/common/sort.h"

#include <string.h>

static void collect_values(Editing *editing, const Step *step, Node *node, int dimensions) {
    if (dimensions == 1 && step->length) {
        const Step *count = step->length->op == OP_NAME && !step->rows ? step->length->step : NULL;
        const Column *counts = count && !count->numbers ? &editing->columns[count->id] : NULL;
        APPEND(editing->rows, editing->row_count,
               (Row){.step = step,
                     .node = node,
                     .length = counts && counts->count ? counts->nodes[counts->count - 1] : NULL});
    }
    if (dimensions > 0) {
        for (int64_t i = 0; i < node->value; i++)
            collect_values(editing, step, &node->children[i], dimensions - 1);
        return;
    }
    Column *own = &editing->columns[step->edge_from ? step->edge_from->id : step->id];
    Column *all = &editing->columns[editing->spec->step_count];
    APPEND(own->nodes, own->count, node);
    if (step->is_count && !step->numbers)
        APPEND(editing->counts, editing->count_count, (Count){step, node});
    else if (step->kind == STEP_NUMBER && !(step->rules & (RULE_TREE | RULE_GRAPH)))
        APPEND(all->nodes, all->count, node);
}

static void collect(Editing *editing, const Block *block, Node *nodes) {
    for (int i = 0; i < block->count; i++) {
        const Step *step = block->steps[i];
        Node *node = &nodes[i];
        if (step_is_values(step))
            collect_values(editing, step, node, !!step->length + !!step->rows);
        if (step->kind == STEP_EITHER)
            collect(editing, &step->blocks[node->value], node->children);
        for (int64_t round = 0; step->kind == STEP_REPEAT && round < node->value; round++)
            collect(editing, step->blocks, node->children[round].children);
    }
}

bool editing_try_open(Editing *editing, const Spec *spec, const char *input) {
    *editing = (Editing){.spec = spec,
                         .columns = allocate_zeroed((size_t)spec->step_count + 1, sizeof(Column))};
    bool valid = document_read(&editing->document, spec, input, strlen(input), &(SpecFault){0});
    editing->most_values = 4 * editing->document.values + 1000;
    if (valid)
        collect(editing, &spec->top, editing->document.top);
    else
        editing_close(editing);
    return valid;
}

void editing_open(Editing *editing, const Spec *spec, const char *input) {
    if (!editing_try_open(editing, spec, input))
        abort();
}

void editing_close(Editing *editing) {
    for (int id = 0; id <= editing->spec->step_count; id++)
        free(editing->columns[id].nodes);
    free(editing->columns);
    free(editing->counts);
    free(editing->rows);
    document_release(&editing->document);
}

char *editing_finish(Editing *editing, Document *simplicity) {
    const Spec *spec = editing->spec;
    char *input = document_write(spec, editing->document.top, editing->most_values, editing->decide,
                                 editing->context);
    editing_close(editing);
    if (!input)
        return NULL;
    bool valid = document_read(simplicity, spec, input, strlen(input), &(SpecFault){0}) &&
                 !has_spaces_at_line_ends(spec, input);
    document_release(simplicity);
    if (valid)
        return input;
    free(input);
    return NULL;
}

void compress_values(Node **nodes, size_t count) {
    Keyed *order = reallocate(NULL, count, sizeof *order);
    for (int sign = -1; sign <= 1; sign += 2) {
        size_t taken = 0;
        for (size_t i = 0; i < count; i++)
            if ((nodes[i]->value < 0) == (sign < 0))
                order[taken++] = (Keyed){sign < 0 ? ~nodes[i]->value : nodes[i]->value, (int64_t)i};
        sort_by_key(order, taken);
        int64_t next = 0;
        for (size_t i = 0; i < taken; i++) {
            Node *node = nodes[order[i].value];
            int64_t least = sign < 0 ? 0 : MAX(node->low, node->value > 0);
            next += i > 0 && order[i].key != order[i - 1].key;
            next = MIN(MAX(next, least), order[i].key);
            node->value = sign < 0 ? ~next : next;
        }
    }
    free(order);
}
