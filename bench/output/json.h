/* The one part of writing JSON that printf cannot do. */
#pragma once

#include <stdio.h>

/* Writes `"key": "text"`, after `before`. NULL is null, and bytes that are not UTF-8 are U+FFFD. */
void json_text(FILE *out, const char *before, const char *key, const char *text);
