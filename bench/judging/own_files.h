/* Programs that open files by name. The names come from their text, and trial runs show which one
 * is read and which written. */
#pragma once

#include "bench/judging/run.h"

/* Finds which of the names in `text` the program uses. Fills those of `files` that are NULL. */
void find_files_among(Program *program, const char *text, size_t size, const char *input,
                      Limits limits, char *files[2]);

/* The same for the names in its own source or command, which it is then run with. */
void program_find_own_files(Program *program, const char *input, Limits limits);
