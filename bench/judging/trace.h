/* A traced run records how often each part of the program's code was reached. It writes that into a
 * file that joust has mapped into its memory.
 *
 * The file begins with counts of one byte each, called slots. For C and C++, a basic block's slot
 * is its address divided by 4. For the other languages the slots are in three parts: one for the
 * lines, one for the branches, and one that marks which lines have code. Java and JavaScript fill
 * only the branches, and only `hunt` traces them. After the slots comes one number of 64 bits, the
 * total of the counts. */
#pragma once

#include "bench/judging/program.h"

enum { TRACE_SLOTS = 1 << 18 };

/* Adds the variables that tell a program's server (server.h) where the file is, and where each part
 * lies in it. The servers, in whatever language, have no numbers of their own for that. */
void trace_add_variables(Words *environment);

/* Each of joust's processes has a trace file of its own. trace_clear prepares it for a run, and the
 * next two functions read what the latest traced run left in it. */
void trace_clear(void);
unsigned char *trace_counts(void);
int64_t trace_steps(void);

/* The source lines that have code but were never reached, as in "7, 12-15". NULL if there are none,
 * or if they cannot be found out. */
char *unreached_lines(const Program *program, const unsigned char *counts);

/* The line number in the text's first mention of the source, such as 7 for "a.c:7"; or 0. */
long line_in_source(const char *text, const char *source);
