/* The ways of compiling that build.c shares with checking_builds.c. Each function returns the
 * folder of what it built, or NULL if the compilation failed. */
#pragma once

#include "bench/judging/program.h"

enum { COMPILE_SECONDS = 120 };

/* Builds the program with the flags `more` after its usual ones, unless the cache has that
 * build. */
char *find_or_compile(const Program *program, const Dialect *dialect, const char *more);

/* Builds a program that does nothing, with the compiler of `program` and these flags. `log` gets
 * the compiler's errors. */
char *build_empty_program(const Program *program, Words flags, const char *more, char **log);

/* Builds the file `name` of scripts/runtime with the program's own compiler. */
const char *build_runtime(const Program *program, const char *name);
