/* Reads and writes files and folders. A failure ends joust with a message, unless a comment says
 * otherwise. */
#pragma once

#include "bench/system/words.h"

#include <stddef.h>
#include <stdio.h>

/* Reads at most `most` bytes, and adds a zero byte. Returns NULL if the file cannot be read, or is
 * not a regular file: a program may have left a pipe in its place. `size` may be NULL. */
char *file_read(const char *path, size_t most, size_t *size);

/* Reads a file that the user named, which may be a pipe. A path of NULL or "-" means standard
 * input. */
char *file_read_given(const char *path, size_t *size);

/* The lines of a text file that a person wrote. Any style of line ending is accepted, and a
 * byte-order mark is dropped. */
Words file_lines(const char *path);

/* file_create opens a new file in place of whatever was at the path. file_close checks that every
 * write to the file succeeded. file_write does both, and writes the text. */
FILE *file_create(const char *path);
void file_close(FILE *file, const char *path);
void file_write(const char *path, const char *text);

/* Replaces a file atomically: whatever happens, the path holds either all of the old content or all
 * of the new. A file that was read with file_read_given is refused, so that joust never overwrites
 * its own input. */
void file_replace(const char *path, const char *bytes, size_t size);

bool file_exists(const char *path);
bool is_folder(const char *path);
bool is_same_file(const char *a, const char *b); /* true only for a regular file */

/* These make a folder and any missing parents. On failure, folder_make exits, and folder_try_make
 * returns false with errno set. */
void folder_make(const char *path);
bool folder_try_make(const char *path);

/* The sorted names in a folder, except those that begin with a dot. The list is empty if the folder
 * cannot be read. */
Words folder_list(const char *path);

/* The same list with the hidden names too, but without "." and "..". */
Words folder_list_all(const char *path);

/* For "src/a.cpp", the name is "a.cpp", the ending is "cpp" and the stem is "a". The ending is ""
 * if the name has no dot. */
const char *path_name(const char *path);
const char *path_ending(const char *path);
char *path_stem(const char *path);

/* The absolute path of a command, found as a shell would, or NULL. */
char *find_command(const char *name);
