#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for sched_getaffinity */
#include "bench/system/workers.h"

#include "bench/system/clock.h"
#include "bench/system/files.h"
#include "bench/system/messages.h"
#include "bench/system/scratch.h"

#include <errno.h>
#include <math.h>
#include <sched.h>
#include <stdint.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

static pid_t parent;
static atomic_bool *progressed; /* one for each worker */
static int own_number;

/* Shared by the workers of one job, so that one of them can "take the floor" and work alone. */
typedef struct {
    atomic_bool is_claimed; /* by a worker that wants to work alone */
    atomic_bool is_working[MOST_WORKERS];
} Floor;

static Floor *shared_floor;
static bool is_worker;

void *allocate_shared(size_t size) {
    void *block = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (block == MAP_FAILED)
        out_of_memory();
    return block;
}

void lock_open(Lock *lock) {
    pthread_mutexattr_t shared;
    if (pthread_mutexattr_init(&shared) ||
        pthread_mutexattr_setpshared(&shared, PTHREAD_PROCESS_SHARED) ||
        pthread_mutex_init(lock, &shared))
        die("cannot make a lock that processes share");
    pthread_mutexattr_destroy(&shared);
}

void lock_take(Lock *lock) {
    pthread_mutex_lock(lock);
}

void lock_release(Lock *lock) {
    pthread_mutex_unlock(lock);
}

int usable_cores(void) {
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
#ifdef __linux__
    cpu_set_t allowed;
    cores = sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : cores;
    /* A container's CPU quota: the microseconds that it may use, or "max", and then the length of
     * the period in which it may use them. */
    char *share = file_read("/sys/fs/cgroup/cpu.max", SIZE_MAX, NULL), *period;
    double granted = share ? strtod(share, &period) : 0;
    cores = share && granted > 0 ? MIN(cores, (long)ceil(granted / strtod(period, NULL))) : cores;
    free(share);
#endif
    return (int)MAX(1, MIN(cores, MOST_WORKERS));
}

void worker_report_progress(void) {
    atomic_store_explicit(&progressed[own_number], true, memory_order_relaxed);
}

void give_up_after_worker(int status, const char *work) {
    if (!worker_gave_up(status))
        note("%s could not be finished: one of joust's own processes crashed", work);
    give_up();
}

bool worker_gave_up(int status) {
    return status != WORKER_HUNG && WIFEXITED(status) && WEXITSTATUS(status) == EXIT_BAD_CALL;
}

bool worker_abandoned(void) {
    return getppid() != parent;
}

static void pause_briefly(void) {
    nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
}

/* A worker marks itself as working before it looks for a claim. A worker that wants to be alone
 * makes its claim before it looks for those marks. So at least one of the two sees the other. */
void worker_begin_piece(void) {
    while (is_worker) {
        shared_floor->is_working[own_number] = true;
        if (!shared_floor->is_claimed || worker_abandoned())
            return;
        shared_floor->is_working[own_number] = false;
        pause_briefly();
    }
}

void worker_end_piece(void) {
    if (is_worker)
        shared_floor->is_working[own_number] = false;
}

void worker_begin_alone(void) {
    if (!is_worker)
        return;
    worker_end_piece();
    while (atomic_exchange(&shared_floor->is_claimed, true) && !worker_abandoned())
        pause_briefly();
    for (int other = 0; other < MOST_WORKERS; other++)
        while (shared_floor->is_working[other] && !worker_abandoned())
            pause_briefly();
}

void worker_end_alone(void) {
    if (!is_worker)
        return;
    shared_floor->is_working[own_number] = true;
    shared_floor->is_claimed = false;
}

static pid_t fork_worker(void) {
    pid_t id = child_fork(CHILD_WORKER, NULL);
    if (id < 0)
        die("cannot start a process: %s", strerror(errno));
    return id;
}

static _Noreturn void exit_worker(void) {
    children_end_all();
    fflush(NULL);
    _Exit(0);
}

pid_t background_start(void (*work)(void *context), void *context) {
    pid_t id = fork_worker();
    if (id > 0)
        return id;
    work(context);
    exit_worker();
}

void background_wait(pid_t process, const char *name) {
    int status = 0;
    while (waitpid(process, &status, 0) < 0 && errno == EINTR)
        continue;
    child_forget(process);
    remove_process_folder(process);
    if (status != 0)
        give_up_after_worker(status, name);
}

void background_stop(pid_t process) {
    child_end(process);
    remove_process_folder(process);
}

static pid_t start_worker(const Job *job, int number) {
    pid_t id = fork_worker();
    if (id > 0)
        return id;
    own_number = number;
    is_worker = true;
    job->work(job->context, number);
    exit_worker();
}

void workers_run(const Job *job, int count) {
    pid_t workers[MOST_WORKERS];
    double last_progress[MOST_WORKERS] = {0};
    parent = getpid();
    progressed = progressed ? progressed : allocate_shared(MOST_WORKERS * sizeof *progressed);
    shared_floor = shared_floor ? shared_floor : allocate_shared(sizeof *shared_floor);
    for (int worker = 0; worker < count; worker++)
        workers[worker] = start_worker(job, worker);
    Stopwatch stopwatch = stopwatch_start();
    /* The pauses are short at first, so that a quick job is not kept waiting. */
    for (long pause = 50000, left = count; left > 0; pause = MIN(pause + pause / 2, 20000000)) {
        nanosleep(&(struct timespec){.tv_nsec = pause}, NULL);
        double time = stopwatch_read(&stopwatch);
        for (int worker = 0; worker < count; worker++) {
            int status = WORKER_HUNG;
            if (!workers[worker])
                continue;
            if (atomic_exchange(&progressed[worker], false))
                last_progress[worker] = time;
            if (waitpid(workers[worker], &status, WNOHANG) > 0)
                child_forget(workers[worker]);
            else if ((job->patience > 0 && time - last_progress[worker] > job->patience) ||
                     (job->seconds > 0 && time > job->seconds))
                child_end(workers[worker]);
            else
                continue;
            remove_process_folder(workers[worker]);
            shared_floor->is_working[worker] = false;
            workers[worker] = 0;
            left--;
            if (status != 0)
                job->died(job->context, worker, status);
        }
        if (job->tick)
            job->tick(job->context);
    }
}
