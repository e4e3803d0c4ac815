#include "bench/output/json.h"

#include <inttypes.h>
#include <math.h>

/* The length of a UTF-8 sequence of several bytes that begins with this byte, or 0 if none does. */
static size_t length_from_first_byte(unsigned char first) {
    if (first < 0xc2 || first > 0xf4)
        return 0;
    if (first >= 0xf0)
        return 4;
    return first >= 0xe0 ? 3 : 2;
}

/* The length of the well-formed UTF-8 sequence that starts here, or 0. */
static size_t sequence_length(const unsigned char *bytes) {
    size_t length = length_from_first_byte(bytes[0]);
    unsigned code = bytes[0] & (0x7fU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return 0;
        code = code << 6 | (bytes[i] & 0x3f);
    }
    static const unsigned least[] = {0, 0, 0x80, 0x800, 0x10000};
    return code < least[length] || code > 0x10ffff || (code >= 0xd800 && code < 0xe000) ? 0
                                                                                        : length;
}

static void write_string(FILE *out, const char *text) {
    fputc('"', out);
    for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
        if (*at == '"' || *at == '\\')
            fprintf(out, "\\%c", *at);
        else if (*at == '\n')
            fputs("\\n", out);
        else if (*at < ' ')
            fprintf(out, "\\u%04x", *at);
        else if (*at < 0x80)
            fputc(*at, out);
        else if (sequence_length(at) == 0)
            fputs("\\ufffd", out);
        else
            at += fwrite(at, sequence_length(at), 1, out) * (sequence_length(at) - 1);
    }
    fputc('"', out);
}

static void begin_value(Json *json, const char *key) {
    if (json->depth > 0 && json->depth <= json->broken_depth)
        fprintf(json->out, "%s\n%*s", json->after_value ? "," : "", 2 * json->depth, "");
    else if (json->after_value)
        fputs(", ", json->out);
    if (key) {
        write_string(json->out, key);
        fputs(": ", json->out);
    }
    json->after_value = true;
}

static void open_nested(Json *json, const char *key, const char *brackets) {
    begin_value(json, key);
    fputc(brackets[0], json->out);
    json->closers[json->depth++] = brackets[1];
    json->after_value = false;
}

void json_object(Json *json, const char *key) {
    open_nested(json, key, "{}");
}

void json_array(Json *json, const char *key) {
    open_nested(json, key, "[]");
}

void json_close(Json *json) {
    json->after_value = --json->depth > 0;
    bool last = json->depth == 0;
    fprintf(json->out, "%s%c%s", last && json->broken_depth ? "\n" : "", json->closers[json->depth],
            last ? "\n" : "");
}

void json_text(Json *json, const char *key, const char *text) {
    begin_value(json, key);
    if (text)
        write_string(json->out, text);
    else
        fputs("null", json->out);
}

void json_integer(Json *json, const char *key, int64_t value) {
    begin_value(json, key);
    fprintf(json->out, "%" PRId64, value);
}

void json_number(Json *json, const char *key, double value) {
    begin_value(json, key);
    if (isfinite(value))
        fprintf(json->out, "%.7g", value);
    else
        fputs("null", json->out);
}

void json_bool(Json *json, const char *key, bool value) {
    begin_value(json, key);
    fputs(value ? "true" : "false", json->out);
}

void json_written(Json *json, const char *value) {
    begin_value(json, NULL);
    fputs(value, json->out);
}
