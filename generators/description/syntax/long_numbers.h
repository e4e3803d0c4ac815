/* Whole numbers past 64 bits. One is held as a word of digits with a length that is a count, so it
 * is made, read and shrunk as words are, and only its range needs code of its own. */
#pragma once

#include "generators/description/syntax/lines_out.h"

/* Below, at or above zero as the first is. Neither has a plus or a leading zero. */
int long_number_compare(const char *a, size_t a_length, const char *b, size_t b_length);

bool long_number_is_in_range(const Step *step, const char *text, size_t length);

/* Turns the characters that were written from `start` on into a number in the step's range. */
void long_number_fit(Lines *lines, const Step *step, size_t start);

/* These take the digits over. The second needs a result that is not negative. */
char *digits_times(char *digits, uint32_t factor);
char *digits_plus(char *digits, int64_t amount);
