/* Work on numbered items, which worker processes take in turn. */
#pragma once

/* Calls `handle` once for each number below `count`, in at most `jobs` workers, and returns when
 * all are done. `activity` is such as "counting steps": it is shown meanwhile, and if a worker
 * dies. */
void work_through(int count, int jobs, void (*handle)(void *context, int number), void *context,
                  const char *activity);
