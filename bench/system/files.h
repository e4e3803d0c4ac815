/* Files and folders. A failure ends the program with a message, unless noted otherwise. */
#pragma once

#include "bench/system/words.h"

#include <stddef.h>
#include <stdio.h>

/* At most `most` bytes and a final zero. NULL if it cannot be opened, or is not a plain file: a
 * program may have left a pipe in its place. `size` may be NULL. */
char *file_read(const char *path, size_t most, size_t *size);

/* One that the user named, which may be a pipe. NULL or "-" is standard input. */
char *file_read_given(const char *path, size_t *size);

/* The lines of one that a person wrote, whatever their ends, and with no byte-order mark. */
Words file_lines(const char *path);

/* A fresh file in place of whatever was there, and the close that checks every write to it. */
FILE *file_create(const char *path);
void file_close(FILE *file, const char *path);
void file_write(const char *path, const char *text);

/* Whatever happens, the path holds either all of the old content or all of the new. It refuses
 * a file that was read with file_read_given. */
void file_replace(const char *path, const char *bytes, size_t size);

bool file_exists(const char *path);
bool is_folder(const char *path);
bool is_same_file(const char *a, const char *b); /* and a plain one */

/* With its parents. The second returns false, with errno set, where the first would exit. */
void folder_make(const char *path);
bool folder_try_make(const char *path);

/* The names in it that do not begin with a dot, sorted. None if it cannot be read. */
Words folder_list(const char *path);

/* What follows the last slash; and of that, what follows the last dot, or "". */
const char *path_name(const char *path);
const char *path_ending(const char *path);
char *path_stem(const char *path);

/* The absolute path of a command, found as a shell would, or NULL. */
char *find_command(const char *name);
