/* Writes values strictly: single spaces between them, and none at the end of a line. */
#pragma once

#include "generators/description/syntax/syntax.h"

typedef struct {
    char *bytes;
    size_t size, room;
} Lines;

void lines_put_text(Lines *lines, const char *text);
void lines_end(Lines *lines);

/* Writes one value of the step. A word is written one character at a time, and only its `first`
 * character gets a space before it. */
void lines_put(Lines *lines, const Step *step, int64_t value, bool first);

/* Ends the text with a zero byte and returns it. The caller frees it. */
char *lines_finish(Lines *lines);

typedef struct {
    char text[24];
} Digits;

/* Formats a value that is stored multiplied by 10^decimals: 1234 with 2 decimals is "12.34". */
Digits digits_of(int64_t value, int decimals);
