/* The headers that a build depends on, so that the cache can tell when the build is out of date.
 *
 * The compiler lists the headers that it read. A build also depends on files that it did not find:
 * a new header of the same name may be found first, and `__has_include` asks whether one exists. */
#pragma once

#include "bench/system/words.h"

#include <stdint.h>

/* The folders in which the compiler looks for headers. */
typedef struct {
    Words users, system;
} HeaderFolders;

typedef struct {
    uint64_t hash; /* a hash of everything that the build depends on, as it is now */
    /* False if the hash may not describe what the compiler saw. That happens if a file was changed
     * during the build or cannot be read, if a macro hides what `__has_include` asks for, or if the
     * user has precompiled a header. */
    bool is_reliable;
} HeaderState;

/* Call this just before a build, and give the result to headers_examine afterwards. */
double headers_begin_build(void);

/* `list` is the compiler's list of the files that it read, in the form of a make rule. To check a
 * build that was kept from an earlier run, give 0 for `build_began`. */
HeaderState headers_examine(const char *list, const HeaderFolders *folders, double build_began);

/* The paths of the files that a source includes by `#include "name"` and that lie beside it, and of
 * those that they include in turn. */
Words own_headers_of(const char *source);
