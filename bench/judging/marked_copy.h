/* Times only the part of a program between the comments joust:start and joust:stop, which are
 * called marks.
 *
 * joust builds a copy of the program in which each mark is a call into scripts/runtime. Every such
 * call rewrites the file joust.marks in the working folder. That file has one line of four numbers:
 * the starts so far, the stops so far, 1 if a mark came out of order, and the total seconds between
 * the marks. A start ends by calling getpgrp, and a stop begins by calling getppid. Those two calls
 * tell valgrind where to count. */
#pragma once

#include "bench/judging/program.h"

/* Returns the copy, built and ready to run; or NULL if the source has no marks, or its language
 * does not support them. Exits with a message if the marks are misplaced. The original program must
 * have been built. */
Program *marked_copy(const Program *program);

/* The seconds between the marks in the copy's latest run, or 0 if that run reached no mark. The run
 * must have ended well. Exits with a message if the marks did not pair up. */
double marked_seconds(const Program *copy);

_Noreturn void refuse_unreached_marks(const Program *copy, const char *input_name);
