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

/* Copies the next item of a list with commas, and moves on. Returns false at the end. */
typedef char ListItem[256];
bool list_next(const char **list, ListItem item);
bool list_has(const char *list, const char *name);
