/* Parsing the items of one line of input. */
#include "generators/description/syntax/parser.h"

#include <errno.h>
#include <string.h>

enum { MOST_NAMES = 26 };

static const struct {
    const char *word;
    unsigned rule;
} rule_words[] = {{"distinct", RULE_DISTINCT},   {"sorted", RULE_SORTED},
                  {"symmetric", RULE_SYMMETRIC}, {"diagonal", RULE_DIAGONAL},
                  {"tree", RULE_TREE},           {"graph", RULE_GRAPH},
                  {"directed", RULE_DIRECTED},   {"simple", RULE_SIMPLE},
                  {"connected", RULE_CONNECTED}, {"acyclic", RULE_ACYCLIC},
                  {"from", RULE_FROM},           {"descending", RULE_SORTED | RULE_DESCENDING}};

#define AFTER_AN_ITEM                                                                              \
    "distinct sorted symmetric diagonal tree graph directed simple connected acyclic from "        \
    "decimals with where unique rising falling descending"

Step *add_step(Parser *parser, Block *block, StepKind kind, Place place) {
    Spec *spec = parser->spec;
    if (spec->step_count == MOST_STEPS)
        parser_fail(parser, place, "a description may have up to %d items", MOST_STEPS);
    Step *step = arena_allocate(&spec->arena, 1, sizeof *step);
    *step = (Step){.kind = kind,
                   .id = spec->step_count,
                   .place = place,
                   .source = "",
                   .repeat = parser->repeat,
                   .block = block};
    SPEC_APPEND(spec, spec->steps, spec->step_count, step);
    if (block)
        SPEC_APPEND(spec, block->steps, block->count, step);
    return step;
}

static void require_sound_range(Parser *parser, const Expression *low, const Expression *high) {
    for (int i = 0; i < 2; i++) {
        const Expression *bound = i ? high : low;
        if (bound->op == OP_NUMBER && (bound->number < INT64_MIN || bound->number > INT64_MAX))
            parser_fail(parser, bound->place, "overflow: this is more than 64 bits hold");
    }
    if (low->op == OP_NUMBER && high->op == OP_NUMBER && low->number > high->number)
        parser_fail(parser, low->place, "the range is empty: its start is above its end");
}

static const Expression *parse_amount(Parser *parser) {
    const Expression *amount = parse_value(parser, 0);
    require_sound_range(parser, amount, amount);
    if (amount->op == OP_NUMBER && amount->number < 0)
        parser_fail(parser, amount->place, "a count cannot be negative");
    return amount;
}

const Expression *parse_count(Parser *parser, Block *block) {
    Token first = parser->token;
    const Expression *least = parse_amount(parser);
    if (!parser_accept(parser, ".."))
        return least;
    const Expression *most = parse_amount(parser);
    require_sound_range(parser, least, most);
    Step *count = add_step(parser, block, STEP_NUMBER, first.place);
    count->hidden = true;
    count->low = least;
    count->high = most;
    count->source = parser_copy(parser, first.start, parser->taken_end);
    return expression_name(parser->spec, count);
}

static void set_positions(Parser *parser, Step *step, int count) {
    step->low = expression_number(parser->spec, 0);
    step->high = expression_number(parser->spec, count - 1);
}

static int by_number(const void *a, const void *b) {
    const char *first = *(const char *const *)a, *second = *(const char *const *)b;
    long long x = strtoll(first, NULL, 10), y = strtoll(second, NULL, 10);
    return x != y ? (x > y) - (x < y) : strcmp(first, second);
}

static void parse_choices(Parser *parser, Step *step) {
    Spec *spec = parser->spec;
    step->kind = STEP_CHOICE;
    do {
        Place place = parser->token.place;
        const char *word = parser_literal(parser);
        if (strstr(word, "..") && word[0] != '.')
            parser_fail(parser, place, "braces list single values; a range has none round it");
        for (int i = 0; i < step->word_count; i++)
            if (strcmp(step->words[i], word) == 0)
                parser_fail(parser, place, "'%.40s' is listed twice", word);
        SPEC_APPEND(spec, step->words, step->word_count, word);
    } while (parser_accept(parser, ","));
    parser_expect(parser, "}");
    set_positions(parser, step, step->word_count);

    step->numbers = arena_allocate(&spec->arena, (size_t)step->word_count, sizeof(int64_t));
    for (int i = 0; step->numbers && i < step->word_count; i++) {
        char *end;
        errno = 0;
        step->numbers[i] = strtoll(step->words[i], &end, 10);
        if (*end || errno)
            step->numbers = NULL;
    }
    /* Sort numeric choices, so that `sorted` means the same for their positions as for their
     * values. */
    if (step->numbers) {
        qsort(step->words, (size_t)step->word_count, sizeof *step->words, by_number);
        sort_values(step->numbers, step->word_count);
    }
}

static void parse_range(Parser *parser, Step *step) {
    const Expression *low = parse_arithmetic(parser);
    parser_expect(parser, "..");
    const Expression *high = parse_arithmetic(parser);
    if (parser_accept(parser, "decimals")) {
        const Expression *digits = parse_value(parser, 0);
        if (digits->op != OP_NUMBER || digits->number < 0 || digits->number > 18)
            parser_fail(parser, digits->place, "decimals takes a number from 0 to 18");
        step->decimals = (int)digits->number;
    }
    step->low = with_decimals(parser, low, step->decimals);
    step->high = with_decimals(parser, high, step->decimals);
    require_sound_range(parser, step->low, step->high);
}

/* Adds the quoted characters to the alphabet, and returns its new length. */
static int parse_characters(Parser *parser, char *alphabet, bool must_be_new) {
    Place place = parser->token.place;
    size_t before = strlen(alphabet);
    for (const char *at = parser_string(parser); *at; at++) {
        int first = (unsigned char)*at,
            last = at[1] == '-' && at[2] ? (unsigned char)*(at += 2) : first;
        if (first > last)
            parser_fail(parser, place, "%c-%c runs backwards; put a plain hyphen first or last",
                        first, last);
        for (int character = first; character <= last; character++) {
            const char *known = strchr(alphabet, character);
            if (known && must_be_new && known < alphabet + before)
                parser_fail(parser, place, "'%c' is among the word's characters already",
                            character);
            if (!known)
                alphabet[strlen(alphabet)] = (char)character;
        }
    }
    return (int)strlen(alphabet);
}

static void parse_word(Parser *parser, Step *step) {
    char *alphabet = arena_allocate(&parser->spec->arena, 128, 1);
    step->kind = STEP_WORD;
    step->alphabet = alphabet;
    Place place = parser->token.place;
    int length = parse_characters(parser, alphabet, false);
    if (strcmp(alphabet, " ") == 0)
        parser_fail(parser, place, "a word needs a character other than a space");
    set_positions(parser, step, length);
    for (bool more = parser_accept(parser, "with"); more; more = parser_accept(parser, ",")) {
        Extra extra = {.first = length};
        extra.end = length = parse_characters(parser, alphabet, true);
        extra.least = extra.most = parse_amount(parser);
        if (parser_accept(parser, ".."))
            extra.most = parse_amount(parser);
        require_sound_range(parser, extra.least, extra.most);
        SPEC_APPEND(parser->spec, step->extras, step->extra_count, extra);
    }
}

/* Parses the value after `diagonal`. For a range of numbers it may lie outside the range. For a
 * choice or a word it must be one of the listed values. */
static const Expression *parse_diagonal(Parser *parser, const Step *step) {
    if (step->kind == STEP_NUMBER)
        return parse_value(parser, step->decimals);
    Place place = parser->token.place;
    const char *word = parser_literal(parser);
    for (int i = 0; i < step->word_count; i++)
        if (strcmp(step->words[i], word) == 0)
            return expression_number(parser->spec, i);
    const char *found = step->alphabet && !word[1] ? strchr(step->alphabet, word[0]) : NULL;
    if (!found)
        parser_fail(parser, place, "'%.40s' is not one of this item's values", word);
    return expression_number(parser->spec, found - step->alphabet);
}

static unsigned possible_rules(const Step *step, int names) {
    unsigned of_numbers = step->kind == STEP_NUMBER && !step->decimals ? ~0U : 0;
    if (step->rules & RULE_GRAPH)
        return RULE_DIRECTED | RULE_DISTINCT | RULE_SIMPLE | RULE_CONNECTED | RULE_ACYCLIC |
               RULE_FROM | RULE_SORTED;
    if (step->rules & RULE_TREE || step->extra_count)
        return step->length ? 0 : RULE_SORTED;
    if (step->rows)
        return RULE_DISTINCT | RULE_SYMMETRIC | RULE_DIAGONAL;
    unsigned structures = 0;
    if (!step->rules && step->length)
        structures = RULE_TREE;
    else if (!step->rules && names == 2)
        structures = RULE_TREE | RULE_GRAPH;
    return (step->length || names > 1 ? RULE_DISTINCT | RULE_SORTED : 0) |
           (structures & of_numbers);
}

static const char *where_it_belongs(unsigned rule) {
    if (rule & (RULE_DISTINCT | RULE_SORTED))
        return "an array, or several names";
    if (rule & (RULE_SYMMETRIC | RULE_DIAGONAL))
        return "a table, as in m[n][n]";
    if (rule == RULE_TREE)
        return "two whole numbers, or an array of parents";
    if (rule == RULE_GRAPH)
        return "two whole numbers, as in u v in 1..n graph";
    return "'graph', and comes after it";
}

static void parse_across(Parser *parser, Step *step) {
    static const struct {
        const char *word, *within;
        unsigned rule;
    } words[] = {{"unique", "distinct", ACROSS_UNIQUE},
                 {"rising", "sorted", ACROSS_RISING},
                 {"falling", "descending", ACROSS_FALLING}};
    for (Place place; place = parser->token.place, true;) {
        size_t i = 0;
        while (i < COUNT_OF(words) && !parser_accept(parser, words[i].word))
            i++;
        if (i == COUNT_OF(words))
            return;
        if (!parser->repeat)
            parser_fail(parser, place,
                        "'%s' compares the rounds of a repeat; within an item, write '%s'",
                        words[i].word, words[i].within);
        if (words[i].rule & ACROSS_ORDERED && (step->kind != STEP_NUMBER || step->length))
            parser_fail(parser, place, "'%s' goes with single numbers in a range", words[i].word);
        if (((step->across |= words[i].rule) & ACROSS_ORDERED) == ACROSS_ORDERED)
            parser_fail(parser, place, "it cannot be both rising and falling");
    }
}

static void parse_rules(Parser *parser, Step *step, int names) {
    for (size_t i = 0; i < COUNT_OF(rule_words);) {
        parse_across(parser, step);
        Place place = parser->token.place;
        unsigned rule = rule_words[i].rule;
        if (!parser_accept(parser, rule_words[i++].word))
            continue;
        if (!(possible_rules(step, names) & rule) ||
            (rule & RULE_DESCENDING && step->rules & (RULE_TREE | RULE_GRAPH)))
            parser_fail(parser, place, "'%s' does not apply here: it goes with %s",
                        rule_words[i - 1].word, where_it_belongs(rule));
        step->rules |= rule;
        if (rule == RULE_DIAGONAL)
            step->special = parse_diagonal(parser, step);
        if (rule == RULE_FROM)
            step->special = parse_value(parser, 0);
        i = 0;
    }
}

static void link_edge(Parser *parser, Block *block, Step *from, Step *to) {
    Step *repeat = parser->repeat;
    if (!repeat)
        parser_fail(parser, from->place, "an edge must stand in a repeat");
    const Expression *fixed[] = {from->low, from->high, from->special};
    for (size_t i = 0; i < COUNT_OF(fixed); i++) {
        const Step *latest = expression_latest(fixed[i]);
        if (latest && latest->id >= repeat->id)
            parser_fail(parser, fixed[i]->place, "the vertices must be known before the repeat");
    }
    if (from->block != repeat->blocks && from->rules & (RULE_TREE | RULE_CONNECTED | RULE_FROM))
        parser_fail(parser, from->place,
                    "edges inside 'either' cannot be sure to join every vertex");
    from->edge_from = to->edge_from = from;
    from->edge_to = to->edge_to = to;
    if (!(from->rules & RULE_SORTED))
        return;
    Spec *spec = parser->spec;
    from->rules = to->rules = from->rules & ~(unsigned)RULE_SORTED;
    add_step(parser, block, STEP_REQUIRE, from->place)->special =
        expression_join(spec, OP_AT_MOST, expression_name(spec, from), expression_name(spec, to));
    spec->has_requirements = true;
}

/* Turns the rules of an item such as `x y z in 1..n sorted` into a condition between its single
 * values. */
static void relate(Parser *parser, Block *block, Step *const *group, int names, unsigned rules) {
    Spec *spec = parser->spec;
    if (group[0]->kind == STEP_CHOICE && !group[0]->numbers && rules & RULE_SORTED)
        parser_fail(parser, group[0]->place, "only numbers can be sorted");
    const Expression *all = NULL;
    bool descends = rules & RULE_DESCENDING;
    for (int second = 1; second < names; second++) {
        for (int first = rules & RULE_SORTED ? second - 1 : 0; first < second; first++) {
            Operator op = OP_UNEQUAL;
            if (rules & RULE_SORTED)
                op = rules & RULE_DISTINCT ? OP_LESS : OP_AT_MOST;
            const Expression *test =
                expression_join(spec, op, expression_name(spec, group[descends ? second : first]),
                                expression_name(spec, group[descends ? first : second]));
            all = all ? expression_join(spec, OP_AND, all, test) : test;
        }
    }
    for (int i = 0; i < names; i++)
        group[i]->rules = 0;
    group[0]->opens_sorted = rules & RULE_SORTED && !descends;
    for (int i = 1; i < names; i++)
        group[i]->follows_sorted = rules & RULE_SORTED && !descends;
    Step *requirement = add_step(parser, block, STEP_REQUIRE, group[0]->place);
    requirement->special = all;
}

static int parse_names(Parser *parser, Token *names) {
    int count = 0;
    while (parser->token.kind == TOKEN_NAME && !token_is(parser->token, "in") &&
           !token_is(parser->token, "of")) {
        Token name = parser->token;
        if (count == MOST_NAMES)
            parser_fail(parser, name.place, "an item may have up to %d names", MOST_NAMES);
        Token next = parser_peek(parser);
        if (count > 0 && next.kind != TOKEN_NAME && !token_is(next, "["))
            break; /* a misspelt 'in', most likely */
        if (token_is(name, "index"))
            parser_fail(parser, name.place,
                        "'index' has a meaning of its own; choose another name");
        names[count++] = parser_take(parser);
    }
    if (count == 0)
        parser_expected(parser, "an item, such as n in 1..100", NULL);
    return count;
}

void declare(Parser *parser, Step *step, Token name) {
    const Step *known = find_visible(parser, name);
    if (known && known->block == step->block)
        parser_fail(parser, name.place, "'%.40s' is defined already, on line %ld", known->name,
                    known->place.line);
    step->name = parser_copy(parser, name.start, name.end);
    parser->visible[parser->visible_count++] = step;
}

static void parse_dimensions(Parser *parser, Block *block, const Expression **rows,
                             const Expression **length) {
    while (!*rows && parser_accept(parser, "[")) {
        *rows = *length;
        *length = parse_count(parser, block);
        parser_expect(parser, "]");
    }
}

static void check_ranged_length(Parser *parser, const Step *step) {
    const Block *block = step->block;
    const Step *before = block && block->count > 1 ? block->steps[block->count - 2] : NULL;
    if (before && before->hidden && (step->kind != STEP_WORD || step->rows))
        parser_fail(parser, before->place,
                    "only a single word's length can be a range; here, write repeat A..B");
}

/* On an array of numbers or choices, `where` applies to each element. On any other item it acts as
 * a `require`. */
static void parse_where(Parser *parser, Block *block, Step *item) {
    bool of_elements = item->length && item->kind != STEP_WORD;
    Step *outer = parser->indexed;
    Step *step = add_step(parser, of_elements ? NULL : block,
                          of_elements ? STEP_ELEMENT : STEP_REQUIRE, item->place);
    if (of_elements) {
        item->element = step;
        step->decimals = item->decimals;
        step->numbers = item->numbers;
        parser->filtered = parser->indexed = item;
    }
    parser->requirement = of_elements ? NULL : step;
    step->special = parse_condition(parser);
    parser->requirement = parser->filtered = NULL;
    parser->indexed = outer;
}

/* An array of words or of long numbers is stored as a repeat whose rounds share one line. */
static Step *open_array(Parser *parser, Block *block, const Expression *length, Place place) {
    Step *array = add_step(parser, block, STEP_REPEAT, place);
    array->length = length;
    array->blocks = arena_allocate(&parser->spec->arena, 1, sizeof(Block));
    array->block_count = 1;
    return parser->repeat = array;
}

static Step *parse_words(Parser *parser, Block *block, Token name, const Expression *count) {
    Step *array = open_array(parser, block, count, name.place);
    parser_expect(parser, "[");
    const Expression *length = parse_count(parser, array->blocks);
    parser_expect(parser, "]");
    parser_expect(parser, "of");
    Step *word = add_step(parser, array->blocks, STEP_WORD, name.place);
    word->length = length;
    parse_word(parser, word);
    if (step_has_spaces(word))
        parser_fail(parser, name.place, "words on one line cannot hold spaces");
    array->rules = parser_accept(parser, "distinct") ? RULE_DISTINCT : 0;
    parser->repeat = array->repeat;
    declare(parser, array, name);
    word->name = array->name;
    word->source = array->source = parser_copy(parser, name.start, parser->taken_end);
    return array;
}

static Step *add_long_numbers(Parser *parser, Block *block, const Token *names, int count,
                              const Expression *length, const char *const ends[2]) {
    Step *last = NULL;
    const char *source = parser_copy(parser, names[0].start, parser->taken_end);
    for (int i = 0; i < count; i++) {
        Step *array = length ? open_array(parser, block, length, names[i].place) : NULL;
        Step *number = add_long_number(parser, array ? array->blocks : block, ends, names[i].place);
        parser->repeat = array ? array->repeat : parser->repeat;
        declare(parser, last = array ? array : number, names[i]);
        number->name = last->name;
        number->source = last->source = source;
    }
    if (count == 1 && !length) {
        parse_across(parser, last);
        last->item_start = last->item_end = last;
    }
    return last;
}

static Step *parse_values(Parser *parser, Block *block) {
    Token names[MOST_NAMES];
    int count = parse_names(parser, names);
    const Expression *rows = NULL, *length = NULL;
    if (count == 1)
        parse_dimensions(parser, block, &rows, &length);
    const char *ends[2];
    bool is_plain_row = !rows && !(length && length->step && length->step->hidden);
    if (is_plain_row && length && parser_accept(parser, "words"))
        return parse_words(parser, block, names[0], length);
    if (is_plain_row && parse_long_range(parser, ends))
        return add_long_numbers(parser, block, names, count, length, ends);
    Step *first = add_step(parser, block, STEP_NUMBER, names[0].place), *outer = parser->indexed;
    first->rows = rows;
    first->length = length;
    parser->indexed = length ? first : outer;
    if (length && parser_accept(parser, "of")) {
        parser->indexed = outer;
        parse_word(parser, first);
    } else if (token_is(parser->token, "of")) {
        parser_fail(parser, parser->token.place, "a word needs its length, as in s[1..100] of");
    } else if (!parser_accept(parser, "in")) {
        for (const char *const *word = (const char *const[]){"repeat", "require", "either", NULL};
             *word; word++)
            if (token_resembles(names[0], *word, strlen(*word)))
                parser_fail(parser, names[0].place, "unknown word '%s'; did you mean '%s'?",
                            parser_copy(parser, names[0].start, names[0].end), *word);
        parser_expected(parser, length ? "'in' or 'of'" : "'in'", "in of");
    } else if (parser_accept(parser, "{")) {
        parse_choices(parser, first);
    } else {
        parse_range(parser, first);
    }
    parser->indexed = outer;
    check_ranged_length(parser, first);
    parse_rules(parser, first, count);
    if (step_lists_parents(first) &&
        (expression_indexes(first->low, first) || expression_indexes(first->high, first)))
        parser_fail(parser, first->place, "parents in 1..index form a tree already; drop 'tree'");

    Step *group[MOST_NAMES] = {first};
    for (int i = 1; i < count; i++) {
        group[i] = add_step(parser, block, first->kind, names[i].place);
        int id = group[i]->id;
        *group[i] = *first;
        group[i]->id = id;
        group[i]->across = 0;
    }
    if (count == 2 && first->rules & (RULE_TREE | RULE_GRAPH))
        link_edge(parser, block, first, group[1]);
    else if (count > 1 && first->rules)
        relate(parser, block, group, count, first->rules);
    for (int i = 0; i < count; i++)
        declare(parser, group[i], names[i]);
    if (parser_accept(parser, "where"))
        parse_where(parser, block, first);
    const Expression *rule = first->element ? first->element->special : NULL;
    if (first->rules & RULE_DESCENDING &&
        (expression_indexes(first->low, first) || expression_indexes(first->high, first) ||
         expression_indexes(rule, first) || expression_takes_from(rule, first)))
        parser_fail(parser, first->place, "'descending' does not go with a rule on the position");
    parse_across(parser, first);
    for (int i = 0; first->across && i < count; i++) {
        group[i]->item_start = first;
        group[i]->item_end = group[count - 1];
    }
    const char *source = parser_copy(parser, names[0].start, parser->taken_end);
    for (int id = first->id; id < parser->spec->step_count; id++)
        parser->spec->steps[id]->source = source;
    return group[count - 1];
}

/* Quoted text becomes one step for each of its words, since an input is read token by token. */
static Step *parse_text(Parser *parser, Block *block) {
    Token token = parser->token;
    char *text = parser_string(parser), *rest;
    Step *step = NULL;
    for (char *word = strtok_r(text, " ", &rest); word; word = strtok_r(NULL, " ", &rest)) {
        step = add_step(parser, block, STEP_TEXT, token.place);
        step->source = parser_copy(parser, token.start, token.end);
        SPEC_APPEND(parser->spec, step->words, step->word_count, word);
    }
    return step;
}

void parse_items(Parser *parser, Block *block) {
    Step *last;
    int items = 0;
    do {
        last = (parser->token.kind == TOKEN_STRING ? parse_text : parse_values)(parser, block);
        if (last->rows && (items > 0 || token_is(parser->token, ",")))
            parser_fail(parser, last->place, "a table takes several lines, so it must stand alone");
        if (step_has_spaces(last) && token_is(parser->token, ","))
            parser_fail(parser, last->place,
                        "text with spaces is the rest of its line, so it must come last");
        parser->spec->has_sentences |= step_has_spaces(last) && !last->rows;
        last->starts_line = items++ == 0;
    } while (parser_accept(parser, ","));
    if (parser->token.kind != TOKEN_END)
        parser_expected(parser, "a comma or the end of the line", AFTER_AN_ITEM);
    last->ends_line = !last->rows;
}
