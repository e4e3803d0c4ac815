#include "bench/output/json.h"

/* The length of the well-formed UTF-8 sequence that starts here, or 0. */
static size_t sequence_length(const unsigned char *bytes) {
    size_t length = bytes[0] > 0xf4    ? 0
                    : bytes[0] >= 0xf0 ? 4
                    : bytes[0] >= 0xe0 ? 3
                    : bytes[0] >= 0xc2 ? 2
                                       : 0;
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

void json_text(FILE *out, const char *before, const char *key, const char *text) {
    fprintf(out, "%s\"%s\": %s", before, key, text ? "\"" : "null");
    if (!text)
        return;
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
