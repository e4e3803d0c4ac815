/* Files and folders. A failure ends the program with a message, unless noted otherwise. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

/* At most `most` bytes and a final zero; NULL if it cannot be opened. `size` may be NULL. */
char *file_read(const char *path, size_t most, size_t *size);

/* A fresh file in place of any that was there, and the close that checks every write to it. */
FILE *file_create(const char *path);
void file_close(FILE *file, const char *path);
void file_write(const char *path, const char *text);

/* Whatever happens, the path holds either all of the old content or all of the new. */
void file_replace(const char *path, const char *bytes, size_t size);

bool file_exists(const char *path);
void folder_make(const char *path); /* with its parents */

/* A folder that is removed when this process ends. It is made inside `parent`, or for NULL among
 * the temporary files. The path is absolute. */
const char *scratch_create(const char *parent);
void scratch_remove_all(void);

/* Saves a failing input under a name made from its content, so that no other file is replaced.
 * Returns the path, or NULL after a warning. */
char *save_counterexample(const char *folder, const char *problem, const char *text);
