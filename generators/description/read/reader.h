/* What the parts of the reader share: read.c has the blocks, and read_values.c the items. */
#pragma once

#include "generators/description/read/document.h"
#include "generators/description/syntax/graph_rules.h"
#include "solvers/common/hash.h"

typedef struct {
    const char *at;
    long line;      /* of `at` */
    int64_t tokens; /* taken so far */
} Position;

typedef struct {
    Edge *edges;
    long *lines;
    size_t count, line_count;

    KeySet seen;          /* of a `unique` item */
    const Node *previous; /* of a `rising` one */
} EarlierRounds;

typedef struct {
    Scope scope;
    Document *document;
    Position position;
    const char *end;
    const char *token; /* the latest, which is where a fault is reported */
    size_t token_length;
    long token_line;
    int64_t token_total; /* of the whole input, counted when first needed */
    int64_t nodes, work_left;
    EarlierRounds *earlier; /* by id */

    /* The fault that was met furthest on. An earlier one may only have ended a try at `either`. */
    SpecFault *fault;
    const char *fault_at;
    bool refused; /* past a limit: no other line of an `either` will help */
} Reader;

bool reader_fail(Reader *reader, const Step *step, const char *format, ...) PRINTF_LIKE(3);

/* False at the end of the input, where the token is empty. */
bool reader_next_token(Reader *reader);
bool reader_expected(Reader *reader, const Step *step, const char *what);

/* The same for a word, which is the rest of the line if it may hold spaces. */
bool reader_next_word(Reader *reader, const Step *step);

/* NULL past the limit on the size of an input. */
Node *reader_nodes(Reader *reader, const Step *step, int64_t count);

bool reader_count(Reader *reader, const Step *step, const Expression *count, int64_t *number);
bool read_values(Reader *reader, const Step *step, Node *node);
