#include "bench/problems/hints.h"

#include "bench/system/files.h"
#include "solvers/common/text.h"

#include <ctype.h>

enum { MOST_HINTS = 200, LONGEST_WORD = 30, MOST_SOURCE = 1 << 20 };

/* Smaller numbers are no use as hints: they are in every program, and in every small input. */
#define LEAST_NUMBER 4

/* Constants are worked out in whole numbers, since a double would round those past 2^53. This value
 * stands for any that does not fit. */
#define TOO_LARGE INT64_MAX

bool has_number(const SpecHints *hints, int64_t value) {
    for (int i = 0; i < hints->number_count; i++)
        if (hints->numbers[i] == value)
            return true;
    return false;
}

static void add_number(SpecHints *hints, int64_t value) {
    if (value >= LEAST_NUMBER && value != TOO_LARGE && hints->number_count < MOST_HINTS &&
        !has_number(hints, value))
        APPEND(hints->numbers, hints->number_count, value);
}

static void add_word(SpecHints *hints, const char *start, size_t length) {
    char *word = formatted("%.*s", (int)length, start);
    if (hints->word_count < MOST_HINTS &&
        !words_has(&(Words){hints->words, hints->word_count}, word))
        APPEND(hints->words, hints->word_count, word);
    else
        free(word);
}

/* Reads a number written like 12, 0x3f, 1e9, 1'000 or 1_000L. */
static int64_t read_literal(const char **at) {
    char plain[64];
    size_t length = 0;
    for (; is_digit(**at) || is_letter(**at) || (**at && strchr("._'", **at) && is_digit((*at)[1]));
         ++*at)
        if (**at != '_' && **at != '\'' && length + 1 < sizeof plain)
            plain[length++] = **at;
    plain[length] = '\0';
    bool is_hexadecimal = plain[0] == '0' && tolower(plain[1]) == 'x';
    if (is_hexadecimal || !strpbrk(plain, ".eE"))
        return strtoll(plain, NULL, is_hexadecimal ? 16 : 10);
    double value = strtod(plain, NULL);
    return value < 9e18 ? (int64_t)value : TOO_LARGE;
}

static int64_t times_power(int64_t value, int64_t base, int64_t exponent) {
    for (int64_t i = 0; i < MIN(exponent, 64); i++)
        if (__builtin_mul_overflow(value, base, &value))
            return TOO_LARGE;
    return value;
}

/* `sign` is the operator's text. */
static int64_t apply(const char *sign, int64_t left, int64_t right) {
    if (left == TOO_LARGE || right == TOO_LARGE)
        return TOO_LARGE;
    if (sign[0] == '<')
        return times_power(left, 2, right);
    if (sign[0] == '*')
        return sign[1] == '*' ? times_power(1, left, right) : times_power(left, right, 1);
    int64_t sum;
    return __builtin_add_overflow(left, sign[0] == '+' ? right : -right, &sum) ? TOO_LARGE : sum;
}

/* Reads a literal, or a constant such as 6 * 10**10, 10**9 + 7 or 1 << 30, and adds it and its
 * parts to the hints. Unless `whole` is true, only the operators ** and << are read. */
static int64_t read_constant(SpecHints *hints, const char **at, bool whole) {
    int64_t value = read_literal(at);
    add_number(hints, value);
    for (;;) {
        const char *sign = *at + strspn(*at, " ");
        bool binds_first = !strncmp(sign, "**", 2) || !strncmp(sign, "<<", 2);
        const char *next = sign + (*sign ? 1 + binds_first : 0);
        next += strspn(next, " ");
        if (!is_digit(*next) || !(binds_first || (whole && strchr("*+-", *sign))))
            return value;
        *at = next;
        int64_t other = binds_first ? read_literal(at) : read_constant(hints, at, false);
        value = apply(sign, value, other);
        add_number(hints, value);
    }
}

int64_t constant_at(const char *text) {
    SpecHints parts = {0};
    int64_t value = read_constant(&parts, &text, true);
    hints_release(&parts);
    return value;
}

char *source_text_of(const Solver *solver) {
    const Program *program = solver ? solver->program : NULL;
    return program && program->absolute ? file_read(program->absolute, MOST_SOURCE, NULL) : NULL;
}

void add_hints_from(SpecHints *hints, const Solver *solver) {
    char *source = source_text_of(solver);
    for (const char *at = source; at && *at;) {
        size_t quoted = 0;
        if (*at == '"' || *at == '\'')
            quoted = strcspn(at + 1, *at == '"' ? "\"\n" : "'\n");
        if (quoted > 0 && at[quoted + 1] == *at) {
            if (quoted <= LONGEST_WORD && strcspn(at + 1, " %\\{") >= quoted)
                add_word(hints, at + 1, quoted);
            at += quoted + 2;
        } else if (is_digit(*at)) {
            read_constant(hints, &at, true);
        } else {
            at += MAX(name_length(at), 1);
        }
    }
    free(source);
}

void hints_release(SpecHints *hints) {
    words_clear(&(Words){hints->words, hints->word_count});
    free(hints->numbers);
}

SpecHints possible_infinities(const Solver *solver, const Solver *reference) {
    /* A smaller number is more likely a count, or the limit on one. */
    const int64_t least = 100000000;
    SpecHints own = {0}, shared = {0}, infinities = {0};
    add_number(&own, INT32_MAX);
    add_number(&own, 0x3f3f3f3f); /* what memset(table, 0x3f, ...) puts into an int */
    add_hints_from(&own, solver);
    add_hints_from(&shared, reference);
    for (int i = 0; i < own.number_count; i++)
        if (own.numbers[i] >= least && !has_number(&shared, own.numbers[i]))
            add_number(&infinities, own.numbers[i]);
    hints_release(&own);
    hints_release(&shared);
    lasting(infinities.numbers);
    return infinities;
}
