/* What a traced run shows: a sanitizer's finding, and how often each part of the code was reached.
 *
 * A trace is an array of counts. For C and C++ a slot is the address of a basic block, over 4. For
 * Python it has three parts: the lines, the steps from line to line, and which lines have code. */
#pragma once

#include "bench/judging/program.h"

enum { TRACE_SLOTS = 1 << 18, PYTHON_CODE_AT = 2 << 16 };

/* The file that this process's traced runs count in; and its counts, for the caller to clear. */
const char *trace_path(void);
unsigned char *trace_counts(void);

/* The lines of the source that have code and no count, as in "7, 12-15"; or NULL. */
char *unreached_lines(const Program *program, const unsigned char *counts);

/* What a sanitizer's report comes to, with the file and the line; or NULL. */
char *sanitizer_finding(const char *errors, const char *source);
