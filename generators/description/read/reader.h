/* The state and functions that the reader's files share. read.c reads blocks, and read_values.c
 * reads numbers, words, arrays and tables. */
#pragma once

#include "generators/description/read/document.h"
#include "generators/description/syntax/graph_rules.h"
#include "solvers/common/hash.h"

typedef struct {
    const char *at;
    long line;      /* the line that `at` is on */
    int64_t tokens; /* taken so far */
} Position;

/* What the reader remembers about one step from the earlier rounds of its repeat. */
typedef struct {
    Edge *edges;
    long *lines; /* the line of the input that each edge is on */
    size_t count, line_count;

    KeySet seen;          /* hashes of the values that a `unique` item has had */
    const Node *previous; /* the last round's values, for `rising` and `falling` */
} EarlierRounds;

typedef struct {
    Scope scope;
    Document *document;
    Position position;
    const char *end;
    const char *token; /* the latest token, which is where a fault is reported */
    size_t token_length;
    long token_line;
    int64_t token_total; /* the tokens in the whole input, counted when first needed */
    int64_t work_left;
    EarlierRounds *earlier; /* by id */

    /* The reader keeps the fault that lies furthest into the input, since an earlier fault may only
     * mean that one line of an `either` did not fit. */
    SpecFault *fault;
    const char *fault_at;
    bool refused; /* a limit was passed, so no other line of an `either` will help */
} Reader;

/* Records a fault at the latest token, unless one is already recorded there or further on. Always
 * returns false. */
bool reader_fail(Reader *reader, const Step *step, const char *format, ...) PRINTF_LIKE(3);

/* Takes the next token. Returns false at the end of the input, where the token is empty. */
bool reader_next_token(Reader *reader);
/* Fails with a message that says what was expected and what was found. */
bool reader_expected(Reader *reader, const Step *step, const char *what);

/* Like reader_next_token, but takes the rest of the line if the step's word may hold spaces. */
bool reader_next_word(Reader *reader, const Step *step);

/* Allocates nodes. Fails and returns NULL if the input is too large or takes too much work to
 * read. */
Node *reader_nodes(Reader *reader, const Step *step, int64_t count);

/* Evaluates a length or a number of rounds. Fails if it is negative or has no value. */
bool reader_count(Reader *reader, const Step *step, const Expression *count, int64_t *number);
bool read_values(Reader *reader, const Step *step, Node *node);
