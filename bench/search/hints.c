#include "bench/search/hints.h"

#include "bench/system/files.h"
#include "solvers/common/text.h"

#include <math.h>

enum { MOST_HINTS = 200, LONGEST_WORD = 30, MOST_SOURCE = 1 << 20 };

/* Smaller ones are in every program, and in every small input. */
#define LEAST_NUMBER 4

static void add_number(SpecHints *hints, long double value) {
    if (!(value >= LEAST_NUMBER && value < (long double)INT64_MAX) ||
        hints->number_count == MOST_HINTS)
        return;
    for (int i = 0; i < hints->number_count; i++)
        if (hints->numbers[i] == (int64_t)value)
            return;
    APPEND(hints->numbers, hints->number_count, (int64_t)value);
}

static void add_word(SpecHints *hints, const char *start, size_t length) {
    char *word = formatted("%.*s", (int)length, start);
    if (hints->word_count < MOST_HINTS &&
        !words_has(&(Words){hints->words, hints->word_count}, word))
        APPEND(hints->words, hints->word_count, word);
    else
        free(word);
}

/* As 12, 0x3f, 1e9, 1'000 or 1_000L. */
static long double read_literal(const char **at) {
    char plain[64];
    size_t length = 0;
    for (; is_digit(**at) || is_letter(**at) || (**at && strchr("._'", **at) && is_digit((*at)[1]));
         ++*at)
        if (**at != '_' && **at != '\'' && length + 1 < sizeof plain)
            plain[length++] = **at;
    plain[length] = '\0';
    return strtold(plain, NULL);
}

/* A literal, or a constant such as 6 * 10**10, 10**9 + 7 or 1 << 30. Its parts are hints too. */
static long double read_constant(SpecHints *hints, const char **at, bool whole) {
    long double value = read_literal(at);
    add_number(hints, value);
    for (;;) {
        const char *sign = *at + strspn(*at, " ");
        bool binds_first = !strncmp(sign, "**", 2) || !strncmp(sign, "<<", 2);
        const char *next = sign + (*sign ? 1 + binds_first : 0);
        next += strspn(next, " ");
        if (!is_digit(*next) || !(binds_first || (whole && strchr("*+-", *sign))))
            return value;
        *at = next;
        long double other = binds_first ? read_literal(at) : read_constant(hints, at, false);
        value = *sign == '<'   ? value * powl(2, other)
                : binds_first  ? roundl(powl(value, other))
                : *sign == '*' ? value * other
                : *sign == '+' ? value + other
                               : value - other;
        add_number(hints, value);
    }
}

void add_hints_from(SpecHints *hints, const Solver *solver) {
    const Program *program = solver ? solver->program : NULL;
    char *source =
        program && program->absolute ? file_read(program->absolute, MOST_SOURCE, NULL) : NULL;
    for (const char *at = source; at && *at;) {
        size_t quoted =
            *at == '"' || *at == '\'' ? strcspn(at + 1, *at == '"' ? "\"\n" : "'\n") : 0;
        if (quoted > 0 && at[quoted + 1] == *at) {
            if (quoted <= LONGEST_WORD && strcspn(at + 1, " %\\{") >= quoted)
                add_word(hints, at + 1, quoted);
            at += quoted + 2;
        } else if (is_digit(*at)) {
            read_constant(hints, &at, true);
        } else {
            for (bool is_name = is_letter(*at++);
                 is_name && (is_letter(*at) || is_digit(*at) || *at == '_');)
                at++;
        }
    }
    free(source);
}
