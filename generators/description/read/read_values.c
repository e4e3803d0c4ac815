/* Reads one number, choice, word, array or table, and checks its range and its rules. */
#include "generators/description/read/reader.h"
#include "generators/description/syntax/long_numbers.h"
#include "solvers/common/hash.h"

#include <inttypes.h>
#include <string.h>

typedef struct {
    char text[96];
} Label;

/* The name of one value in a message, such as a[3] or m[2][5]. */
static Label label_of(const Step *step, int64_t row, int64_t column) {
    Label label;
    const char *name = step->name;
    if (step->rows)
        snprintf(label.text, sizeof label.text, "%.40s[%" PRId64 "][%" PRId64 "]", name, row + 1,
                 column + 1);
    else if (step->length)
        snprintf(label.text, sizeof label.text, "%.40s[%" PRId64 "]", name, column + 1);
    else
        snprintf(label.text, sizeof label.text, "%.40s", name);
    return label;
}

static bool parse_number(const char *text, size_t length, int decimals, Wide *number) {
    const Wide too_large = (Wide)1 << 100;
    const char *end = text + length, *digits = text + (*text == '-' || *text == '+'), *at = digits;
    uint64_t start = 0;
    for (; at < end && at - digits < 18 && is_digit(*at); at++)
        start = 10 * start + (uint64_t)(*at - '0');
    Wide value = start;
    for (; at < end && is_digit(*at); at++)
        value = MIN(10 * value + (*at - '0'), too_large);
    if (at == digits)
        return false;
    at += decimals > 0 && at + 1 < end && *at == '.';
    for (; decimals > 0; decimals--) {
        int digit = at < end && is_digit(*at) ? *at++ - '0' : 0;
        value = MIN(10 * value + digit, too_large);
    }
    *number = *text == '-' ? -value : value;
    return at == end;
}

static bool find_choice(const Reader *reader, const Step *step, Wide *position) {
    for (*position = 0; *position < step->word_count; ++*position) {
        const char *word = step->words[*position];
        if (strlen(word) == reader->token_length && !memcmp(word, reader->token, strlen(word)))
            return true;
    }
    return false;
}

static void record(Reader *reader, Node *node, int64_t value, int64_t low) {
    *node = (Node){.value = value, .low = low};
    reader->document->values++;
    reader->document->magnitude += value < 0 ? -(Wide)value : value;
}

static const char *expected_form(const Step *step) {
    if (step->kind == STEP_CHOICE)
        return "one of the listed values";
    return step->decimals ? "a number with no more decimals than stated" : "a whole number";
}

static bool read_value(Reader *reader, const Step *step, int64_t row, int64_t column, Node *node) {
    Wide value;
    int64_t low, high;
    if (!reader_next_token(reader) ||
        !(step->kind == STEP_CHOICE
              ? find_choice(reader, step, &value)
              : parse_number(reader->token, reader->token_length, step->decimals, &value))) {
        char what[160];
        snprintf(what, sizeof what, "%s for %s", expected_form(step),
                 label_of(step, row, column).text);
        return reader_expected(reader, step, what);
    }
    if (!scope_range(&reader->scope, step, &low, &high))
        return reader_fail(reader, step, "the range of %s has no value here", step->name);
    if (step->rules & RULE_DIAGONAL && row == column) {
        if (!scope_number(&reader->scope, step->special, &high) || value != high)
            return reader_fail(
                reader, step,
                "%s is on the diagonal, so it must be the value after the word 'diagonal'",
                label_of(step, row, column).text);
    } else if (value < low || value > high) {
        return reader_fail(reader, step, "%s is %.*s, outside %s..%s",
                           label_of(step, row, column).text, (int)MIN(reader->token_length, 40),
                           reader->token, digits_of(low, step->decimals).text,
                           digits_of(high, step->decimals).text);
    }
    record(reader, node, (int64_t)value, low);
    return true;
}

static bool read_word(Reader *reader, const Step *step, int64_t row, Node *node) {
    if (node->value > 0 && !reader_next_word(reader, step))
        return reader_expected(reader, step, step->name);
    if (node->value > 0 && reader->token_length != (size_t)node->value)
        return reader_fail(reader, step, "%s%s has %zu characters, where it needs %" PRId64,
                           step->rows ? "a row of " : "", step->name, reader->token_length,
                           node->value);
    for (int64_t i = 0; i < node->value; i++) {
        char character = reader->token[i];
        const char *found = character ? strchr(step->alphabet, character) : NULL;
        if (!found)
            return reader_fail(reader, step, "%s is '%c', which is not one of its characters",
                               label_of(step, row, i).text,
                               character > ' ' && character <= '~' ? character : '?');
        if (step->rules & RULE_DIAGONAL && row == i &&
            found - step->alphabet != step->special->number)
            return reader_fail(
                reader, step,
                "%s is on the diagonal, so it must be the value after the word 'diagonal'",
                label_of(step, row, i).text);
        record(reader, &node->children[i], found - step->alphabet, 0);
    }
    return !step->long_low || long_number_is_in_range(step, reader->token, reader->token_length) ||
           reader_fail(reader, step, "%s is outside its range, or has a leading zero", step->name);
}

/* Checks the newest element against the earlier ones, for `sorted`, `symmetric` and `distinct`.
 * `rows` holds the table's rows so far; an array is a single row. */
static bool fits_the_rest(Reader *reader, const Step *step, const Node *rows, int64_t row,
                          int64_t column, KeySet *seen) {
    const Node *own = rows[row].children;
    const char *broken = NULL;
    bool repeats_by_rule = (step->rules & RULE_SYMMETRIC && column < row) ||
                           (step->rules & RULE_DIAGONAL && column == row);
    bool descends = step->rules & RULE_DESCENDING;
    if (step->rules & RULE_SORTED && column > 0 &&
        own[column - descends].value < own[column - !descends].value)
        broken = descends ? "is above the one before it" : "is below the one before it";
    else if (step->rules & RULE_SYMMETRIC && column < row &&
             own[column].value != rows[column].children[row].value)
        broken = "differs from its mirror image";
    else if (step->rules & RULE_DISTINCT && !repeats_by_rule &&
             !key_add(seen, (uint64_t)own[column].value))
        broken = "equals an earlier one";
    return !broken || reader_fail(reader, step, "%s %s", label_of(step, row, column).text, broken);
}

static bool read_row(Reader *reader, const Step *step, Node *rows, int64_t row, int64_t length,
                     KeySet *seen) {
    /* Allocate no more than the rest of the input could fill, however large the count is. */
    int64_t room = MIN(length, reader->end - reader->position.at + 1);
    Node *own = reader_nodes(reader, step, room);
    rows[row] = (Node){.value = length, .children = own};
    if (!own || (step->kind == STEP_WORD && !read_word(reader, step, row, &rows[row])))
        return false;
    for (int64_t column = 0; column < length; column++) {
        reader->scope.indexes[step->id] = column + 1;
        if ((step->kind != STEP_WORD && !read_value(reader, step, row, column, &own[column])) ||
            (step->rules && !fits_the_rest(reader, step, rows, row, column, seen)))
            return false;
        if ((step->element || step->is_indexed) &&
            !scope_add_element(&reader->scope, step, own[column].value) &&
            !(step->rules & RULE_DIAGONAL && column == row))
            return reader_fail(reader, step, "%s does not meet its condition",
                               label_of(step, row, column).text);
        if (step->is_summed)
            reader->scope.values[step->id] +=
                step->numbers ? step->numbers[own[column].value] : own[column].value;
    }
    return true;
}

static bool has_its_extras(Reader *reader, const Step *step, const Node *rows, int64_t row_count) {
    for (const Extra *extra = step->extras;
         step->extras && extra < step->extras + step->extra_count; extra++) {
        int64_t found = 0, least = 0, most = 0;
        for (const Node *row = rows; row < rows + row_count; row++)
            for (const Node *cell = row->children; cell < row->children + row->value; cell++)
                found += cell->value >= extra->first && cell->value < extra->end;
        if (!scope_number(&reader->scope, extra->least, &least) ||
            !scope_number(&reader->scope, extra->most, &most) || found < least || found > most)
            return reader_fail(reader, step, "%s has %" PRId64 " of \"%.*s\"", step->name, found,
                               extra->end - extra->first, step->alphabet + extra->first);
    }
    return true;
}

static bool parents_form_a_tree(Reader *reader, const Step *step, const Node *parents) {
    Graph tree = {.rules = RULE_TREE, .count = (size_t)parents->value};
    if (!scope_range(&reader->scope, step, &tree.low, &tree.high) ||
        (Wide)tree.high - tree.low != parents->value)
        return reader_fail(reader, step, "%s needs a parent for every vertex but the first",
                           step->name);
    tree.edges = reallocate(NULL, tree.count, sizeof(Edge));
    for (int64_t i = 0; i < parents->value; i++)
        tree.edges[i] = (Edge){tree.low + 1 + i, parents->children[i].value};
    size_t culprit;
    const char *broken = graph_broken_rule(&tree, &culprit);
    free(tree.edges);
    return !broken || reader_fail(reader, step, "%s makes a vertex its own ancestor",
                                  label_of(step, 0, (int64_t)culprit).text);
}

static bool read_rows(Reader *reader, const Step *step, Node *node) {
    int64_t length, row_count = 1;
    Node *rows = node;
    if (!reader_count(reader, step, step->length, &length) ||
        (step->rows && !reader_count(reader, step, step->rows, &row_count)))
        return false;
    if (step->rules & RULE_SYMMETRIC && row_count != length)
        return reader_fail(reader, step, "%s is not square", step->name);
    if (step->rows) {
        int64_t room = length ? MIN(row_count, reader->end - reader->position.at + 1) : row_count;
        rows = reader_nodes(reader, step, room);
        *node = (Node){.value = row_count, .children = rows};
    }
    KeySet seen = {0};
    bool sound = rows;
    for (int64_t row = 0; sound && row < row_count; row++)
        sound = read_row(reader, step, rows, row, length, &seen);
    key_set_clear(&seen);
    return sound && has_its_extras(reader, step, rows, row_count) &&
           (!step_lists_parents(step) || parents_form_a_tree(reader, step, node));
}

bool read_values(Reader *reader, const Step *step, Node *node) {
    Scope *scope = &reader->scope;
    scope->values[step->id] = 0;
    if (!(step->length ? read_rows(reader, step, node) : read_value(reader, step, 0, 0, node)))
        return false;
    scope_bind(scope, step, step->length ? scope->values[step->id] : node->value);
    return true;
}
