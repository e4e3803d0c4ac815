/* What build.c shares with checking_builds.c. Each function gives the folder of what it built, or
 * NULL if that does not compile. */
#pragma once

#include "bench/judging/program.h"

enum { COMPILE_SECONDS = 120 };

/* The program, with `more` flags after its usual ones. */
char *find_or_compile(const Program *program, const Dialect *dialect, const char *more);

/* A program that does nothing, with these flags. `log` gets the compiler's errors. */
char *build_empty_program(const Program *program, Words flags, const char *more, char **log);

/* A part of scripts/runtime, with the program's own compiler. */
const char *build_runtime(const Program *program, const char *name);
