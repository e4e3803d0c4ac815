/* Spreads work over forked processes, called workers. If a worker crashes, the caller is told and
 * joust goes on. */
#pragma once

#include "bench/system/children.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stddef.h>

/* Zeroed memory that processes forked later see too. It is never released. */
void *allocate_shared(size_t size);

/* A Lock must be in shared memory, and lock_open must be called before the workers start. */
typedef pthread_mutex_t Lock;
void lock_open(Lock *lock);
void lock_take(Lock *lock);
void lock_release(Lock *lock);

/* The number of cores that this process may use. In a container, that may be fewer than the machine
 * has. */
int usable_cores(void);

typedef struct {
    void (*work)(void *context, int worker);
    /* `died` and `tick` run in the calling process. `died` is called for a worker that did not exit
     * with 0. Its `status` is as waitpid gives it, or WORKER_HUNG. */
    void (*died)(void *context, int worker, int status);
    void (*tick)(void *context); /* optional: called now and then, to show progress */
    void *context;
    /* Optional: a worker that goes this many seconds without calling worker_report_progress is
     * ended, and counts as having died with WORKER_HUNG. Time spent suspended is left out. */
    double patience;
    /* Optional: after this many seconds in all, every remaining worker is ended in the same way. */
    double seconds;
} Job;

enum { WORKER_HUNG = -1 };

/* Runs the job in `count` workers, and returns when all of them have ended. */
void workers_run(const Job *job, int count);

void worker_report_progress(void);

/* Does one piece of work in a process of its own, while the caller goes on. That process is no
 * part of any job. The caller must later wait for it or stop it. `name` is as for
 * give_up_after_worker. */
pid_t background_start(void (*work)(void *context), void *context);
void background_wait(pid_t process, const char *name);
void background_stop(pid_t process);

/* A worker calls these around each piece of its work, so that another can ask to work alone. */
void worker_begin_piece(void);
void worker_end_piece(void);

/* Call these inside a piece of work. worker_begin_alone waits until the other workers have ended
 * their pieces, and keeps them from beginning more until worker_end_alone. Outside a worker, both
 * functions do nothing. */
void worker_begin_alone(void);
void worker_end_alone(void);

/* Whether a worker that died with this status has said why, as `die` does. */
bool worker_gave_up(int status);

/* Exits because a worker died with this status, and prints a message unless the worker has already
 * done so. `work` names what could not be finished, such as "the check". */
_Noreturn void give_up_after_worker(int status, const char *work);

/* Whether joust is gone, so that this worker should stop. */
bool worker_abandoned(void);
