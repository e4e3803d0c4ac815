#include "bench/judging/outputs.h"

#include "solvers/common/text.h"

#include <math.h>
#include <string.h>
#include <strings.h>

static bool is_blank(char byte) {
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

static const char *past_blanks(const char *text) {
    while (is_blank(*text))
        text++;
    return text;
}

int token_length(const char *text) {
    int length = 0;
    while (text[length] && !is_blank(text[length]))
        length++;
    return length;
}

bool has_tokens(const char *text) {
    return text[strspn(text, " \t\r\n")] != '\0';
}

size_t count_tokens(const char *text) {
    size_t count = 0;
    for (text = past_blanks(text); *text; text = past_blanks(text + token_length(text)))
        count++;
    return count;
}

/* Whether the token is a number. "nan" and "inf" count as words. So does a hexadecimal number such
 * as "0x1p3", except under Kattis's rules. */
static bool read_number(const char *token, int length, Leniency leniency, double *number) {
    char *end;
    *number = strtod(token, &end);
    return length > 0 && end == token + length && isfinite(*number) &&
           (leniency.is_to_the_letter || strspn(token, "0123456789+-.eE") >= (size_t)length);
}

static bool same_token(const char *expected, int expected_length, const char *got, int got_length,
                       Leniency leniency) {
    size_t length = (size_t)got_length;
    if (expected_length == got_length &&
        (leniency.ignore_case ? strncasecmp(expected, got, length)
                              : memcmp(expected, got, length)) == 0)
        return true;
    double right, given;
    if (!has_tolerance(leniency) || !read_number(expected, expected_length, leniency, &right) ||
        !read_number(got, got_length, leniency, &given))
        return false;
    /* The slack is for rounding: 0.3 and 0.4 are within 0.1. */
    double slack = leniency.is_to_the_letter ? 0 : 1e-15 * fmax(1, fabs(right));
    return fabs(given - right) <= fmax(leniency.absolute, leniency.relative * fabs(right)) + slack;
}

static bool is_whole_number(const char *token, int length) {
    return strspn(token, "-0123456789") >= (size_t)length;
}

typedef enum { TOKEN_NONE, TOKEN_WHOLE_NUMBER, TOKEN_OTHER_NUMBER, TOKEN_WORD } TokenKind;

static TokenKind kind_of_token(const char *token) {
    int length = token_length(token);
    if (length == 0)
        return TOKEN_NONE;
    if (!read_number(token, length, (Leniency){0}, &(double){0}))
        return TOKEN_WORD;
    return is_whole_number(token, length) ? TOKEN_WHOLE_NUMBER : TOKEN_OTHER_NUMBER;
}

bool have_same_shape(const char *a, const char *b) {
    for (a = past_blanks(a), b = past_blanks(b); *a || *b;
         a = past_blanks(a + token_length(a)), b = past_blanks(b + token_length(b)))
        if (kind_of_token(a) != kind_of_token(b))
            return false;
    return true;
}

/* The numbers are compared by their digits, since they may be too long for any numeric type. */
static bool same_whole_number(const char *a, const char *b) {
    const char *a_digits = a + strspn(a, "-0"), *b_digits = b + strspn(b, "-0");
    int length = token_length(a_digits);
    return length == token_length(b_digits) && memcmp(a_digits, b_digits, (size_t)length) == 0 &&
           (length == 0 || (*a == '-') == (*b == '-'));
}

/* Whether two gaps between tokens match. They must have the same number of line breaks, and the
 * same blanks after the last line break. */
static bool same_spacing(const char *a, const char *a_end, const char *b, const char *b_end) {
    for (const char *a_break, *b_break; true; a = a_break + 1, b = b_break + 1) {
        a_break = memchr(a, '\n', (size_t)(a_end - a));
        b_break = memchr(b, '\n', (size_t)(b_end - b));
        if (!a_break || !b_break)
            return !a_break && !b_break && a_end - a == b_end - b &&
                   !memcmp(a, b, (size_t)(a_end - a));
    }
}

Comparison compare_outputs(const char *expected, const char *got, Leniency leniency) {
    for (Comparison at = {.expected = expected, .got = got};; at.tokens_matched++) {
        at.expected = past_blanks(expected);
        at.got = past_blanks(got);
        int expected_length = token_length(at.expected), got_length = token_length(at.got);
        at.same = same_token(at.expected, expected_length, at.got, got_length, leniency);
        at.differs_in_spacing =
            at.same && leniency.exact &&
            (leniency.is_to_the_letter
                 ? at.expected - expected != at.got - got ||
                       memcmp(expected, got, (size_t)(at.got - got)) != 0
                 : expected_length > 0 && !same_spacing(expected, at.expected, got, at.got));
        at.same &= !at.differs_in_spacing;
        if (!at.same || expected_length == 0)
            return at;
        at.excused_whole_number |=
            has_tolerance(leniency) && is_whole_number(at.expected, expected_length) &&
            is_whole_number(at.got, got_length) && !same_whole_number(at.expected, at.got);
        expected = at.expected + expected_length;
        got = at.got + got_length;
    }
}

const char *past_tokens(const char *text, size_t count) {
    for (text = past_blanks(text); count > 0 && *text; count--)
        text = past_blanks(text + token_length(text));
    return text;
}

char *with_case_number(const char *alone, int number, const char *in_file) {
    int before = (int)strcspn(alone, "0123456789\n");
    int digits = (int)strspn(alone + before, "0123456789");
    const char *after = alone + before + digits;
    if (digits == 0 || strtol(alone + before, NULL, 10) != 1)
        return copy_text(alone);
    bool is_usual_label =
        (is_letter(*alone) || *alone == '#') &&
        (alone[before - 1] == '#' || *after == ':' || (*after == '.' && !is_digit(after[1])));
    /* Any other 1 may as well be a part of the answer, so the file's output has to confirm it. */
    bool is_confirmed = has_tokens(after) && strncmp(alone, in_file, (size_t)before) == 0 &&
                        strtol(in_file + before, NULL, 10) == number;
    return is_usual_label || is_confirmed
               ? formatted("%.*s%0*d%s", before, alone, digits, number, after)
               : copy_text(alone);
}

bool find_extreme_numbers(const char *text, double *least, double *greatest) {
    *least = INFINITY;
    *greatest = -INFINITY;
    for (const char *at = text; *at; at += MAX(token_length(at), 1)) {
        char *end;
        double number = strtod(at, &end);
        if (token_length(at) > 0 && end == at + token_length(at) && isfinite(number)) {
            *least = MIN(*least, number);
            *greatest = MAX(*greatest, number);
        }
    }
    return *least <= *greatest;
}

const char *first_negative_number(const char *text) {
    for (const char *at = text; (at = strchr(at, '-')); at++) {
        double number;
        if ((at == text || is_blank(at[-1])) &&
            read_number(at, token_length(at), (Leniency){0}, &number) && number < -1)
            return at;
    }
    return NULL;
}

int64_t greatest_whole_number(const char *text) {
    int64_t greatest = 0;
    for (const char *at = past_blanks(text); *at; at = past_blanks(at)) {
        int64_t number = 0;
        bool is_whole = true;
        for (; *at && !is_blank(*at); at++) {
            is_whole &= is_digit(*at);
            if (is_whole && (__builtin_mul_overflow(number, 10, &number) ||
                             __builtin_add_overflow(number, *at - '0', &number)))
                number = INT64_MAX;
        }
        greatest = is_whole ? MAX(greatest, number) : greatest;
    }
    return greatest;
}
