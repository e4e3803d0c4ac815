#include "generators/description/syntax/lines_out.h"

#include <string.h>

static void put_bytes(Lines *lines, const char *bytes, size_t size, bool spaced) {
    if (lines->size + size + 2 > lines->room) {
        lines->room = 2 * lines->room + size + 256;
        lines->bytes = reallocate(lines->bytes, lines->room, 1);
    }
    if (spaced && lines->size > 0 && lines->bytes[lines->size - 1] != '\n')
        lines->bytes[lines->size++] = ' ';
    memcpy(lines->bytes + lines->size, bytes, size);
    lines->size += size;
}

void lines_put_text(Lines *lines, const char *text) {
    put_bytes(lines, text, strlen(text), true);
}

void lines_end(Lines *lines) {
    put_bytes(lines, "\n", 1, false);
}

/* Fills the buffer from its end, and returns where the number starts. */
static char *write_digits(char *end, int64_t value, int decimals) {
    uint64_t rest = value < 0 ? -(uint64_t)value : (uint64_t)value;
    for (int place = 0; rest > 0 || place <= decimals; place++, rest /= 10) {
        if (place == decimals && decimals > 0)
            *--end = '.';
        *--end = (char)('0' + rest % 10);
    }
    if (value < 0)
        *--end = '-';
    return end;
}

Digits digits_of(int64_t value, int decimals) {
    Digits digits = {""};
    char *end = digits.text + sizeof digits.text - 1, *start = write_digits(end, value, decimals);
    memmove(digits.text, start, (size_t)(end - start) + 1);
    return digits;
}

void lines_put(Lines *lines, const Step *step, int64_t value, bool first) {
    if (step->kind == STEP_WORD) {
        put_bytes(lines, step->alphabet + value, 1, first);
    } else if (step->kind == STEP_CHOICE) {
        lines_put_text(lines, step->words[value]);
    } else {
        Digits digits;
        char *end = digits.text + sizeof digits.text;
        char *start = write_digits(end, value, step->decimals);
        put_bytes(lines, start, (size_t)(end - start), true);
    }
}

char *lines_finish(Lines *lines) {
    put_bytes(lines, "", 1, false);
    return lines->bytes;
}
