/* Work spread over forked processes, so that a crash in one is a result and not the end. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { MOST_WORKERS = 256 };

/* Zeroed memory that processes forked later see too. It is never released. */
void *allocate_shared(size_t size);

typedef struct {
    void (*work)(void *context, int worker);
    /* These two run in the calling process. `status` is as from waitpid, and not 0. */
    void (*died)(void *context, int worker, int status);
    void (*tick)(void *context); /* optional: called now and then, to show progress */
    void *context;
} Job;

/* Returns when all have ended. */
void workers_run(const Job *job, int count);

/* Whether this worker should stop: joust was interrupted, or is gone. */
bool worker_dismissed(void);
