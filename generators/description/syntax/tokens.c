/* Splits a description into lines and tokens, and reports the parser's mistakes. */
#include "generators/description/syntax/parser.h"

#include <stdarg.h>
#include <string.h>

enum { TAB_STOP = 4, LONGEST_SUGGESTED = 32 };

void parser_fail(Parser *parser, Place place, const char *format, ...) {
    char cause[sizeof parser->fault->cause];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    fault_in_description(parser->fault, place, "%s", cause);
    longjmp(parser->escape, 1);
}

/* The edit distance between two words. Exchanging two neighbouring letters counts as one edit, and
 * a change of letter case is free. */
static size_t edit_distance(const char *a, size_t a_length, const char *b, size_t b_length) {
    size_t cost[LONGEST_SUGGESTED + 1][LONGEST_SUGGESTED + 1];
    for (size_t i = 0; i <= a_length; i++) {
        for (size_t j = 0; j <= b_length; j++) {
            cost[i][j] = i + j;
            if (i == 0 || j == 0)
                continue;
            cost[i][j] = MIN(MIN(cost[i - 1][j], cost[i][j - 1]) + 1,
                             cost[i - 1][j - 1] + ((a[i - 1] | 0x20) != (b[j - 1] | 0x20)));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cost[i][j] = MIN(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[a_length][b_length];
}

bool token_resembles(Token token, const char *word, size_t length) {
    size_t own = (size_t)(token.end - token.start), longer = MAX(own, length);
    return token.kind == TOKEN_NAME && longer <= LONGEST_SUGGESTED &&
           edit_distance(token.start, own, word, length) <= (size_t)(longer > 1) + (longer > 5);
}

void parser_expected(Parser *parser, const char *what, const char *likely_words) {
    Token found = parser->token;
    if (found.kind == TOKEN_END)
        parser_fail(parser, found.place, "expected %s, but the line ends", what);
    if (*found.start == '?')
        parser_fail(parser, found.place, "this ? is still to be filled in, with %s", what);
    int shown = (int)MIN(found.end - found.start, 40);
    for (const char *word = likely_words; word && *word; word += strspn(word, " ")) {
        size_t length = strcspn(word, " ");
        if (length == (size_t)shown && memcmp(found.start, word, length) == 0)
            parser_fail(parser, found.place, "'%.*s' does not apply here; expected %s", shown,
                        found.start, what);
        if (token_resembles(found, word, length))
            parser_fail(parser, found.place, "expected %s, found '%.*s'; did you mean '%.*s'?",
                        what, shown, found.start, (int)length, word);
        word += length;
    }
    parser_fail(parser, found.place, "expected %s, found '%.*s'", what, shown, found.start);
}

static Place place_of(const Parser *parser, const char *at) {
    Place place = {parser->line, 1};
    for (const char *byte = parser->line_start; byte < at; byte++)
        place.column += (*byte & 0xc0) != 0x80;
    return place;
}

static size_t blank_length(const Parser *parser, const char *at) {
    /* a no-break space, as pasted from a web page */
    if (parser->line_end - at >= 2 && memcmp(at, "\xc2\xa0", 2) == 0)
        return 2;
    return at < parser->line_end && (*at == ' ' || *at == '\t' || *at == '\f' || *at == 0x1a);
}

static const char *past_spaces(const Parser *parser, const char *at) {
    for (size_t length; (length = blank_length(parser, at)) > 0;)
        at += length;
    return at;
}

static bool is_name_byte(char byte) {
    return is_letter(byte) || is_digit(byte) || byte == '_';
}

static const char *end_of_string(Parser *parser, const char *start) {
    for (const char *at = start + 1; at < parser->line_end; at += 1 + (*at == '\\')) {
        if (*at == '"')
            return at + 1;
        if (*at < ' ' || *at > '~')
            parser_fail(parser, place_of(parser, at), "quoted text must be printable ASCII");
    }
    parser_fail(parser, place_of(parser, start), "the closing quote is missing");
}

static Token scan(Parser *parser, const char *at) {
    enum { LONGEST_LINE = 4000 };
    at = past_spaces(parser, at);
    const char *end = parser->line_end;
    if (end - parser->line_start > LONGEST_LINE)
        parser_fail(parser, (Place){parser->line, 1}, "a line may have up to %d bytes",
                    LONGEST_LINE);
    Token token = {.kind = TOKEN_SYMBOL, .start = at, .end = at, .place = place_of(parser, at)};
    if (at == end || *at == '#') {
        token.kind = TOKEN_END;
    } else if (*at == '"') {
        token.kind = TOKEN_STRING;
        token.end = end_of_string(parser, at);
    } else if (is_name_byte(*at)) {
        token.kind = is_digit(*at) ? TOKEN_NUMBER : TOKEN_NAME;
        while (token.end < end &&
               (is_name_byte(*token.end) || (token.kind == TOKEN_NUMBER && *token.end == '.' &&
                                             token.end + 1 < end && is_digit(token.end[1]))))
            token.end++;
    } else if (*at > ' ' && *at <= '~') {
        bool pair =
            at + 1 < end && ((*at == '.' && at[1] == '.') || (strchr("<>=!", *at) && at[1] == '='));
        token.end += 1 + pair;
    } else {
        parser_fail(parser, token.place,
                    "a character that is not plain ASCII; type <=, -, * and \" as on a keyboard");
    }
    return token;
}

void parser_next_line(Parser *parser) {
    do {
        if (parser->rest == parser->end) {
            parser->indent = -1;
            return;
        }
        const char *at = parser->line_start = parser->rest;
        while (at < parser->end && *at != '\n' && *at != '\r')
            at++;
        parser->line_end = at;
        at += at + 1 < parser->end && at[0] == '\r' && at[1] == '\n';
        parser->rest = at + (at < parser->end);
        parser->line++;
        parser->token = scan(parser, parser->line_start);
    } while (parser->token.kind == TOKEN_END);
    parser->indent = 0;
    for (const char *at = parser->line_start; at < parser->token.start;
         at += blank_length(parser, at))
        parser->indent += *at == '\t' ? TAB_STOP - parser->indent % TAB_STOP : 1;
}

Token parser_peek(Parser *parser) {
    return scan(parser, parser->token.end);
}

Token parser_take(Parser *parser) {
    Token taken = parser->token;
    parser->taken_end = taken.end;
    parser->token = parser_peek(parser);
    return taken;
}

bool token_is(Token token, const char *text) {
    return (size_t)(token.end - token.start) == strlen(text) &&
           memcmp(token.start, text, strlen(text)) == 0;
}

bool parser_accept(Parser *parser, const char *text) {
    bool matches = token_is(parser->token, text);
    if (matches)
        parser_take(parser);
    return matches;
}

void parser_expect(Parser *parser, const char *text) {
    char quoted[16];
    snprintf(quoted, sizeof quoted, "'%s'", text);
    if (!parser_accept(parser, text))
        parser_expected(parser, quoted, NULL);
}

char *parser_copy(Parser *parser, const char *start, const char *end) {
    size_t length = (size_t)(end - start);
    return memcpy(arena_allocate(&parser->spec->arena, length + 1, 1), start, length);
}

char *parser_string(Parser *parser) {
    if (parser->token.kind != TOKEN_STRING)
        parser_expected(parser, "text in double quotes", NULL);
    Token token = parser_take(parser);
    char *text = parser_copy(parser, token.start + 1, token.end - 1), *out = text;
    for (const char *at = text; *at; at++) {
        at += at[0] == '\\' && (at[1] == '"' || at[1] == '\\');
        *out++ = *at;
    }
    *out = '\0';
    if (!text[strspn(text, " ")])
        parser_fail(parser, token.place, "there is nothing between the quotes");
    return text;
}

const char *parser_literal(Parser *parser) {
    Place place = parser->token.place;
    if (parser->token.kind == TOKEN_STRING) {
        const char *text = parser_string(parser);
        if (strchr(text, ' '))
            parser_fail(parser, place, "a choice is one word, with no space in it");
        return text;
    }
    const char *start = parser->token.start, *at = start;
    while (at != parser->line_end && *at >= '!' && *at <= '~' && *at != ',' && *at != '}')
        at++;
    if (at == start)
        parser_expected(parser, "a word or a number", NULL);
    parser->token.end = at;
    parser_take(parser);
    return parser_copy(parser, start, at);
}
