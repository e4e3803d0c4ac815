/* Keeps the cache of builds within its limits: 1 GB in all, and 30 days for what is not used. */
#pragma once

/* Removes what was used longest ago. What a joust that is still running may be using always stays.
 */
void cache_trim(const char *root);
