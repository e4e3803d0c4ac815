/* The part of a program between the comments joust:start and joust:stop.
 *
 * joust builds a copy in which each of those comments is a call into scripts/runtime. At every call
 * the copy rewrites the file joust.marks in its folder, with one line: how many starts and how many
 * stops there have been, 1 if one came out of turn, and the seconds between them so far. A start
 * ends by calling getpgrp and a stop begins with getppid, which tell valgrind where to count. */
#pragma once

#include "bench/judging/program.h"

/* The copy, built and ready to run; or NULL if the source has no marks. Exits with a message if
 * they are misplaced. The program itself must have been built. */
Program *marked_copy(const Program *program);

/* The seconds between the marks in the copy's latest run, which ended well; or 0 if that run
 * reached no mark. Exits with a message if the marks did not pair up. */
double marked_seconds(const Program *copy);

_Noreturn void refuse_unreached_marks(const Program *copy, const char *input_name);
