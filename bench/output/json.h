/* Writes all of joust's JSON. `key` is NULL for an element of an array, and for the outermost
 * value. Closing the outermost value also writes a newline. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

typedef struct {
    FILE *out;
    int broken_depth; /* values nested no deeper than this begin a line of their own */
    int depth;
    bool after_value; /* the next value needs a comma before it */
    char closers[8];  /* the closing bracket of each open object or array */
} Json;

void json_object(Json *json, const char *key);
void json_array(Json *json, const char *key);
void json_close(Json *json);

/* A NULL text is written as null. Bytes that are not valid UTF-8 are written as U+FFFD. */
void json_text(Json *json, const char *key, const char *text);
void json_integer(Json *json, const char *key, int64_t value);
void json_number(Json *json, const char *key, double value); /* null unless it is finite */
void json_bool(Json *json, const char *key, bool value);

/* Adds an element to an array, from text that is already JSON. */
void json_written(Json *json, const char *value);
