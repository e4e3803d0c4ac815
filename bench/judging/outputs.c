#include "bench/judging/outputs.h"

#include <math.h>
#include <stdlib.h>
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

size_t count_tokens(const char *text) {
    size_t count = 0;
    for (text = past_blanks(text); *text; text = past_blanks(text + token_length(text)))
        count++;
    return count;
}

/* In decimal: "nan", "inf" and "0x1p3" are words. */
static bool read_number(const char *token, int length, double *number) {
    char *end;
    *number = strtod(token, &end);
    return end == token + length && isfinite(*number) &&
           strspn(token, "0123456789+-.eE") >= (size_t)length;
}

static bool same_token(const char *expected, int expected_length, const char *got, int got_length,
                       Leniency leniency) {
    size_t length = (size_t)got_length;
    if (expected_length == got_length &&
        (leniency.ignore_case ? strncasecmp(expected, got, length)
                              : memcmp(expected, got, length)) == 0)
        return true;
    double right, given;
    /* The slack is for rounding: 0.3 and 0.4 are within 0.1. */
    return leniency.tolerance > 0 && expected_length > 0 && got_length > 0 &&
           read_number(expected, expected_length, &right) && read_number(got, got_length, &given) &&
           fabs(given - right) <= (leniency.tolerance + 1e-15) * fmax(1, fabs(right));
}

Comparison compare_outputs(const char *expected, const char *got, Leniency leniency) {
    for (Comparison at = {false, 0, expected, got};; at.tokens_matched++) {
        at.expected = past_blanks(at.expected);
        at.got = past_blanks(at.got);
        int expected_length = token_length(at.expected), got_length = token_length(at.got);
        at.same = same_token(at.expected, expected_length, at.got, got_length, leniency);
        if (!at.same || expected_length == 0)
            return at;
        at.expected += expected_length;
        at.got += got_length;
    }
}
