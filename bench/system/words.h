/* Lists of words: a command, or names with commas between them. */
#pragma once

#include <stdbool.h>

/* It starts as {0}. Once it has a word, `words` ends with NULL. */
typedef struct {
    char **words;
    int count;
} Words;

void words_add(Words *list, const char *word);
void words_take(Words *list, char *word); /* one that it is then to free */
void words_add_all(Words *list, const Words *more);
bool words_has(const Words *list, const char *word);
void words_clear(Words *list);

char *words_joined(const Words *list, const char *between);

/* A copy of the text with `new` in every place where it has `old`, which is not empty. */
char *with_replaced(const char *text, const char *old, const char *new);

/* Adds the words of flags that a user typed, with quotes and backslashes as a shell reads them.
 * False if a quote is not closed. */
bool words_split_quoted(Words *list, const char *text);

/* Adds the words between white space. No shell sees the text, which may be NULL. */
void words_split(Words *list, const char *text);

/* Lists with commas, as in `--family ties,sorted`. A list may be NULL, and then has no items. */

/* A copy of the next item, which lasts until joust ends; or NULL after the last. */
char *list_next(const char **list);
bool list_has(const char *list, const char *name);

/* Whether the text is one of the words, as in IS_ONE_OF(ending, "zip", "kpp"). */
#define IS_ONE_OF(text, ...) is_among(text, (const char *const[]){__VA_ARGS__, NULL})
bool is_among(const char *text, const char *const *words); /* the words end with NULL */
