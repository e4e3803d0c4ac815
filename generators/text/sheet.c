#include "generators/text/sheet.h"

#include "solvers/common/text.h"

#include <inttypes.h>
#include <string.h>

static int count_of(const char *text, size_t length, char wanted) {
    int count = 0;
    for (size_t i = 0; i < length; i++)
        count += text[i] == wanted;
    return count;
}

/* Words are split at every space, so that joining them gives the same text back. */
Sheet sheet_open(const char *input) {
    Sheet sheet = {0};
    sheet.lines = arena_allocate(&sheet.arena, (size_t)count_of(input, strlen(input), '\n') + 1,
                                 sizeof(Line));
    for (const char *at = input; *at; at += *at == '\n') {
        size_t length = strcspn(at, "\n");
        Line *line = &sheet.lines[sheet.count++];
        line->count = count_of(at, length, ' ') + 1;
        line->words = arena_allocate(&sheet.arena, (size_t)line->count, sizeof(Word));
        for (int i = 0; i < line->count; i++) {
            line->words[i] = (Word){at, (int)strcspn(at, " \n")};
            at += line->words[i].length + (i + 1 < line->count);
        }
    }
    return sheet;
}

char *sheet_close(Sheet *sheet, bool is_wanted) {
    Buffer text;
    FILE *out = is_wanted ? buffer_open(&text) : NULL;
    for (const Line *line = sheet->lines; out && line < sheet->lines + sheet->count; line++) {
        for (int i = 0; i < line->count; i++) {
            fputs(i ? " " : "", out);
            fwrite(line->words[i].text, 1, (size_t)line->words[i].length, out);
        }
        fputc('\n', out);
    }
    arena_release(&sheet->arena);
    return out ? buffer_close(&text) : NULL;
}

/* Only below 2e18, so that there is room to double it. */
bool word_is_number(Word word, int64_t *number) {
    int sign = word.length > 1 && *word.text == '-';
    int64_t value = 0;
    if (word.length == 0 || word.length > 19 + sign ||
        (word.length == 19 + sign && word.text[sign] > '1') ||
        (word.text[sign] == '0' && word.length > 1))
        return false;
    for (int i = sign; i < word.length; i++) {
        if (!is_digit(word.text[i]))
            return false;
        value = 10 * value + (word.text[i] - '0');
    }
    *number = sign ? -value : value;
    return true;
}

void word_set_number(Sheet *sheet, Word *word, int64_t number) {
    enum { ROOM = 24 };
    char *text = arena_allocate(&sheet->arena, ROOM, 1);
    *word = (Word){text, snprintf(text, ROOM, "%" PRId64, number)};
}

char *word_unshare(Sheet *sheet, Word *word) {
    char *text = arena_allocate(&sheet->arena, (size_t)word->length + 1, 1);
    word->text = memcpy(text, word->text, (size_t)word->length);
    return text;
}

/* NULL if the stretch does not fit. */
static void *resized(Sheet *sheet, const void *items, int *count, size_t size, Stretch stretch) {
    int end = stretch.first + stretch.count;
    if (stretch.first < 0 || stretch.count < 1 || end > *count)
        return NULL;
    int kept = stretch.is_doubled ? end : stretch.first,
        rest = stretch.is_doubled ? stretch.first : end;
    char *copy = arena_allocate(&sheet->arena, (size_t)(kept + *count - rest) + 1, size);
    memcpy(copy, items, (size_t)kept * size);
    memcpy(copy + (size_t)kept * size, (const char *)items + (size_t)rest * size,
           (size_t)(*count - rest) * size);
    *count += kept - rest;
    return copy;
}

bool resize_word(Sheet *sheet, Word *word, Stretch stretch) {
    const char *text = resized(sheet, word->text, &word->length, 1, stretch);
    word->text = text ? text : word->text;
    return text;
}

bool resize_line(Sheet *sheet, Line *line, Stretch stretch) {
    Word *words = resized(sheet, line->words, &line->count, sizeof(Word), stretch);
    line->words = words ? words : line->words;
    return words;
}

bool resize_sheet(Sheet *sheet, Stretch stretch) {
    Line *lines = resized(sheet, sheet->lines, &sheet->count, sizeof(Line), stretch);
    for (int i = 0; lines && stretch.is_doubled && i < stretch.count;
         i++) { /* each gets its own words */
        Line *line = &lines[stretch.first + i];
        size_t size = (size_t)line->count * sizeof(Word);
        line->words = memcpy(arena_allocate(&sheet->arena, size + 1, 1), line->words, size);
    }
    sheet->lines = lines ? lines : sheet->lines;
    return lines;
}
