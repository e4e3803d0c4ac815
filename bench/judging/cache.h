/* Compiled programs, kept in the user's cache folder. An entry is found by a key, and by the
 * content of every header that the compiler said it read. */
#pragma once

#include "bench/judging/headers.h"

#include <stddef.h>
#include <stdint.h>

/* Where something with this key is kept, until cache_limit.h has it removed. */
char *cache_path(uint64_t key, const char *ending);

/* Adds the settings that keep a compiler's temporary files where joust removes them, even after
 * Ctrl-C. Go also gets a cache of its own where the usual place cannot be written. */
void add_cache_environment(Words *environment);

/* The entry's folder, or NULL. */
char *cache_find(uint64_t key, const HeaderFolders *folders);

/* An empty folder to build in. It is among the temporary files if the cache cannot be written. */
char *cache_new_folder(void);

/* Moves the folder into the cache, if it can, and returns where it is now. `build_began` comes from
 * headers_begin_build. */
char *cache_store(uint64_t key, const char *folder, const HeaderFolders *folders,
                  double build_began);

/* False where there is no place for a cache, so that builds go when joust ends. */
bool cache_lasts(void);

/* The path of a file with this name and content, which is the same from run to run. */
char *cache_keep_file(const char *name, const char *bytes, size_t size);
