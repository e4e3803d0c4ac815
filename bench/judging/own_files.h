/* Finds the input and output files of a program that opens them by name. Possible names are taken
 * from the program's text, and trial runs show which file is read and which is written. */
#pragma once

#include "bench/judging/run.h"

/* Finds which of the file names in `text` the program uses. files[0] gets the input file's name and
 * files[1] the output file's, but an entry that is not NULL is left as it is. */
void find_files_among(Program *program, const char *text, size_t size, const char *input,
                      Limits limits, char *files[2]);

/* Does the same with the names in the program's own source, or in the files that its command names.
 * Later runs of the program use the files that were found. */
void program_find_own_files(Program *program, const char *input, Limits limits);
