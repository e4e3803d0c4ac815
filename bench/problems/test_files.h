/* Tests as files: NAME.in, with its answer in NAME.ans or NAME.out. */
#pragma once

#include "bench/system/words.h"

/* Adds the inputs in this folder and in those inside it. */
void find_inputs(Words *paths, const char *folder);

/* The text of the answer that goes with an input, or NULL. */
char *answer_beside(const char *input_path);

/* Warns if a file's lines break elsewhere than in its tidy form, which is what programs are sent.
 */
void compare_line_breaks(const char *path, const char *given, const char *tidy);
