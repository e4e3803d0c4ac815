/* Parsing a description's lines into blocks. */
#include "generators/description/syntax/parser.h"

#include <string.h>

static void parse_line(Parser *parser, Block *block);

static void end_line(Parser *parser) {
    if (parser->token.kind != TOKEN_END)
        parser_expected(parser, "the end of the line", "and or");
    parser_next_line(parser);
}

/* Moves to the first of the lines that are indented under this one, and returns their indent. */
static int open_indented(Parser *parser, Place heading) {
    int outer = parser->indent;
    end_line(parser);
    if (parser->indent <= outer)
        parser_fail(parser, heading,
                    "nothing follows the colon, and the next line is not indented");
    return parser->indent;
}

static bool is_at_indent(Parser *parser, int indent) {
    if (parser->indent > indent)
        parser_fail(parser, parser->token.place,
                    "the indent matches no line above it (a tab counts as four spaces)");
    return parser->indent == indent;
}

static void parse_lines(Parser *parser, Block *block, int indent) {
    while (is_at_indent(parser, indent))
        parse_line(parser, block);
}

static void parse_repeat(Parser *parser, Block *block, Token heading) {
    const Expression *count = parse_count(parser, block);
    Step *repeat = add_step(parser, block, STEP_REPEAT, heading.place);
    repeat->length = count;
    int visible = parser->visible_count;
    if (parser_accept(parser, "as")) {
        if (parser->token.kind != TOKEN_NAME || token_is(parser->token, "index"))
            parser_expected(parser, "a name for the number of the round", NULL);
        declare(parser, repeat, parser_take(parser));
        repeat->names_its_round = true;
    }
    repeat->rules = parser_accept(parser, "distinct") ? RULE_DISTINCT : 0;
    repeat->source = parser_copy(parser, heading.start, parser->taken_end);
    if (!parser_accept(parser, ":"))
        parser_expected(parser, "':'", "distinct");
    repeat->blocks = arena_allocate(&parser->spec->arena, 1, sizeof(Block));
    repeat->block_count = 1;

    parser->repeat = parser->indexed = repeat;
    if (parser->token.kind == TOKEN_END)
        parse_lines(parser, repeat->blocks, open_indented(parser, heading.place));
    else
        parse_line(parser, repeat->blocks);
    parser->repeat = parser->indexed = repeat->repeat;
    parser->visible_count = visible;
}

static void parse_either(Parser *parser, Block *block, Token heading) {
    enum { MOST_LINES = 64 };
    Step *either = add_step(parser, block, STEP_EITHER, heading.place);
    either->source = "either";
    either->blocks = arena_allocate(&parser->spec->arena, MOST_LINES, sizeof(Block));
    parser_expect(parser, ":");
    int indent = open_indented(parser, heading.place), visible = parser->visible_count;
    while (is_at_indent(parser, indent)) {
        /* A condition belongs to the line above it, and sees that line's names. */
        if (!token_is(parser->token, "require") || either->block_count == 0) {
            if (either->block_count == MOST_LINES)
                parser_fail(parser, parser->token.place, "either may have up to %d lines",
                            MOST_LINES);
            either->block_count++;
            parser->visible_count = visible;
        }
        parse_line(parser, &either->blocks[either->block_count - 1]);
    }
    parser->visible_count = visible;
}

static void parse_requirement(Parser *parser, Block *block, Token heading) {
    Step *step = parser->requirement = add_step(parser, block, STEP_REQUIRE, heading.place);
    step->special = parse_condition(parser);
    step->source = parser_copy(parser, heading.start, parser->taken_end);
    parser->requirement = NULL;
    end_line(parser);
}

static void parse_line(Parser *parser, Block *block) {
    Token first = parser->token;
    if (parser->depth++ > SPEC_DEEPEST)
        parser_fail(parser, first.place, "blocks may be nested up to %d deep", SPEC_DEEPEST);
    if (parser_accept(parser, "repeat")) {
        parse_repeat(parser, block, first);
    } else if (parser_accept(parser, "either")) {
        parse_either(parser, block, first);
    } else if (parser_accept(parser, "require")) {
        parse_requirement(parser, block, first);
    } else {
        parse_items(parser, block);
        end_line(parser);
    }
    parser->depth--;
}

static bool parse_all(Parser *parser) {
    const Place start = {1, 1};
    if (setjmp(parser->escape))
        return false;
    size_t size = (size_t)(parser->end - parser->rest);
    if (size > SPEC_LONGEST)
        parser_fail(parser, start, "a description may have up to %d bytes", SPEC_LONGEST);
    if (memchr(parser->rest, 0, MIN(size, 4)))
        parser_fail(parser, start, "the file is in UTF-16; save it as UTF-8 or plain text");
    parser->rest += byte_order_mark(parser->rest, size);
    parser_next_line(parser);
    if (parser->indent < 0)
        parser_fail(parser, start, "the description is empty");
    parse_lines(parser, &parser->spec->top, parser->indent);
    if (parser->indent >= 0)
        parser_fail(parser, parser->token.place, "this line is indented less than the first");
    return true;
}

Spec *spec_parse(const char *text, size_t size, SpecFault *fault) {
    Spec *spec = allocate_zeroed(1, sizeof *spec);
    Parser parser = {.spec = spec, .fault = fault, .rest = text, .end = text + size};
    if (!parse_all(&parser)) {
        spec_destroy(spec);
        return NULL;
    }
    spec_analyse(spec);
    return spec;
}
