/* Finds the compiler or the interpreter that a language needs, and asks it about itself.
 *
 * Asking shows whether the tool works at all. A Mac without a JDK still has a `javac`, which only
 * prints an error, and no program must be blamed for that. */
#pragma once

#include "bench/judging/languages.h"

#include <stdint.h>

/* A Tool is never freed: it lasts until joust ends. */
typedef struct {
    Words command;        /* the tool, and any options that it always gets */
    uint64_t fingerprint; /* changes when the tool is replaced or updated */
    char *fault;          /* why it cannot be used, as lines to print; NULL if it works */
    char *java;           /* for javac: the `java` that can run the classes that it writes */

    /* These are only for a C or C++ compiler. */
    Words system_folders; /* where it looks for headers when no flag names a folder */
    bool is_clang;
    bool can_link_statically;
} Tool;

/* `command` is the tool's name, which options may follow. Each tool is asked only once. */
const Tool *tool_for(const Language *language, const char *command);

/* The environment in which a tool runs: the same language and encoding for every user, and a
 * folder for temporary files that joust removes. */
void add_tool_environment(Words *environment);
