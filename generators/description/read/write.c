/* Writes a document's tree as text, and repairs the ranges and lengths that an edit has broken. */
#include "generators/description/read/document.h"
#include "generators/description/syntax/long_numbers.h"

typedef struct {
    Scope scope;
    Lines lines;
    int64_t values_left;
    Decide *decide;
    void *context;
} Writer;

static bool write_block(Writer *writer, const Block *block, const Node *nodes);

static const Node *child(const Node *node, int64_t index) {
    return node && index < node->value ? &node->children[index] : NULL;
}

static bool take_value(Writer *writer, const Step *step, const Node *node, int64_t *value) {
    int64_t low, high;
    if (writer->values_left-- <= 0 || !scope_range(&writer->scope, step, &low, &high) || low > high)
        return false;
    if (step->extra_count)
        high = step->extras[step->extra_count - 1].end - 1;
    if (node)
        *value = clamped(node->value, low, high);
    else if (writer->decide)
        *value = writer->decide(step, low, high, writer->context);
    else
        *value = clamped(0, low, high);
    return true;
}

static bool write_row(Writer *writer, const Step *step, const Node *node, int64_t diagonal) {
    int64_t length, value;
    if (!scope_number(&writer->scope, step->length, &length))
        return false;
    size_t start = writer->lines.size;
    for (int64_t i = 0; i < length; i++) {
        writer->scope.indexes[step->id] = i + 1;
        if (i == diagonal ? !scope_number(&writer->scope, step->special, &value)
                          : !take_value(writer, step, child(node, i), &value))
            return false;
        lines_put(&writer->lines, step, value, i == 0);
        if (step->is_indexed)
            scope_add_element(&writer->scope, step, value);
    }
    if (step->long_low)
        long_number_fit(&writer->lines, step, start);
    return true;
}

static bool write_values(Writer *writer, const Step *step, const Node *node) {
    int64_t value, rows;
    scope_begin(&writer->scope, step);
    if (!step->length) {
        if (!take_value(writer, step, node, &value))
            return false;
        scope_bind(&writer->scope, step, value);
        if (!step->hidden)
            lines_put(&writer->lines, step, value, true);
        return true;
    }
    if (!step->rows)
        return write_row(writer, step, node, -1);
    if (!scope_number(&writer->scope, step->rows, &rows))
        return false;
    for (int64_t row = 0; row < rows; row++) {
        if (writer->values_left-- <= 0 ||
            !write_row(writer, step, child(node, row), step->rules & RULE_DIAGONAL ? row : -1))
            return false;
        lines_end(&writer->lines);
    }
    return true;
}

static bool write_repeat(Writer *writer, const Step *step, const Node *node) {
    int64_t rounds;
    if (!scope_number(&writer->scope, step->length, &rounds))
        return false;
    for (int64_t i = 0; i < rounds; i++) {
        const Node *round = child(node, i);
        scope_begin_round(&writer->scope, step, i + 1);
        if (writer->values_left-- <= 0 ||
            !write_block(writer, step->blocks, round ? round->children : NULL))
            return false;
    }
    return true;
}

static bool write_step(Writer *writer, const Step *step, const Node *node) {
    switch (step->kind) {
    case STEP_TEXT:
        lines_put_text(&writer->lines, step->words[0]);
        return true;
    case STEP_REPEAT:
        return write_repeat(writer, step, node);
    case STEP_EITHER: {
        if (node)
            return write_block(writer, &step->blocks[node->value], node->children);
        int64_t line =
            writer->decide ? writer->decide(step, 0, step->block_count - 1, writer->context) : 0;
        return write_block(writer, &step->blocks[line], NULL);
    }
    case STEP_REQUIRE:
        return true;
    default:
        return write_values(writer, step, node);
    }
}

static bool write_block(Writer *writer, const Block *block, const Node *nodes) {
    for (int i = 0; i < block->count; i++) {
        if (!write_step(writer, block->steps[i], nodes ? &nodes[i] : NULL))
            return false;
        if (block->steps[i]->ends_line)
            lines_end(&writer->lines);
    }
    return true;
}

char *document_write(const Spec *spec, const Node *top, int64_t most_values, Decide *decide,
                     void *context) {
    Writer writer = {.scope = scope_open(spec),
                     .values_left = most_values,
                     .decide = decide,
                     .context = context};
    bool whole = write_block(&writer, &spec->top, top);
    scope_close(&writer.scope);
    if (whole)
        return lines_finish(&writer.lines);
    free(writer.lines.bytes);
    return NULL;
}

char *spec_tidy(const Spec *spec, const char *input, size_t size, SpecFault *fault) {
    Document document;
    char *tidy = document_read(&document, spec, input, size, fault)
                     ? document_write(spec, document.top, INT64_MAX, NULL, NULL)
                     : NULL;
    document_release(&document);
    return tidy;
}
