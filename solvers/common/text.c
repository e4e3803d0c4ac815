#include "solvers/common/text.h"

#include "solvers/common/bits.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <string.h>
#include <unistd.h>

/* Storage is TEXT_LOOKAHEAD bytes for the unread end of one block, then the next block. That
 * keeps every read() aligned, which the kernel's copy needs to run at full speed. */
enum { BLOCK = 128 << 10, CTRL_Z = 0x1a, QUOTED_BYTES = 24 };

static void start_at(Text *text, const char *first) {
    text->first = text->at = first;
    text->line = text->value_line = 1;
    text->case_number = 0;
    text->error[0] = '\0';
}

void text_open_descriptor(Text *text, int descriptor, const char *name) {
    *text = (Text){.name = name,
                   .descriptor = descriptor,
                   .origin = lseek(descriptor, 0, SEEK_CUR),
                   .storage = allocate_aligned(TEXT_LOOKAHEAD + BLOCK, 1)};
    start_at(text, text->end = text->storage + TEXT_LOOKAHEAD);
}

void text_open_memory(Text *text, const char *bytes, size_t size, const char *name) {
    *text = (Text){.name = name, .end = bytes + size, .drained = true};
    start_at(text, bytes);
}

void text_close(Text *text) {
    free_aligned(text->storage);
}

bool text_rewind(Text *text) {
    if (!text->first) {
        if (text->origin < 0 || lseek(text->descriptor, text->origin, SEEK_SET) < 0)
            return false;
        text->first = text->end = text->storage + TEXT_LOOKAHEAD;
        text->drained = false;
    }
    start_at(text, text->first);
    return true;
}

void text_refill(Text *text, size_t wanted) {
    while (!text->drained && (size_t)(text->end - text->at) < wanted) {
        char *block = text->storage + TEXT_LOOKAHEAD;
        if (text->end == block + BLOCK) {
            size_t unread = (size_t)(text->end - text->at);
            text->at = memmove(block - unread, text->at, unread);
            text->end = block;
            text->first = NULL;
        }
        size_t filled = (size_t)(text->end - block);
        ssize_t got = read(text->descriptor, block + filled, BLOCK - filled);
        if (got > 0) {
            text->end += got;
        } else if (got == 0 || errno != EINTR) {
            text->drained = true;
            if (got < 0)
                text_fail(text, "cannot be read: %s", strerror(errno));
        }
    }
}

static bool starts_with(Text *text, const char *bytes) {
    size_t length = strlen(bytes);
    return text_ensure(text, length) >= length && memcmp(text->at, bytes, length) == 0;
}

/* The length of the typographic space that comes next, or 0. */
static size_t wide_space(Text *text) {
    /* No-break (UTF-8, Latin-1), narrow no-break, figure, en, em, thin, ideographic. */
    static const char *const spaces[] = {"\xc2\xa0",     "\xa0",         "\xe2\x80\xaf",
                                         "\xe2\x80\x87", "\xe2\x80\x82", "\xe2\x80\x83",
                                         "\xe2\x80\x89", "\xe3\x80\x80"};
    for (size_t i = 0; i < COUNT_OF(spaces); i++)
        if (starts_with(text, spaces[i]))
            return strlen(spaces[i]);
    return 0;
}

int text_peek(Text *text) {
    long ctrl_z_line = 0;
    for (int byte; (byte = text_byte(text)) != EOF;) {
        size_t length = 1;
        if (byte == '\n') {
            text->line++;
        } else if (byte == '\r') {
            text->line++;
            length += text_ensure(text, 2) >= 2 && text->at[1] == '\n';
        } else if (byte == CTRL_Z) {
            ctrl_z_line = text->line;
        } else if (!is_plain_separator(byte) && byte != '\f' && byte != '\v') {
            length = byte >= 0x80 ? wide_space(text) : 0;
        }
        if (length == 0 && ctrl_z_line) {
            text->value_line = ctrl_z_line;
            text_fail(text, "a Ctrl-Z marks the end of the file, but more text follows it");
            return EOF;
        }
        if (length == 0) {
            text->value_line = text->line;
            return byte;
        }
        text->at += length;
    }
    return EOF;
}

/* The length of the rest of this line if it has no digit, or else 0. */
static size_t title_length(Text *text) {
    for (size_t length = 0; length < TEXT_LOOKAHEAD; length++) {
        if (text_ensure(text, length + 1) == length || text->at[length] == '\n' ||
            text->at[length] == '\r')
            return length;
        if (is_digit(text->at[length]))
            break;
    }
    return 0;
}

size_t byte_order_mark(const char *bytes, size_t size) {
    return size >= 3 && memcmp(bytes, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
}

bool text_begin(Text *text) {
    bool has_zero_byte = text_ensure(text, 2) >= 2 && !text->at[0] != !text->at[1];
    if (has_zero_byte || starts_with(text, "\xff\xfe") || starts_with(text, "\xfe\xff"))
        return text_fail(text, "the file is in UTF-16; save it as UTF-8 or plain text");
    size_t at_hand = text_ensure(text, 3);
    text->at += byte_order_mark(text->at, at_hand);
    for (size_t length; text_peek(text) != EOF && (length = title_length(text)) > 0;)
        text->at += length;
    return !text_failed(text);
}

/* The value of the eight digits at `bytes`, or -1 if they are not all digits. */
static int64_t eight_digits(const char *bytes) {
    uint64_t digits = load_bytes(bytes) ^ UINT64_C(0x3030303030303030);
    if ((digits | (digits + UINT64_C(0x0606060606060606))) & UINT64_C(0xf0f0f0f0f0f0f0f0))
        return -1;
    digits = (digits * 10 + (digits >> 8)) & UINT64_C(0x00ff00ff00ff00ff);
    digits = (digits * 100 + (digits >> 16)) & UINT64_C(0x0000ffff0000ffff);
    return (int64_t)((digits * 10000 + (digits >> 32)) & 0xffffffff);
}

bool text_number(Text *text, const char *what, int64_t least, int64_t most, int64_t *number) {
    enum { MOST_DIGITS = 19 }; /* as many as always fit in 64 bits */
    if (!is_digit(text_peek(text)))
        return text_fail_expecting(text, what);
    while (text_ensure(text, 2) >= 2 && text->at[0] == '0' && is_digit(text->at[1]))
        text->at++;

    size_t at_hand = text_ensure(text, QUOTED_BYTES), length = 0;
    const char *digits = text->at;
    at_hand = MIN(at_hand, QUOTED_BYTES);
    uint64_t value = 0;
    for (int64_t part; length + 8 <= at_hand && (part = eight_digits(digits + length)) >= 0;) {
        value = value * 100000000 + (uint64_t)part;
        length += 8;
    }
    while (length < at_hand && is_digit(digits[length]))
        value = value * 10 + (uint64_t)(digits[length++] - '0');

    if (length < at_hand && digits[length] == '.')
        return text_fail_expecting(text, what);
    if (length > MOST_DIGITS || value > (uint64_t)most)
        return text_fail(text, "%.*s%s is too large for %s: the limit is %" PRId64, (int)length,
                         digits, length == QUOTED_BYTES ? "..." : "", what, most);
    if ((int64_t)value < least)
        return text_fail(text, "%" PRIu64 " is too small for %s: the least is %" PRId64, value,
                         what, least);
    text->at += length;
    *number = (int64_t)value;
    return true;
}

bool text_fail(Text *text, const char *format, ...) {
    if (text_failed(text))
        return false;
    char cause[256], place[32] = "";
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    if (text->case_number)
        snprintf(place, sizeof place, ", case %ld", text->case_number);
    snprintf(text->error, sizeof text->error, "line %ld%s: %s", text->value_line, place, cause);
    return false;
}

bool text_fail_expecting(Text *text, const char *what) {
    if (text_peek(text) == EOF)
        return text_fail(text, "the input is cut short: expected %s", what);
    /* Anything but printable ASCII is escaped, so that the message is one harmless line. */
    char found[4 * QUOTED_BYTES + 1] = "", *out = found;
    size_t at_hand = text_ensure(text, QUOTED_BYTES);
    for (size_t i = 0; i < MIN(at_hand, QUOTED_BYTES); i++) {
        unsigned char byte = (unsigned char)text->at[i];
        if (byte == '\n' || byte == '\r')
            break;
        out += snprintf(out, 5, byte >= ' ' && byte <= '~' ? "%c" : "\\x%02x", byte);
    }
    return text_fail(text, "expected %s, found \"%s\"", what, found);
}
