/* Someone's program: a source file in any language, or a command. */
#pragma once

#include "bench/judging/languages.h"
#include "bench/system/coprocess.h"

typedef struct {
    const char *cflags; /* for C and C++, and for any program that was named on the command line */
    const char *python; /* NULL for python3 */
    bool is_named;      /* on the command line: how it is compiled is then shown */
} BuildOptions;

/* It lasts until joust ends. */
typedef struct {
    const char *source; /* or NULL for a command */
    Words typed;        /* the command, as the user gave it */
    const Language *language;
    BuildOptions options;

    /* After program_build. */
    bool is_built;
    char *compile_error; /* the first errors, or NULL */
    const Dialect *dialect;
    char *folder, *main_class, *absolute;
    Words tool;
    char *sanitized_folder; /* after program_build_sanitized */

    /* The files that it was found to use by itself, or NULL (own_files.c). */
    char *own_files[2];

    /* Of the process that last ran it (run.c). */
    pid_t runner;
    char *workspace;
    Coprocess warm;
    bool starts_fresh; /* a warm start has been seen to change what it does */
} Program;

/* Exits if there is no such file, or it is in no known language. Nothing is compiled yet. */
Program *program_from_source(const char *source, BuildOptions options);
Program *program_from_command(char *const *command);

/* If its compiler or interpreter is missing, says what installs it and returns false (build.c). */
bool program_find_tool(Program *program);

/* Tells whether it compiled. Exits if the toolchain  is missing. */
bool program_build(Program *program);

/* With AddressSanitizer and UBSan. False if that cannot be done. */
bool program_build_sanitized(Program *program);

/* The command that runs it within this much memory, which may be 0 for no limit. */
Words program_command(const Program *program, int64_t memory_bytes, bool sanitized);

/* Adds a command's words from the language table, with what they stand for filled in. */
void program_expand(const Program *program, const char *pattern, const char *folder,
                    const char *source, int64_t memory_bytes, Words *command);
