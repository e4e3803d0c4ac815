/* Parses ranges with an end that does not fit in 64 bits. Such an end is a constant like 10^100,
 * 2*10^30 or 2^200-1. */
#include "generators/description/syntax/long_numbers.h"
#include "generators/description/syntax/parser.h"

#include <string.h>

enum { MOST_DIGITS = 10000000, MOST_MULTIPLICATIONS = 10000, MOST_FACTORS = 4, SMALL_DIGITS = 9 };

static char *with_zeros(char *digits, int64_t zeros) {
    char *longer = zeros <= MOST_DIGITS ? formatted("%s%0*d", digits, (int)zeros + 1, 0) : NULL;
    if (longer)
        longer[strlen(longer) - 1] = '\0';
    free(digits);
    return longer;
}

/* Moves the digits into the description's arena. Reading the next token may leave the parser by
 * longjmp, which would leak them otherwise. */
static const char *kept(Parser *parser, char *digits) {
    const char *copy = digits ? parser_copy(parser, digits, digits + strlen(digits)) : NULL;
    free(digits);
    return copy;
}

/* This function and those below return NULL or false if the text does not have the form of a long
 * constant. The ordinary parser then reads the text again. */
static const char *parse_digits(Parser *parser) {
    Token token = parser->token;
    if (token.kind != TOKEN_NUMBER)
        return NULL;
    char *digits = parser_copy(parser, token.start, token.end), *rest = digits;
    rest += strspn(digits, "0123456789");
    size_t length = (size_t)(rest - digits);
    int64_t zeros = (*rest | 0x20) == 'e' && is_digit(rest[1]) ? strtoll(rest + 1, &rest, 10) : 0;
    if (*rest)
        return NULL;
    parser_take(parser);
    return kept(parser, with_zeros(digits_times(formatted("%.*s", (int)length, digits), 1),
                                   *digits == '0' ? 0 : zeros));
}

static bool parse_small(Parser *parser, int64_t *value) {
    const char *digits = parse_digits(parser);
    bool is_small = digits && strlen(digits) <= SMALL_DIGITS;
    *value = is_small ? strtoll(digits, NULL, 10) : 0;
    return is_small;
}

static bool parse_exponent(Parser *parser, int64_t *exponent) {
    if (!parser_accept(parser, "("))
        return parse_small(parser, exponent);
    const Expression *inner = parse_arithmetic(parser);
    *exponent = (int64_t)MIN(inner->number, INT32_MAX);
    return inner->op == OP_NUMBER && !inner->decimals && *exponent >= 0 &&
           parser_accept(parser, ")");
}

/* Multiplies the digits by the number or the power that comes next. */
static const char *parse_factor(Parser *parser, const char *digits) {
    int64_t base = 0, exponent = 1;
    if (!parse_small(parser, &base) ||
        (parser_accept(parser, "^") && !parse_exponent(parser, &exponent)))
        return NULL;
    if (base == 10)
        return kept(parser, with_zeros(copy_text(digits), exponent));
    if (exponent > MOST_MULTIPLICATIONS || exponent * (int64_t)strlen(digits) > 2LL * MOST_DIGITS)
        return NULL;
    char *product = copy_text(digits);
    while (exponent-- > 0)
        product = digits_times(product, (uint32_t)base);
    return kept(parser, product);
}

static const char *parse_end(Parser *parser) {
    bool negative = parser_accept(parser, "-");
    const char *digits =
        token_is(parser_peek(parser), "^") ? parse_factor(parser, "1") : parse_digits(parser);
    for (int factors = 1; digits && factors < MOST_FACTORS && parser_accept(parser, "*"); factors++)
        digits = parse_factor(parser, digits);
    int64_t sign = 0, amount = 0;
    if (parser_accept(parser, "+"))
        sign = 1;
    else if (parser_accept(parser, "-"))
        sign = -1;
    bool sound =
        digits && (!sign || (strlen(digits) > SMALL_DIGITS && parse_small(parser, &amount)));
    if (!sound || (parser->token.kind == TOKEN_SYMBOL && !strchr(".,", *parser->token.start)))
        return NULL;
    digits = kept(parser, digits_plus(copy_text(digits), (negative ? -sign : sign) * amount));
    return negative && *digits != '0' ? kept(parser, formatted("-%s", digits)) : digits;
}

static int compare(const char *a, const char *b) {
    return long_number_compare(a, strlen(a), b, strlen(b));
}

bool parse_long_range(Parser *parser, const char *ends[2]) {
    Token first = parser->token;
    bool is_long = parser_accept(parser, "in") && (ends[0] = parse_end(parser)) &&
                   parser_accept(parser, "..") && (ends[1] = parse_end(parser)) &&
                   (compare(ends[0], "-9223372036854775808") < 0 ||
                    compare(ends[1], "9223372036854775807") > 0) &&
                   compare(ends[0], ends[1]) <= 0;
    if (!is_long)
        parser->token = first;
    return is_long;
}

Step *add_long_number(Parser *parser, Block *block, const char *const ends[2], Place place) {
    Spec *spec = parser->spec;
    Wide lengths[] = {(Wide)strlen(ends[0]), (Wide)strlen(ends[1])};
    bool is_signed = *ends[0] == '-', spans_zero = is_signed && *ends[1] != '-';
    Step *count = add_step(parser, block, STEP_NUMBER, place);
    count->hidden = true;
    count->low = expression_number(spec, spans_zero ? 1 : MIN(lengths[0], lengths[1]));
    count->high = expression_number(spec, MAX(lengths[0], lengths[1]));
    Step *step = add_step(parser, block, STEP_WORD, place);
    step->length = expression_name(spec, count);
    step->alphabet = is_signed ? "-0123456789" : "0123456789";
    step->low = expression_number(spec, 0);
    step->high = expression_number(spec, (Wide)strlen(step->alphabet) - 1);
    step->long_low = ends[0];
    step->long_high = ends[1];
    return step;
}
