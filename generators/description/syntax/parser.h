/* The state and functions that the files of the description's parser share. At the first mistake,
 * parser_fail leaves the whole parser by longjmp. */
#pragma once

#include "generators/description/syntax/scope.h"

#include <setjmp.h>

enum { MOST_STEPS = 2000 };

typedef enum { TOKEN_END, TOKEN_NAME, TOKEN_NUMBER, TOKEN_STRING, TOKEN_SYMBOL } TokenKind;

typedef struct {
    TokenKind kind;
    const char *start, *end;
    Place place;
} Token;

typedef struct {
    Spec *spec;
    SpecFault *fault;
    jmp_buf escape;

    const char *rest, *end; /* the lines that are yet to come */
    const char *line_start, *line_end;
    long line;
    int indent; /* of this line, or -1 after the last */
    Token token;
    const char *taken_end; /* the end of the previous token */

    Step *visible[MOST_STEPS]; /* the names in scope, innermost last */
    /* `depth` is the current nesting of blocks, and `brackets` that of expressions. */
    int visible_count, depth, brackets;
    Step *repeat, *indexed; /* the innermost repeat, and the innermost repeat or array */
    Step *filtered;         /* the array whose `where` is being parsed */
    Step *requirement;      /* the condition that is being parsed, if it may use `sum` */
    const Step *measured;   /* the latest word or array that the current `sum` takes the `len` of */
} Parser;

/* tokens.c */
_Noreturn void parser_fail(Parser *parser, Place place, const char *format, ...) PRINTF_LIKE(3);
/* Fails with "expected WHAT". `likely_words` is NULL, or a list of words, separated by spaces, to
 * suggest if the token looks like a misspelling of one. */
_Noreturn void parser_expected(Parser *parser, const char *what, const char *likely_words);
void parser_next_line(Parser *parser);
Token parser_take(Parser *parser);
Token parser_peek(Parser *parser); /* returns the token after the current one */
bool token_is(Token token, const char *text);
/* Takes the current token if it equals the text. Otherwise parser_accept returns false, and
 * parser_expect fails. */
bool parser_accept(Parser *parser, const char *text);
void parser_expect(Parser *parser, const char *text);
char *parser_copy(Parser *parser, const char *start, const char *end);
char *parser_string(Parser *parser); /* takes a quoted string, and drops the quotes */
/* Takes a quoted word, or else everything up to a space, a comma or a closing brace. */
const char *parser_literal(Parser *parser);
/* Whether the token could be the word with one or two typing mistakes. */
bool token_resembles(Token token, const char *word, size_t length);

/* parse_expressions.c */
const Expression *parse_value(Parser *parser, int decimals);
const Expression *parse_arithmetic(Parser *parser);
const Expression *parse_condition(Parser *parser);
/* Rescales the expression to this many decimals. Fails if it already has more. */
const Expression *with_decimals(Parser *parser, const Expression *expression, int decimals);
Step *find_visible(const Parser *parser, Token name);

/* parse_long_numbers.c. parse_long_range takes `in A..B` only if an end does not fit in 64 bits.
 * Otherwise it takes nothing and returns false. */
bool parse_long_range(Parser *parser, const char *ends[2]);
Step *add_long_number(Parser *parser, Block *block, const char *const ends[2], Place place);

/* parse_items.c */
Step *add_step(Parser *parser, Block *block, StepKind kind, Place place);
/* Gives the step its name, and makes the name visible to later expressions. */
void declare(Parser *parser, Step *step, Token name);
/* Parses a count, which is N or A..B. For A..B it adds a hidden step that holds the count. */
const Expression *parse_count(Parser *parser, Block *block);
void parse_items(Parser *parser, Block *block);
