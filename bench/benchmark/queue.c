#include "bench/benchmark/queue.h"

#include "bench/system/launcher.h"
#include "bench/system/messages.h"
#include "bench/system/workers.h"
#include "solvers/common/memory.h"

typedef struct {
    void (*handle)(void *context, int number);
    void *context;
    const char *activity;
    int count;
    atomic_int next, done;
} Queue;

static void work(void *context, int worker) {
    Queue *queue = context;
    launcher_use_as_worker(worker);
    for (int number; (number = queue->next++) < queue->count; queue->done++)
        queue->handle(queue->context, number);
}

static void died(void *context, int worker, int status) {
    (void)worker;
    give_up_after_worker(status, ((const Queue *)context)->activity);
}

static void tick(void *context) {
    const Queue *queue = context;
    progress((double)queue->done / queue->count, "%s", queue->activity);
}

void work_through(int count, int jobs, void (*handle)(void *context, int number), void *context,
                  const char *activity) {
    if (count == 0)
        return;
    Queue *queue = allocate_shared(sizeof *queue);
    queue->handle = handle;
    queue->context = context;
    queue->activity = activity;
    queue->count = count;
    workers_run(&(Job){.work = work, .died = died, .tick = tick, .context = queue},
                MIN(jobs, count));
    progress_clear();
}
