/* What a traced run shows: how often each part of the code was reached, and the numbers
 * that were compared.
 *
 * A trace is an array of counts. For C and C++ a slot is the address of a basic block, over 4. For
 * the others it has three parts: the lines, the branches, and which lines have code. Java and
 * JavaScript fill only the branches and the steps, and only `hunt` traces them.
 * After the counts come 64-bit numbers: the steps in all, whether to record operands, and those. */
#pragma once

#include "bench/judging/program.h"

enum { TRACE_SLOTS = 1 << 18, PYTHON_CODE_AT = 2 << 16, TRACE_OPERANDS = 254 };

/* The file that this process's traced runs count in, and what the latest left there. */
const char *trace_path(void);
void trace_clear(bool records_operands);
unsigned char *trace_counts(void);
int64_t trace_steps(void);
const int64_t *trace_operands(void); /* 0 in a free slot */

/* The lines of the source that have code and no count, as in "7, 12-15"; or NULL. */
char *unreached_lines(const Program *program, const unsigned char *counts);

/* The first line of the source that the text names, or 0. */
long line_in_source(const char *text, const char *source);
