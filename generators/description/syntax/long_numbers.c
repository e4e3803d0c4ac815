#include "generators/description/syntax/long_numbers.h"

#include <inttypes.h>
#include <string.h>

int long_number_compare(const char *a, size_t a_length, const char *b, size_t b_length) {
    int sign = *a == '-' ? -1 : 1;
    if ((*a == '-') != (*b == '-'))
        return sign;
    if (a_length != b_length)
        return a_length < b_length ? -sign : sign;
    int order_of_digits = memcmp(a, b, a_length);
    return sign * order_of_digits;
}

static int compare_to(const char *text, size_t length, const char *bound) {
    return long_number_compare(text, length, bound, strlen(bound));
}

bool long_number_is_in_range(const Step *step, const char *text, size_t length) {
    size_t sign = *text == '-';
    return length > sign && !memchr(text + 1, '-', length - 1) &&
           (text[sign] != '0' || length == 1) && compare_to(text, length, step->long_low) >= 0 &&
           compare_to(text, length, step->long_high) <= 0;
}

void long_number_fit(Lines *lines, const Step *step, size_t start) {
    start += start < lines->size && lines->bytes[start] == ' ';
    char *text = lines->bytes + start;
    size_t length = lines->size - start, sign = length > 1 && *text == '-', nines = 0;
    for (size_t i = sign; i < length; i++) {
        text[i] = (char)(text[i] == '-' ? '9' : text[i]);
        nines += text[i] == '9';
    }
    if (length > 1 && text[sign] == '0')
        text[sign] = '1';
    if (length > 0 && long_number_is_in_range(step, text, length))
        return;
    /* Try dropping the last digit. Otherwise nearly every number of the greatest length would be
     * replaced by the bound itself. */
    if (length > 1 && nines + sign < length && long_number_is_in_range(step, text, length - 1)) {
        lines->size--;
        return;
    }
    bool is_above = length > 0 && compare_to(text, length, step->long_high) > 0;
    lines->size = start - (start > 0 && lines->bytes[start - 1] == ' ');
    lines_put_text(lines, is_above ? step->long_high : step->long_low);
}

static char *times_plus(char *digits, uint32_t factor, int64_t carry) {
    for (size_t i = strlen(digits); i-- > 0;) {
        carry += (int64_t)(digits[i] - '0') * factor;
        int64_t digit = (carry % 10 + 10) % 10;
        digits[i] = (char)('0' + digit);
        carry = (carry - digit) / 10;
    }
    char *whole = formatted("%" PRId64 "%s", carry, digits);
    size_t zeros = MIN(strspn(whole, "0"), strlen(whole) - 1);
    free(digits);
    return memmove(whole, whole + zeros, strlen(whole + zeros) + 1);
}

char *digits_times(char *digits, uint32_t factor) {
    return times_plus(digits, factor, 0);
}

char *digits_plus(char *digits, int64_t amount) {
    return times_plus(digits, 1, amount);
}
