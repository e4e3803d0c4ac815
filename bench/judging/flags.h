/* Shares out the flags of --cflags among the languages.
 *
 * One --cflags serves all the programs of a call, such as a class that wrote in C, C++ and Java.
 * A flag that is known to be another compiler's goes only to that compiler, and all other flags go
 * only to the compilers for C and C++. */
#pragma once

#include "bench/judging/languages.h"

/* Those of the flags that are for this language. `typed` is split as a shell would; it may be NULL.
 */
Words flags_for(const Language *language, const char *typed);

/* Whether any flag fits one of the patterns, which are those of a shell with spaces between. */
bool flags_have(const Words *flags, const char *patterns);

/* The class path that Java's flags name, or "". Each entry is absolute and begins with a colon. */
char *class_path_in(const Words *flags);
