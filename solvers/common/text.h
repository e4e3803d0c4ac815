/* The one reader of input text, for every problem and format.
 *
 * It takes files as people save, type and paste them (docs/formats.md), a block at a time so that
 * the bytes are still in cache when they are parsed. The first failure is kept in `error`, with
 * the file, the line and the case. */
#pragma once

#include "solvers/common/memory.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>
#include <sys/types.h>

/* The most that text_ensure can be asked for. */
enum { TEXT_LOOKAHEAD = 32 << 10 };

typedef struct {
    const char *name;
    const char *at, *end; /* the bytes at hand */
    long line;            /* of `at` */
    long value_line;      /* of the latest value, which is where an error is reported */
    long case_number;     /* 0 outside any case */
    char error[512];

    int descriptor;
    off_t origin;      /* where the file stood when it was opened, or -1 for a pipe */
    char *storage;     /* NULL when the text is in memory */
    const char *first; /* the first byte of the input, while it is still at hand */
    bool drained;
} Text;

void text_open_descriptor(Text *text, int descriptor, const char *name);
void text_open_memory(Text *text, const char *bytes, size_t size, const char *name);
void text_close(Text *text);

/* Starts again. Fails on a pipe that has gone past its first block. */
bool text_rewind(Text *text);

/* Passes a byte-order mark and title lines, and refuses UTF-16. */
bool text_begin(Text *text);

void text_refill(Text *text, size_t wanted);

/* How many bytes are at hand: at least `wanted`, unless the input ends first. */
static inline size_t text_ensure(Text *text, size_t wanted) {
    if ((size_t)(text->end - text->at) < wanted)
        text_refill(text, wanted);
    return (size_t)(text->end - text->at);
}

/* The next byte, or EOF. */
static inline int text_byte(Text *text) {
    return text_ensure(text, 1) ? (unsigned char)*text->at : EOF;
}

/* Passes separators and line ends, then gives the next byte without taking it, or EOF. */
int text_peek(Text *text);

bool text_number(Text *text, const char *what, int64_t least, int64_t most, int64_t *number);

/* These return false, so that a reader can end with them. */
bool text_fail(Text *text, const char *format, ...) PRINTF_LIKE(2);
bool text_fail_expecting(Text *text, const char *what);

static inline bool text_failed(const Text *text) {
    return text->error[0] != '\0';
}

/* 3 if the bytes begin with UTF-8's byte-order mark, which some editors add; otherwise 0. */
size_t byte_order_mark(const char *bytes, size_t size);

static inline const char *past_byte_order_mark(const char *text) {
    return text + byte_order_mark(text, strnlen(text, 3));
}

static inline bool is_digit(int byte) {
    return byte >= '0' && byte <= '9';
}

static inline bool is_letter(int byte) {
    return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z';
}

static inline bool is_plain_separator(int byte) {
    return byte == ' ' || byte == '\t' || byte == ',' || byte == ';';
}
