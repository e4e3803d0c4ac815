/* The headers that a build read, so that the cache can tell when the build is out of date. */
#pragma once

#include "bench/system/words.h"

#include <stdint.h>

uint64_t hash_headers(uint64_t hash, const char *list, const Words *folders);
