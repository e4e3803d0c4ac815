/* Writes values strictly: single spaces between them, and none at the end of a line. */
#pragma once

#include "generators/description/syntax/syntax.h"

typedef struct {
    char *bytes;
    size_t size, room;
} Lines;

void lines_put_text(Lines *lines, const char *text);
void lines_end(Lines *lines);

/* A value of the step. A word's characters join the one before, unless they are the `first`. */
void lines_put(Lines *lines, const Step *step, int64_t value, bool first);

char *lines_finish(Lines *lines);

typedef struct {
    char text[24];
} Digits;

Digits digits_of(int64_t value, int decimals);
