/* Tests as files. An input is NAME.in, with its answer in NAME.ans or NAME.out. Other tools put the
 * word in the name instead, as in in1.txt with ans1.txt, or a_input0.txt with a_output0.txt. */
#pragma once

#include "bench/system/words.h"

/* Adds the inputs in this folder and in those inside it. `others` gets the files that are neither
 * an input nor the answer to one. */
void find_inputs(Words *paths, const char *folder, Words *others);

/* Names those others in a warning, and empties the list. */
void note_files_not_run(Words *others);

/* The text of the answer that goes with an input, or NULL. */
char *answer_beside(const char *input_path);

/* A warning, for the caller to free, if a file's lines break elsewhere than in its tidy form, which
 * is what programs are sent. Otherwise NULL. */
char *warning_of_line_breaks(const char *path, const char *given, const char *tidy);
