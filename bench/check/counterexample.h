#pragma once

/* Saves a failing input under a name made from its content, so that no other file is replaced. If
 * `folder`, or for NULL the current one, cannot be written, it says why and tries the temporary
 * files. Returns the path, or NULL. */
char *counterexample_save(const char *folder, const char *name, const char *input);
