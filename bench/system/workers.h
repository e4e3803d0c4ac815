/* Work spread over forked processes, so that a crash in one is a result and not the end. */
#pragma once

#include "bench/system/children.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stddef.h>

/* Zeroed memory that processes forked later see too. It is never released. */
void *allocate_shared(size_t size);

/* It lies in shared memory, and is opened before the workers start. */
typedef pthread_mutex_t Lock;
void lock_open(Lock *lock);
void lock_take(Lock *lock);
void lock_release(Lock *lock);

/* Those that this process may use, which in a container are fewer than the machine has. */
int usable_cores(void);

typedef struct {
    void (*work)(void *context, int worker);
    /* The rest run in the calling process. `status` is as from waitpid, and not 0. */
    void (*died)(void *context, int worker, int status);
    void (*tick)(void *context); /* optional: called now and then, to show progress */
    void *context;
    /* Optional: a worker that goes this long without calling worker_report_progress is ended, and
     * counts as having died with WORKER_HUNG. Time spent suspended is left out. */
    double patience;
    double seconds; /* optional: the same for all of them, after this long in all */
} Job;

enum { WORKER_HUNG = -1 };

/* Returns when all have ended. */
void workers_run(const Job *job, int count);

void worker_report_progress(void);

/* A worker calls these around each piece of its work, so that another can ask to work alone. */
void worker_begin_piece(void);
void worker_end_piece(void);

/* Within a piece: waits until the other workers have ended theirs, and keeps them from beginning
 * more. Outside a worker they do nothing. */
void worker_begin_alone(void);
void worker_end_alone(void);

/* Whether a worker that died with this status has said why, as `die` does. */
bool worker_gave_up(int status);

/* Ends the run after such a death. `work` is such as "the check". */
_Noreturn void give_up_after_worker(int status, const char *work);

/* Whether joust is gone, so that this worker should stop. */
bool worker_abandoned(void);
