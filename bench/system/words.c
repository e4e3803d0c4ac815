#include "bench/system/words.h"

#include "solvers/common/memory.h"
#include "solvers/common/text.h"

#include <string.h>

void words_take(Words *list, char *word) {
    list->words = reallocate(list->words, (size_t)list->count + 2, sizeof *list->words);
    list->words[list->count++] = word;
    list->words[list->count] = NULL;
}

void words_add(Words *list, const char *word) {
    words_take(list, copy_text(word));
}

void words_add_all(Words *list, const Words *more) {
    for (int i = 0; i < more->count; i++)
        words_add(list, more->words[i]);
}

bool words_has(const Words *list, const char *word) {
    for (int i = 0; i < list->count; i++)
        if (strcmp(list->words[i], word) == 0)
            return true;
    return false;
}

void words_clear(Words *list) {
    while (list->count > 0)
        free(list->words[--list->count]);
    free(list->words);
    list->words = NULL;
}

void words_split(Words *list, const char *text) {
    char *copy = copy_text(text ? text : ""), *rest;
    for (char *word = strtok_r(copy, " \t\n", &rest); word; word = strtok_r(NULL, " \t\n", &rest))
        words_add(list, word);
    free(copy);
}

char *words_joined(const Words *list, const char *between) {
    if (list->count == 0)
        return copy_text("");
    Buffer text;
    FILE *out = buffer_open(&text);
    for (int i = 0; i < list->count; i++)
        fprintf(out, "%s%s", i ? between : "", list->words[i]);
    return buffer_close(&text);
}

bool words_split_quoted(Words *list, const char *text) {
    char quote = 0;
    while (text && *(text += strspn(text, " \t\n"))) {
        char *word = copy_text(text), *out = word;
        for (; *text && (quote || !strchr(" \t\n", *text)); text++) {
            bool opens_or_closes = quote ? *text == quote : *text == '"' || *text == '\'';
            if (opens_or_closes)
                quote = (char)(quote ? 0 : *text);
            else if (*text == '\\' && text[1] &&
                     (!quote || (quote == '"' && strchr("\"\\", text[1]))))
                *out++ = *++text;
            else
                *out++ = *text;
        }
        *out = '\0';
        words_take(list, word);
    }
    return quote == 0;
}

/* Moves `*list` past its first item, and returns that item's length. */
static size_t pass_item(const char **list) {
    size_t length = strcspn(*list, ",");
    *list = (*list)[length] ? *list + length + 1 : NULL;
    return length;
}

char *list_next(const char **list) {
    const char *item = *list;
    return item ? lasting(formatted("%.*s", (int)pass_item(list), item)) : NULL;
}

bool list_has(const char *list, const char *name) {
    for (const char *item; (item = list);)
        if (pass_item(&list) == strlen(name) && strncmp(item, name, strlen(name)) == 0)
            return true;
    return false;
}

bool is_among(const char *text, const char *const *words) {
    while (*words && strcmp(*words, text) != 0)
        words++;
    return *words != NULL;
}

bool contains_any(const char *text, const char *const *parts) {
    while (*parts && !strstr(text, *parts))
        parts++;
    return *parts != NULL;
}

char *with_replaced(const char *text, const char *old, const char *new) {
    Buffer copy;
    FILE *out = buffer_open(&copy);
    for (const char *found; (found = strstr(text, old)); text = found + strlen(old))
        fprintf(out, "%.*s%s", (int)(found - text), text, new);
    fputs(text, out);
    return buffer_close(&copy);
}

bool is_in_name(char byte) {
    return is_letter(byte) || is_digit(byte) || byte == '_';
}

size_t name_length(const char *text) {
    size_t length = 0;
    while (is_in_name(text[length]))
        length++;
    return length;
}
