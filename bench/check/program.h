/* The user's program, made ready to run from a scratch folder. */
#pragma once

#include <stdbool.h>

/* A list of words that ends with NULL. */
typedef struct {
    char **words;
    int count;
} Words;

void words_add(Words *list, const char *word);
void words_clear(Words *list);

typedef struct {
    const char *source;  /* or NULL for a command */
    char *const *typed;  /* the command, as the user gave it */
    Words command;       /* empty if it did not compile */
    Words compiler;      /* the compile command that worked, up to the output's name */
    char *compile_error; /* the first errors */
} Program;

/* Compiles C and C++, and prints the command that does it. */
Program program_from_source(const char *source, const char *cflags, const char *scratch);
Program program_from_command(char *const *command);
void program_release(Program *program);

/* The same source built with AddressSanitizer and UBSan. Empty if that cannot be done. */
Words program_sanitized(const Program *program, const char *scratch);

/* Links what the command names in the current folder into `folder`, so that relative paths work
 * there. `reserved` are the two file names that belong to the judge. */
void program_link_paths(const Program *program, const char *folder, char *const reserved[2]);
