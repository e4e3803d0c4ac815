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
    uint64_t hash; /* of all that the build depends on, as it is now */
    /* False if the hash may not stand for what the compiler saw: a file was changed during the
     * build, or a macro hides the name of the header that `__has_include` asks for. */
    bool is_reliable;
} HeaderState;

/* Call this just before a build, and give the result to headers_examine afterwards. */
double headers_begin_build(void);

/* `list` is the compiler's list, as a rule for make. `build_began` is 0 for a build of an earlier
 * run. */
HeaderState headers_examine(const char *list, const HeaderFolders *folders, double build_began);
