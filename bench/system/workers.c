#include "bench/system/workers.h"

#include "bench/output/terminal.h"
#include "bench/system/interrupt.h"

#include <errno.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static pid_t employer;

void *allocate_shared(size_t size) {
    void *block = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (block == MAP_FAILED)
        out_of_memory();
    return block;
}

bool worker_dismissed(void) {
    return interrupted() || getppid() != employer;
}

void workers_run(const Job *job, int count) {
    pid_t workers[MOST_WORKERS];
    employer = getpid();
    fflush(NULL);
    for (int worker = 0; worker < count; worker++) {
        workers[worker] = fork();
        if (workers[worker] < 0)
            die("cannot start a process: %s", strerror(errno));
        if (workers[worker] == 0) {
            job->work(job->context, worker);
            fflush(NULL);
            _Exit(0);
        }
    }
    /* Short pauses at first, for work that takes no time. */
    for (long pause = 50000, left = count; left > 0; pause = MIN(pause + pause / 2, 20000000)) {
        nanosleep(&(struct timespec){.tv_nsec = pause}, NULL);
        for (int worker = 0, status; worker < count; worker++) {
            if (!workers[worker] || waitpid(workers[worker], &status, WNOHANG) <= 0)
                continue;
            workers[worker] = 0;
            left--;
            if (status != 0)
                job->died(job->context, worker, status);
        }
        if (job->tick)
            job->tick(job->context);
    }
}
