/* Parsing expressions and conditions. Constants are worked out at once, so that a mistake in one is
 * found even if no input reaches it. */
#include "generators/description/syntax/parser.h"

#include <string.h>

enum { MOST_NODES = 2000, MOST_BRACKETS = 64, MOST_DECIMALS = 18 };

static const Expression *parse_or(Parser *parser);
static const Expression *parse_signed(Parser *parser);

static bool is_condition(const Expression *expression) {
    return expression->op >= OP_LESS;
}

/* Why a constant expression has no value. */
static const char *why_undefined(const Scope *scope, Operator op) {
    if (scope->overflow)
        return "overflow: this is more than 64 bits hold";
    return op == OP_POWER ? "a negative power is not a whole number" : "a division by zero";
}

/* Replaces arithmetic on two constants by its result. */
static const Expression *folded(Parser *parser, Expression *expression) {
    if (expression->size > MOST_NODES)
        parser_fail(parser, expression->place, "the expression is too long");
    if (is_condition(expression) || expression->left->op != OP_NUMBER ||
        expression->right->op != OP_NUMBER)
        return expression;
    Scope scope = {.spec = parser->spec};
    Expression *constant = expression_number(parser->spec, evaluate(&scope, expression));
    if (scope.undefined)
        parser_fail(parser, expression->place, "%s", why_undefined(&scope, expression->op));
    constant->decimals = expression->decimals;
    constant->place = expression->place;
    return constant;
}

const Expression *with_decimals(Parser *parser, const Expression *expression, int decimals) {
    if (is_condition(expression))
        parser_fail(parser, expression->place, "expected a number here, not a condition");
    if (expression->decimals > decimals && decimals == 0)
        parser_fail(parser, expression->place, "this is not a whole number");
    if (expression->decimals > decimals)
        parser_fail(parser, expression->place, "this has more than %d decimals", decimals);
    if (expression->decimals == decimals)
        return expression;
    Wide factor = 1;
    for (int i = expression->decimals; i < decimals; i++)
        factor *= 10;
    Expression *scaled = expression_join(parser->spec, OP_MULTIPLY, expression,
                                         expression_number(parser->spec, factor));
    scaled->decimals = decimals;
    return folded(parser, scaled);
}

static const Expression *join(Parser *parser, Operator op, const Expression *left,
                              const Expression *right) {
    int decimals = op >= OP_DIVIDE && op <= OP_POWER ? 0 : MAX(left->decimals, right->decimals);
    if (op == OP_AND || op == OP_OR) {
        if (!is_condition(left) || !is_condition(right))
            parser_fail(parser, (is_condition(left) ? right : left)->place,
                        "'and' and 'or' join comparisons, and this is a number");
    } else {
        left = with_decimals(parser, left, op == OP_MULTIPLY ? left->decimals : decimals);
        right = with_decimals(parser, right, op == OP_MULTIPLY ? right->decimals : decimals);
    }
    Expression *joined = expression_join(parser->spec, op, left, right);
    if (op == OP_MULTIPLY)
        joined->decimals = left->decimals + right->decimals;
    else
        joined->decimals = op < OP_LESS ? decimals : 0;
    if (joined->decimals > MOST_DECIMALS)
        parser_fail(parser, joined->place, "this has more than %d decimals", MOST_DECIMALS);
    return folded(parser, joined);
}

/* Parses a number such as 12, 2.5e5, 0.25 or 200_000. */
static const Expression *parse_literal(Parser *parser) {
    const Wide too_large = (Wide)1 << 120;
    Token token = parser_take(parser);
    const char *at = token.start;
    Wide number = 0;
    long decimals = 0, exponent = 0;
    for (bool past_point = false; at < token.end && number < too_large; at++) {
        if (*at == '.' && !past_point) {
            past_point = true;
        } else if (is_digit(*at)) {
            number = 10 * number + (*at - '0');
            decimals += past_point;
        } else if (*at != '_') {
            break;
        }
    }
    if (at + 1 < token.end && (*at | 0x20) == 'e')
        for (at++; at < token.end && is_digit(*at); at++)
            exponent = MIN(10 * exponent + (*at - '0'), 1000);
    for (decimals -= exponent; decimals < 0 && number < too_large; decimals++)
        number *= 10;
    for (; decimals > 0 && number % 10 == 0; decimals--)
        number /= 10;
    if (number >= too_large || decimals > MOST_DECIMALS)
        parser_fail(parser, token.place, "overflow: this is more than 64 bits hold");
    if (at < token.end)
        parser_fail(parser, token.place, "'%.*s' is not a number; a product is written 2*n",
                    (int)MIN(token.end - token.start, 40), token.start);
    Expression *literal = expression_number(parser->spec, number);
    literal->decimals = (int)decimals;
    literal->place = token.place;
    return literal;
}

Step *find_visible(const Parser *parser, Token name) {
    for (int i = parser->visible_count; i-- > 0;)
        if (token_is(name, parser->visible[i]->name))
            return parser->visible[i];
    return NULL;
}

static _Noreturn void fail_unknown(Parser *parser, Token token) {
    static const char *const built_in[] = {"index", "min", "max", "len", "sum"};
    const char *name = parser_copy(parser, token.start, token.end), *likely = NULL;
    for (int id = 0; id < parser->spec->step_count; id++) {
        const Step *step = parser->spec->steps[id];
        if (step->name && strcmp(step->name, name) == 0 && step->place.line < token.place.line)
            parser_fail(parser, token.place,
                        "'%.40s' of line %ld cannot be used outside its block; to use it, move "
                        "this line into that block",
                        name, step->place.line);
    }
    for (size_t i = 0; i < COUNT_OF(built_in); i++)
        if (token_resembles(token, built_in[i], strlen(built_in[i])))
            likely = built_in[i];
    for (int i = 0; i < parser->visible_count; i++) {
        const char *known = parser->visible[i]->name;
        bool only_one = parser->visible_count == 1 && strlen(name) == 1 && !likely;
        if (only_one || token_resembles(token, known, strlen(known)))
            likely = known;
    }
    if (likely)
        parser_fail(parser, token.place, "unknown name '%.40s'; did you mean '%s'?", name, likely);
    parser_fail(parser, token.place, "unknown name '%.40s'; only earlier names can be used", name);
}

static Step *parse_name(Parser *parser) {
    if (parser->token.kind != TOKEN_NAME)
        parser_expected(parser, "a number or a name", NULL);
    Token token = parser_take(parser);
    Step *step = find_visible(parser, token);
    if (!step)
        fail_unknown(parser, token);
    return step;
}

/* A table's elements are numbered row after row. */
static const Expression *parse_element(Parser *parser, Step *array, Place place) {
    parser_expect(parser, "[");
    const Expression *position = parse_value(parser, 0);
    parser_expect(parser, "]");
    if (array->rows) {
        parser_expect(parser, "[");
        position = join(parser, OP_SUBTRACT, position, expression_number(parser->spec, 1));
        position = join(parser, OP_MULTIPLY, position, array->length);
        position = join(parser, OP_ADD, position, parse_value(parser, 0));
        parser_expect(parser, "]");
    }
    Expression *element = expression_join(parser->spec, OP_ELEMENT, position, NULL);
    element->step = array;
    element->decimals = array->decimals;
    element->place = place;
    array->is_indexed = true;
    return element;
}

static const Expression *index_of(Parser *parser, Step *step, Place place) {
    Expression *index = expression_join(parser->spec, OP_INDEX, NULL, NULL);
    index->step = step;
    index->place = place;
    return index;
}

static const Expression *parse_variable(Parser *parser, bool may_be_array) {
    Place place = parser->token.place;
    Step *step = parse_name(parser);
    if (step->names_its_round)
        return index_of(parser, step, place);
    if (step->kind == STEP_REPEAT)
        step = step->blocks->steps[step->blocks->count - 1];
    if (step->long_low)
        parser_fail(parser, place, "'%s' may be past 64 bits, so no expression can use it",
                    step->name);
    if (step->kind == STEP_WORD || (step->kind == STEP_CHOICE && !step->numbers))
        parser_fail(parser, place, "'%s' is a word, not a number", step->name);
    if (step->length && token_is(parser->token, "["))
        return parse_element(parser, step, place);
    if (step == parser->filtered)
        step = step->element;
    if (step->length && !may_be_array)
        parser_fail(parser, place, "'%s' is an array; only %s[i], len(%s) and sum(%s) can use it",
                    step->name, step->name, step->name, step->name);
    Expression *name = expression_name(parser->spec, step);
    name->place = place;
    return name;
}

static const Expression *parse_len(Parser *parser) {
    Place place = parser->token.place;
    const Step *step = parse_name(parser);
    if (!step->length || step->rows || step->names_its_round)
        parser_fail(parser, place, "len takes a word or an array, and '%s' is neither", step->name);
    if (!parser->measured || parser->measured->id < step->id)
        parser->measured = step;
    return step->length;
}

static bool has_sum(const Expression *expression) {
    return expression &&
           (expression->op == OP_SUM || has_sum(expression->left) || has_sum(expression->right));
}

static const Expression *parse_sum(Parser *parser, Place place, bool is_of_case) {
    Spec *spec = parser->spec;
    if (!parser->requirement)
        parser_fail(parser, place, "sum can stand only in a require line");
    parser->measured = NULL;
    bool alone = parser->token.kind == TOKEN_NAME && find_visible(parser, parser->token) &&
                 token_is(parser_peek(parser), ")");
    const Expression *term = alone ? parse_variable(parser, true) : parse_arithmetic(parser);
    if (!alone && expression_takes_from(term, expression_latest(term)))
        parser_fail(parser, place, "a sum takes a whole array, as in sum(a), and not its elements");
    if (has_sum(term))
        parser_fail(parser, place, "a sum cannot stand inside a sum");
    if (spec->sum_count == MOST_SUMS)
        parser_fail(parser, place, "a description may have up to %d sums", MOST_SUMS);
    Step *added_at = expression_latest(term);
    /* In `repeat h: row[w]`, len(row) stands for w, but it must be added once for every row. */
    bool is_of_inner_word = added_at && parser->measured && parser->measured->id > added_at->id &&
                            parser->measured->repeat != added_at->repeat;
    if (!added_at || added_at->kind == STEP_REPEAT || is_of_inner_word)
        added_at = parser->requirement;
    added_at->is_summed = true;
    Expression *sum = expression_join(spec, OP_SUM, term, NULL);
    sum->number = spec->sum_count;
    sum->decimals = term->decimals;
    const Step *outermost = is_of_case ? parser->repeat : NULL;
    while (outermost && outermost->repeat)
        outermost = outermost->repeat;
    spec->sums[spec->sum_count++] = (Sum){.term = term, .added_at = added_at, .of_case = outermost};
    return sum;
}

static const Expression *parse_call(Parser *parser) {
    Token name = parser_take(parser);
    parser_expect(parser, "(");
    const Expression *result;
    if (token_is(name, "len")) {
        result = parse_len(parser);
    } else if (token_is(name, "sum") || token_is(name, "case_sum")) {
        result = parse_sum(parser, name.place, token_is(name, "case_sum"));
    } else if (token_is(name, "min") || token_is(name, "max")) {
        result = parse_arithmetic(parser);
        parser_expect(parser, ",");
        do
            result = join(parser, token_is(name, "min") ? OP_MIN : OP_MAX, result,
                          parse_arithmetic(parser));
        while (parser_accept(parser, ","));
    } else {
        parser->token = name;
        parser_expected(parser, "min, max, len, sum or case_sum", "min max len sum case_sum");
    }
    parser_expect(parser, ")");
    return result;
}

static const Expression *parse_atom(Parser *parser) {
    Token token = parser->token;
    if (token.kind == TOKEN_NUMBER)
        return parse_literal(parser);
    if (parser_accept(parser, "(")) {
        const Expression *inner = parse_or(parser);
        parser_expect(parser, ")");
        return inner;
    }
    if (token.kind == TOKEN_NAME && token_is(parser_peek(parser), "("))
        return parse_call(parser);
    if (!parser_accept(parser, "index"))
        return parse_variable(parser, false);
    if (!parser->indexed)
        parser_fail(parser, token.place, "index has a meaning only in an array or a repeat");
    return index_of(parser, parser->indexed, token.place);
}

static const Expression *parse_signed(Parser *parser) {
    Place place = parser->token.place;
    if (++parser->brackets > MOST_BRACKETS)
        parser_fail(parser, place, "an expression may be nested up to %d deep", MOST_BRACKETS);
    const Expression *result;
    if (parser_accept(parser, "-")) {
        Expression *zero = expression_number(parser->spec, 0);
        zero->place = place;
        result = join(parser, OP_SUBTRACT, zero, parse_signed(parser));
    } else {
        result = parse_atom(parser);
        if (parser_accept(parser, "^"))
            result = join(parser, OP_POWER, result, parse_signed(parser));
    }
    parser->brackets--;
    return result;
}

static const Expression *parse_product(Parser *parser) {
    for (const Expression *result = parse_signed(parser);;) {
        Operator op;
        if (parser_accept(parser, "*"))
            op = OP_MULTIPLY;
        else if (parser_accept(parser, "/"))
            op = OP_DIVIDE;
        else if (parser_accept(parser, "%"))
            op = OP_REMAINDER;
        else
            return result;
        result = join(parser, op, result, parse_signed(parser));
    }
}

const Expression *parse_arithmetic(Parser *parser) {
    const Expression *result = parse_product(parser);
    while (token_is(parser->token, "+") || token_is(parser->token, "-")) {
        Operator op = token_is(parser_take(parser), "+") ? OP_ADD : OP_SUBTRACT;
        result = join(parser, op, result, parse_product(parser));
    }
    return result;
}

/* Comparisons chain: `a < b <= c` means `a < b and b <= c`. */
static const Expression *parse_comparisons(Parser *parser) {
    static const struct {
        const char *symbol;
        Operator op;
        bool reversed;
    } comparisons[] = {{"<", OP_LESS, false},   {"<=", OP_AT_MOST, false},
                       {">", OP_LESS, true},    {">=", OP_AT_MOST, true},
                       {"==", OP_EQUAL, false}, {"!=", OP_UNEQUAL, false}};
    const Expression *left = parse_arithmetic(parser), *all = NULL;
    for (size_t i = 0; i < COUNT_OF(comparisons);) {
        if (!parser_accept(parser, comparisons[i].symbol)) {
            i++;
            continue;
        }
        const Expression *right = parse_arithmetic(parser);
        const Expression *test = comparisons[i].reversed
                                     ? join(parser, comparisons[i].op, right, left)
                                     : join(parser, comparisons[i].op, left, right);
        all = all ? join(parser, OP_AND, all, test) : test;
        left = right;
        i = 0;
    }
    if (token_is(parser->token, "="))
        parser_fail(parser, parser->token.place, "equality is written ==");
    return all ? all : left;
}

/* Negates a condition by De Morgan's laws and by inverting its comparisons, so that no later code
 * has to handle `not`. */
static const Expression *negated(Parser *parser, const Expression *condition) {
    const Expression *left = condition->left, *right = condition->right;
    if (!is_condition(condition))
        parser_fail(parser, condition->place, "'not' takes a comparison, and this is a number");
    if (condition->op == OP_AND || condition->op == OP_OR)
        return join(parser, condition->op == OP_AND ? OP_OR : OP_AND, negated(parser, left),
                    negated(parser, right));
    if (condition->op == OP_EQUAL || condition->op == OP_UNEQUAL)
        return join(parser, condition->op == OP_EQUAL ? OP_UNEQUAL : OP_EQUAL, left, right);
    return join(parser, condition->op == OP_LESS ? OP_AT_MOST : OP_LESS, right, left);
}

/* The word `not` is an operator only if the description has no visible name `not`. */
static const Expression *parse_not(Parser *parser) {
    bool negates = false;
    while (!find_visible(parser, parser->token) && parser_accept(parser, "not"))
        negates = !negates;
    const Expression *inner = parse_comparisons(parser);
    return negates ? negated(parser, inner) : inner;
}

static const Expression *parse_and(Parser *parser) {
    const Expression *result = parse_not(parser);
    while (parser_accept(parser, "and"))
        result = join(parser, OP_AND, result, parse_not(parser));
    return result;
}

static const Expression *parse_or(Parser *parser) {
    const Expression *result = parse_and(parser);
    while (parser_accept(parser, "or"))
        result = join(parser, OP_OR, result, parse_and(parser));
    return result;
}

const Expression *parse_condition(Parser *parser) {
    const Expression *condition = parse_or(parser);
    parser->spec->has_requirements = true;
    if (!is_condition(condition))
        parser_expected(parser, "a comparison, such as <= 100", NULL);
    return condition;
}

const Expression *parse_value(Parser *parser, int decimals) {
    return with_decimals(parser, parse_arithmetic(parser), decimals);
}
