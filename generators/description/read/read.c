/* Reads an input by its description: token by token, whatever the spacing and the line ends. */
#include "generators/description/read/reader.h"
#include "solvers/common/hash.h"

#include <inttypes.h>
#include <stdarg.h>
#include <string.h>

static bool read_block(Reader *reader, const Block *block, Node **nodes);

bool reader_fail(Reader *reader, const Step *step, const char *format, ...) {
    if (reader->fault_at && reader->token <= reader->fault_at)
        return false;
    reader->fault_at = reader->token;
    SpecFault *fault = reader->fault;
    *fault = (SpecFault){.line = reader->token_line};
    va_list arguments;
    va_start(arguments, format);
    size_t length = (size_t)vsnprintf(fault->cause, sizeof fault->cause, format, arguments);
    va_end(arguments);
    if (step && length < sizeof fault->cause)
        snprintf(fault->cause + length, sizeof fault->cause - length, " (the rule: %.160s)",
                 step->source);
    return false;
}

/* The length in bytes of the space at `at`, or 0 if there is none. A no-break space counts, and so
 * does the Ctrl-Z with which some editors end a file. */
static size_t space_length(const Reader *reader, const char *at) {
    if (at == reader->end || *at > ' ')
        return 0;
    if (*at == '\xc2')
        return at + 1 < reader->end && at[1] == '\xa0' ? 2 : 0;
    return *at == ' ' || (*at >= '\t' && *at <= '\r') || *at == 0x1a;
}

static bool is_line_end(const Reader *reader, const char *at) {
    return *at == '\n' || (*at == '\r' && (at + 1 == reader->end || at[1] != '\n'));
}

static void pass_spaces(Reader *reader, bool within_line) {
    Position *position = &reader->position;
    for (size_t length; (length = space_length(reader, position->at)) > 0; position->at += length) {
        if (within_line && is_line_end(reader, position->at))
            return;
        position->line += is_line_end(reader, position->at);
    }
}

bool reader_next_token(Reader *reader) {
    pass_spaces(reader, false);
    const char *at = reader->token = reader->position.at;
    while (at < reader->end && !space_length(reader, at))
        at++;
    reader->token_length = (size_t)(at - reader->token);
    reader->position.at = at;
    if (reader->token_length == 0)
        return false;
    reader->token_line = reader->position.line;
    reader->position.tokens++;
    return true;
}

bool reader_expected(Reader *reader, const Step *step, const char *what) {
    if (reader->token_length == 0)
        return reader_fail(reader, step, "the input is cut short: expected %s", what);
    char found[25] = "";
    for (size_t i = 0; i < MIN(reader->token_length, sizeof found - 1); i++)
        found[i] =
            (char)(reader->token[i] > ' ' && reader->token[i] <= '~' ? reader->token[i] : '?');
    return reader_fail(reader, step, "expected %s, found \"%s\"", what, found);
}

bool reader_next_word(Reader *reader, const Step *step) {
    if (!step_has_spaces(step))
        return reader_next_token(reader);
    Position *position = &reader->position;
    for (; position->at < reader->end && (*position->at == '\r' || *position->at == '\n');
         position->at++)
        position->line += is_line_end(reader, position->at);
    position->at += !step->starts_line && position->at < reader->end && *position->at == ' ';
    Reader ahead = *reader;
    reader->token = position->at;
    while (position->at < reader->end && !strchr("\r\n\x1a", *position->at))
        position->at++;
    ahead.end = position->at;
    while (reader_next_token(&ahead))
        position->tokens++;
    reader->token_length = (size_t)(position->at - reader->token);
    reader->token_line = position->line;
    return reader->token_length > 0;
}

/* The length of the next word, without taking the word. If the word may be empty and the current
 * line has ended, the length is 0. */
static int64_t reader_word_length(Reader *reader, const Step *step, bool may_be_empty) {
    Reader ahead = *reader;
    pass_spaces(&ahead, true);
    if (may_be_empty && ahead.position.at < ahead.end && is_line_end(&ahead, ahead.position.at))
        return 0;
    ahead = *reader;
    reader_next_word(&ahead, step);
    reader->token = ahead.token;
    reader->token_line = ahead.token_line;
    return (int64_t)ahead.token_length;
}

Node *reader_nodes(Reader *reader, const Step *step, int64_t count) {
    reader->work_left -= MIN(count, SPEC_MOST_VALUES) + 1;
    if (count <= SPEC_MOST_VALUES && reader->document->values + count <= SPEC_MOST_VALUES &&
        reader->work_left > 0)
        return arena_allocate(&reader->document->arena, (size_t)count, sizeof(Node));
    reader->refused = true;
    reader->fault_at = NULL;
    reader_fail(reader, step,
                "the input is past the limit of %d values, or takes too many tries to match with "
                "the description",
                SPEC_MOST_VALUES);
    reader->fault_at = reader->end;
    return NULL;
}

bool reader_count(Reader *reader, const Step *step, const Expression *count, int64_t *number) {
    return (scope_number(&reader->scope, count, number) && *number >= 0) ||
           reader_fail(reader, step, "a count is negative, or has no value");
}

/* The state to restore after a failed try at a round or at a line of an `either`. */
typedef struct {
    Position position;
    Sums sums;
    int64_t values;
    Wide magnitude;
} Mark;

static Mark mark_of(const Reader *reader) {
    return (Mark){.position = reader->position,
                  .sums = reader->scope.sums,
                  .values = reader->document->values,
                  .magnitude = reader->document->magnitude};
}

static void return_to(Reader *reader, const Mark *mark) {
    reader->position = mark->position;
    reader->scope.sums = mark->sums;
    reader->document->values = mark->values;
    reader->document->magnitude = mark->magnitude;
}

static int64_t tokens_left(Reader *reader) {
    if (!reader->token_total) {
        Reader ahead = *reader;
        while (reader_next_token(&ahead))
            continue;
        reader->token_total = ahead.position.tokens;
    }
    return reader->token_total - reader->position.tokens;
}

/* Edges are noted once their round has been read, so that a failed try leaves none. */
static void note_edges(Reader *reader, const Block *block, const Node *nodes) {
    for (int i = 0; i < block->count; i++) {
        const Step *step = block->steps[i];
        EarlierRounds *list = &reader->earlier[step->id];
        if (step->kind == STEP_EITHER)
            note_edges(reader, &step->blocks[nodes[i].value], nodes[i].children);
        if (step->edge_from != step)
            continue;
        APPEND(list->edges, list->count, (Edge){nodes[i].value, nodes[i + 1].value});
        APPEND(list->lines, list->line_count, reader->token_line);
    }
}

static bool graph_is_sound(Reader *reader, const Step *step) {
    EarlierRounds *list = &reader->earlier[step->id];
    Graph graph = {.rules = step->rules, .edges = list->edges, .count = list->count};
    if (!scope_range(&reader->scope, step, &graph.low, &graph.high) ||
        (step->special && !scope_number(&reader->scope, step->special, &graph.source)))
        return reader_fail(reader, step, "the range of the vertices has no value here");
    size_t culprit;
    const char *broken = graph_broken_rule(&graph, &culprit);
    if (broken && list->count)
        reader->token_line = list->lines[culprit];
    return !broken || reader_fail(reader, step, "%s", broken);
}

static void forget_rounds(Reader *reader, const Step *repeat) {
    EACH_STEP_OF (step, reader->scope.spec, repeat) {
        EarlierRounds *earlier = &reader->earlier[step->id];
        earlier->count = earlier->line_count = 0;
        earlier->previous = NULL;
        key_set_clear(&earlier->seen);
    }
}

static bool graphs_are_sound(Reader *reader, const Step *repeat) {
    EACH_STEP_OF (step, reader->scope.spec, repeat)
        if (step->edge_from == step && !graph_is_sound(reader, step))
            return false;
    return true;
}

static uint64_t hash_node(uint64_t hash, const Step *step, const Node *node, int dimensions);

static uint64_t hash_block(uint64_t hash, const Block *block, const Node *nodes) {
    for (int i = 0; i < block->count; i++) {
        const Step *step = block->steps[i];
        hash = hash_node(hash, step, &nodes[i], !!step->length + !!step->rows);
    }
    return hash;
}

static uint64_t hash_node(uint64_t hash, const Step *step, const Node *node, int dimensions) {
    hash = hash_bytes(hash, &node->value, sizeof node->value);
    if (step->kind == STEP_EITHER)
        return hash_block(hash, &step->blocks[node->value], node->children);
    for (int64_t i = 0; dimensions > 0 && i < node->value; i++)
        hash = step->kind == STEP_REPEAT
                   ? hash_block(hash, step->blocks, node->children[i].children)
                   : hash_node(hash, step, &node->children[i], dimensions - 1);
    return hash;
}

/* Checks `unique`, `rising` and `falling`. An item with several names is compared in lexicographic
 * order. */
static bool item_fits_earlier_rounds(Reader *reader, const Step *step, const Node *nodes) {
    EarlierRounds *earlier = &reader->earlier[step->id];
    int names = step->item_end->id - step->id + 1, same = 0;
    while (earlier->previous && same + 1 < names &&
           nodes[same].value == earlier->previous[same].value)
        same++;
    int64_t own = nodes[same].value,
            before = earlier->previous ? earlier->previous[same].value : own;
    if (own != before && step->across & (own < before ? ACROSS_RISING : ACROSS_FALLING))
        return reader_fail(reader, step, "%s is %s that of the round before", step->name,
                           own < before ? "below" : "above");
    earlier->previous = nodes;
    uint64_t key = 0;
    for (int i = 0; i < names; i++)
        key = hash_node(key, step, &nodes[i], !!step->length + !!step->rows);
    return !(step->across & ACROSS_UNIQUE) || key_add(&earlier->seen, key) ||
           reader_fail(reader, step, "%s is the same as in an earlier round", step->name);
}

static bool fits_earlier_rounds(Reader *reader, const Block *block, const Node *nodes) {
    for (int i = 0; i < block->count; i++) {
        const Step *step = block->steps[i];
        if (step->kind == STEP_EITHER
                ? !fits_earlier_rounds(reader, &step->blocks[nodes[i].value], nodes[i].children)
                : step->across && !item_fits_earlier_rounds(reader, step, &nodes[i]))
            return false;
    }
    return true;
}

/* Reads at least `least` rounds, and then as many as fit, up to `most`. */
static bool read_rounds(Reader *reader, const Step *step, Node *node, int64_t least, int64_t most) {
    Node *rounds = NULL;
    size_t count = 0;
    KeySet seen = {0};
    bool sound = true;
    forget_rounds(reader, step);
    while (sound && (int64_t)count < most) {
        bool optional = (int64_t)count >= least;
        if (optional && tokens_left(reader) <= step->values_after)
            break;
        Mark mark = optional ? mark_of(reader) : (Mark){0};
        Node round = {0};
        scope_begin_round(&reader->scope, step, (int64_t)count + 1);
        sound = read_block(reader, step->blocks, &round.children) &&
                fits_earlier_rounds(reader, step->blocks, round.children) &&
                (!step->rules || key_add(&seen, hash_block(0, step->blocks, round.children)) ||
                 reader_fail(reader, step, "this is the same as an earlier round"));
        if (optional && !reader->refused &&
            (!sound || reader->position.tokens == mark.position.tokens)) {
            return_to(reader, &mark);
            sound = true;
            break;
        }
        if (sound) {
            note_edges(reader, step->blocks, round.children);
            APPEND(rounds, count, round);
        }
    }
    *node = (Node){.value = (int64_t)count};
    sound = sound && (node->children = reader_nodes(reader, step, node->value));
    if (sound && count)
        memcpy(node->children, rounds, count * sizeof *rounds);
    free(rounds);
    key_set_clear(&seen);
    return sound && graphs_are_sound(reader, step);
}

static bool read_either(Reader *reader, const Step *step, Node *node) {
    Mark mark = mark_of(reader);
    const char *earlier_fault = reader->fault_at;
    for (node->value = 0; node->value < step->block_count && !reader->refused; node->value++) {
        return_to(reader, &mark);
        if (read_block(reader, &step->blocks[node->value], &node->children)) {
            reader->fault_at =
                earlier_fault && earlier_fault == reader->fault_at ? earlier_fault : NULL;
            return true;
        }
    }
    return_to(reader, &mark);
    reader_next_token(reader);
    if (reader->fault_at == reader->token && step->blocks[0].steps[0]->kind == STEP_TEXT) {
        reader->fault_at = NULL;
        reader_expected(reader, NULL, "the start of one of the lines under 'either'");
    }
    return false;
}

/* Reads a word or a repeat whose length is given as a range. `count` is the hidden step that gets
 * the length, and `step` is the word or repeat. */
static bool read_ranged(Reader *reader, const Step *count, const Step *step, Node *nodes) {
    int64_t least, most;
    if (!scope_range(&reader->scope, count, &least, &most) || least > most)
        return reader_fail(reader, step, "the range of the count is empty here");
    if (step->kind == STEP_REPEAT && !read_rounds(reader, step, &nodes[1], least, most))
        return false;
    int64_t found =
        step->kind == STEP_REPEAT ? nodes[1].value : reader_word_length(reader, step, least <= 0);
    if (found < least || found > most)
        return reader_fail(reader, step,
                           "%s has %" PRId64 " characters, outside %" PRId64 "..%" PRId64,
                           step->name ? step->name : "it", found, least, most);
    nodes[0] = (Node){.value = found, .low = least};
    scope_bind(&reader->scope, count, found);
    return step->kind == STEP_REPEAT || read_values(reader, step, &nodes[1]);
}

static bool read_step(Reader *reader, const Step *step, Node *node) {
    int64_t rounds;
    switch (step->kind) {
    case STEP_TEXT:
        reader->document->values++;
        return (reader_next_token(reader) && reader->token_length == strlen(step->words[0]) &&
                memcmp(reader->token, step->words[0], reader->token_length) == 0) ||
               reader_expected(reader, NULL, step->source);
    case STEP_REPEAT:
        return reader_count(reader, step, step->length, &rounds) &&
               read_rounds(reader, step, node, rounds, rounds);
    case STEP_EITHER:
        return read_either(reader, step, node);
    case STEP_REQUIRE:
        scope_bind(&reader->scope, step, 0);
        return scope_holds(&reader->scope, step->special) ||
               reader_fail(reader, step, "a condition does not hold");
    default:
        return read_values(reader, step, node);
    }
}

static bool read_block(Reader *reader, const Block *block, Node **nodes) {
    Node *own = *nodes = reader_nodes(reader, NULL, block->count);
    for (int i = 0; own && i < block->count; i++) {
        const Step *step = block->steps[i];
        scope_begin(&reader->scope, step);
        if (!(step->hidden ? read_ranged(reader, step, block->steps[i + 1], &own[i])
                           : read_step(reader, step, &own[i])))
            return false;
        i += step->hidden;
        if (!block->steps[i]->ends_line)
            continue;
        /* Skip the spaces and only one line end, so that an empty line after it can be seen. */
        pass_spaces(reader, true);
        if (reader->position.at < reader->end && is_line_end(reader, reader->position.at)) {
            reader->position.at++;
            reader->position.line++;
        }
    }
    return own;
}

bool document_read(Document *document, const Spec *spec, const char *input, size_t size,
                   SpecFault *fault) {
    /* The work is limited, because nested `either` lines can take exponentially many tries. */
    enum { WORK_PER_BYTE = 200, SPARE_WORK = 1 << 22 };
    *document = (Document){0};
    Reader reader = {
        .scope = scope_open(spec),
        .document = document,
        .position = {.at = input + byte_order_mark(input, size), .line = 1, .tokens = 0},
        .end = input + size,
        .token = input,
        .token_line = 1,
        .work_left = MIN(SPARE_WORK + WORK_PER_BYTE * (int64_t)size, 8 * (int64_t)SPEC_MOST_VALUES),
        .earlier = allocate_zeroed((size_t)spec->step_count, sizeof(EarlierRounds)),
        .fault = fault};
    bool sound = memchr(input, 0, MIN(size, 4))
                     ? reader_fail(&reader, NULL, "the file is in UTF-16; save it as UTF-8")
                     : read_block(&reader, &spec->top, &document->top);
    if (sound && reader_next_token(&reader))
        sound = reader_expected(&reader, NULL, "no text left over at the end");
    sound &= !scope_overflowed(&reader.scope, fault);
    for (int id = 0; id < spec->step_count; id++) {
        free(reader.earlier[id].edges);
        free(reader.earlier[id].lines);
        key_set_clear(&reader.earlier[id].seen);
    }
    free(reader.earlier);
    scope_close(&reader.scope);
    return sound;
}

void document_release(Document *document) {
    arena_release(&document->arena);
}

bool spec_accepts(const Spec *spec, const char *input, size_t size, SpecFault *fault) {
    Document document;
    bool sound = document_read(&document, spec, input, size, fault);
    document_release(&document);
    return sound;
}
