/* Finding tests that are stored as files. An input is NAME.in, with its answer in NAME.ans or
 * NAME.out. Some tools mark inputs and answers with a word in the name instead, as in in1.txt with
 * ans1.txt, or a_input0.txt with a_output0.txt. */
#pragma once

#include "bench/system/words.h"

/* Adds to `paths` the input files in this folder and in its subfolders. `others` gets the files
 * that are neither an input nor the answer to one. */
void find_inputs(Words *paths, const char *folder, Words *others);

/* Warns that the files which find_inputs put in `others` are not run, and empties the list. */
void note_files_not_run(Words *others);

/* The text of the answer that goes with an input, or NULL. */
char *answer_beside(const char *input_path);

/* Programs are sent an input's tidy form, and not the file as it was given. If the two break their
 * lines in different places, this returns a warning for the caller to free. Otherwise it returns
 * NULL. */
char *warning_of_line_breaks(const char *path, const char *given, const char *tidy);
