/* The one writer of JSON. `key` is NULL for an element of an array, and for the outermost value,
 * which ends its line when it is closed. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

typedef struct {
    FILE *out;
    int broken_depth; /* values this deep or less begin a line of their own */
    int depth;
    bool after_value;
    char closers[8];
} Json;

void json_object(Json *json, const char *key);
void json_array(Json *json, const char *key);
void json_close(Json *json);

/* NULL is null, and bytes that are not UTF-8 are U+FFFD. */
void json_text(Json *json, const char *key, const char *text);
void json_integer(Json *json, const char *key, int64_t value);
void json_number(Json *json, const char *key, double value); /* null unless it is finite */
void json_bool(Json *json, const char *key, bool value);

/* An element of an array that is JSON already. */
void json_written(Json *json, const char *value);
