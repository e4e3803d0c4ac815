/* Lists of strings, such as the words of a command; and texts that list names with commas between
 * them. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* An empty list is {0}. Once the list has a word, the array `words` ends with NULL. */
typedef struct {
    char **words;
    int count;
} Words;

void words_add(Words *list, const char *word); /* adds a copy */
void words_take(Words *list, char *word);      /* adds the word itself, which the list will free */
void words_add_all(Words *list, const Words *more);
bool words_has(const Words *list, const char *word);
void words_clear(Words *list);

char *words_joined(const Words *list, const char *between);

/* A copy of the text in which every `old` is replaced by `new`. `old` must not be empty. */
char *with_replaced(const char *text, const char *old, const char *new);

/* Adds the words of flags that a user typed, with quotes and backslashes as a shell reads them.
 * False if a quote is not closed. */
bool words_split_quoted(Words *list, const char *text);

/* Splits the text at white space, and adds the words. Quotes have no special meaning. The text may
 * be NULL. */
void words_split(Words *list, const char *text);

/* Lists with commas, as in `--family ties,sorted`. A list may be NULL, and then has no items. */

/* Returns a copy of the next item, and moves `*list` past it. The copy lasts until joust ends.
 * Returns NULL after the last item. */
char *list_next(const char **list);
bool list_has(const char *list, const char *name);

/* Whether the text is one of the words, as in IS_ONE_OF(ending, "zip", "kpp"). */
#define IS_ONE_OF(text, ...) is_among(text, (const char *const[]){__VA_ARGS__, NULL})
bool is_among(const char *text, const char *const *words); /* the words end with NULL */

/* Whether one of the parts occurs somewhere in the text. The parts end with NULL. */
bool contains_any(const char *text, const char *const *parts);

/* Whether the byte can be part of a name in a program's source, and how many such bytes the text
 * begins with. */
bool is_in_name(char byte);
size_t name_length(const char *text);
