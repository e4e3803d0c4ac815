/* Keeps the cache of builds within its limits: 1 GB in all, and no entry unused for over 30
 * days. */
#pragma once

/* Removes entries, least recently used first, until the limits are met. An entry stays if a run of
 * joust that is still going may be using it. */
void cache_trim(const char *root);
