/* Saves a failing input in a file for the user. */
#pragma once

/* Saves the input in `folder`, or in the current folder if that is NULL. The file's name
 * includes a hash of the input, so that no other file is replaced. If the folder cannot be
 * written, this says why and tries the temporary folder. Returns the path, or NULL. */
char *counterexample_save(const char *folder, const char *name, const char *input);

/* The same for an input that only gives a warning, whose file is not called a counterexample. */
char *warning_input_save(const char *folder, const char *name, const char *input);
