/* Decides which of the flags in --cflags go to which language's compiler.
 *
 * One --cflags serves all the programs of a command, which may be the work of students who wrote in
 * C, C++ and Java. A flag that is known to belong to one language goes only to that language's
 * compiler. All other flags go to the compilers for C and C++. */
#pragma once

#include "bench/judging/languages.h"

/* The flags in `typed` that are for this language. `typed` is split into words as a shell would
 * split it, and may be NULL. */
Words flags_for(const Language *language, const char *typed);

/* Whether any flag matches one of the patterns. These are shell wildcard patterns, separated by
 * spaces. */
bool flags_have(const Words *flags, const char *patterns);

/* The class path that Java's flags name, or "". Each entry is absolute and begins with a colon. */
char *class_path_in(const Words *flags);
