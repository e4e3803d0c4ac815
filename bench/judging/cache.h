/* Keeps compiled programs in the user's cache folder. An entry is looked up by a key, and by the
 * content of every header that the compiler said it read. */
#pragma once

#include "bench/judging/headers.h"

#include <stddef.h>
#include <stdint.h>

/* The path in the cache for this key and file ending. What is put there stays until cache_trim
 * (cache_limit.h) removes it. */
char *cache_path(uint64_t key, const char *ending);

/* Adds the environment variables that make a compiler put its temporary files where joust removes
 * them, even after Ctrl-C. If the user's cache folder cannot be used, Go is also given a temporary
 * build cache. */
void add_cache_environment(Words *environment);

/* The folder of the build with this key, or NULL if the cache has no up-to-date build. */
char *cache_find(uint64_t key, const HeaderFolders *folders);

/* Makes an empty folder to build in. The folder is among the temporary files if the cache cannot be
 * written. */
char *cache_new_folder(void);

/* Moves the folder into the cache if possible, and returns the folder's path afterwards.
 * `build_began` comes from headers_begin_build. */
char *cache_store(uint64_t key, const char *folder, const HeaderFolders *folders,
                  double build_began);

/* Whether builds outlast this run of joust. They do not if the user's cache folder cannot be
 * used. */
bool cache_lasts(void);

/* Stores a file with this name and content in the cache, and returns its path. The same name and
 * content get the same path in every run. */
char *cache_keep_file(const char *name, const char *bytes, size_t size);
