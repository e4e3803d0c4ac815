/* What the parts of the description's parser share. A mistake jumps straight out of all of them. */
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
    const char *taken_end; /* of the token before */

    Step *visible[MOST_STEPS]; /* the names in scope, innermost last */
    int visible_count, depth, brackets;
    Step *repeat, *indexed; /* the innermost repeat, and the innermost repeat or array */
    Step *filtered;         /* the array whose `where` is being parsed */
    Step *requirement;      /* the one being parsed */
} Parser;

/* tokens.c */
_Noreturn void parser_fail(Parser *parser, Place place, const char *format, ...) PRINTF_LIKE(3);
_Noreturn void parser_expected(Parser *parser, const char *what, const char *likely_words);
void parser_next_line(Parser *parser);
Token parser_take(Parser *parser);
Token parser_peek(Parser *parser); /* the one after the current token */
bool token_is(Token token, const char *text);
bool parser_accept(Parser *parser, const char *text);
void parser_expect(Parser *parser, const char *text);
char *parser_copy(Parser *parser, const char *start, const char *end);
char *parser_string(Parser *parser); /* without its quotes */
/* Everything up to a comma or a closing brace, as one token. */
const char *parser_literal(Parser *parser);
/* Whether a slip or two of the fingers could turn the word into the token. */
bool token_resembles(Token token, const char *word, size_t length);

/* parse_expressions.c */
const Expression *parse_value(Parser *parser, int decimals);
const Expression *parse_arithmetic(Parser *parser);
const Expression *parse_condition(Parser *parser);
const Expression *with_decimals(Parser *parser, const Expression *expression, int decimals);
Step *find_visible(const Parser *parser, Token name);

/* parse_long_numbers.c: takes `in A..B` only if an end is past 64 bits. */
bool parse_long_range(Parser *parser, const char *ends[2]);
Step *add_long_number(Parser *parser, Block *block, const char *const ends[2], Place place);

/* parse_items.c */
Step *add_step(Parser *parser, Block *block, StepKind kind, Place place);
/* N, or A..B, for which a hidden step is added. */
void declare(Parser *parser, Step *step, Token name);
const Expression *parse_count(Parser *parser, Block *block);
void parse_items(Parser *parser, Block *block);
