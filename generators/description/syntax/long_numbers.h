/* Whole numbers that do not fit in 64 bits. Such a number is stored as a word of digits, whose
 * length is a count. It is therefore made, read and shrunk like any word, and only its range needs
 * special code. */
#pragma once

#include "generators/description/syntax/lines_out.h"

/* Returns a negative number if a < b, zero if a = b, and a positive number if a > b. Neither text
 * may have a plus sign or a leading zero. */
int long_number_compare(const char *a, size_t a_length, const char *b, size_t b_length);

bool long_number_is_in_range(const Step *step, const char *text, size_t length);

/* Turns the characters that were written from `start` on into a number in the step's range. */
void long_number_fit(Lines *lines, const Step *step, size_t start);

/* Arithmetic on a string of decimal digits. Both functions free `digits` and return a new string.
 * The result of digits_plus must not be negative. */
char *digits_times(char *digits, uint32_t factor);
char *digits_plus(char *digits, int64_t amount);
