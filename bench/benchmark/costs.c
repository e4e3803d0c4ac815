/* Workers run valgrind, which is what takes the time. Its files are then read here. */
#include "bench/benchmark/costs.h"

#include "bench/system/files.h"
#include "bench/system/messages.h"
#include "bench/system/scratch.h"
#include "bench/system/workers.h"
#include "bench/timing/steps.h"

typedef struct {
    CostCount *counts;
    int count;
    atomic_int next, done;
} Shared;

static const char *path_of(int number) {
    return lasting(formatted("%s/cost-%d", scratch_folder(), number));
}

static void work(void *context, int worker) {
    Shared *shared = context;
    launcher_use_as_worker(worker);
    for (int number; (number = shared->next++) < shared->count; shared->done++) {
        const CostCount *own = &shared->counts[number];
        if (!own->obstacle && !simulate_program(own->task, own->solver, own->input,
                                                own->only_instructions, path_of(number)))
            remove(path_of(number));
    }
}

static void died(void *context, int worker, int status) {
    (void)context, (void)worker;
    give_up_after_worker(status, "counting the steps");
}

static void tick(void *context) {
    const Shared *shared = context;
    progress((double)shared->done / shared->count, "counting steps");
}

void count_costs(CostCount *counts, int count, int jobs) {
    Shared *shared = allocate_shared(sizeof *shared);
    shared->counts = counts;
    shared->count = count;
    for (int i = 0; i < count; i++)
        counts[i].obstacle = counting_obstacle(counts[i].solver);
    if (count > 0)
        workers_run(&(Job){work, died, tick, .context = shared}, MIN(jobs, count));
    progress_clear();
    for (int i = 0; i < count; i++) {
        ProgramCost *cost = &counts[i].cost;
        cost->program = counts[i].solver->program;
        if (!counts[i].obstacle &&
            !read_simulation(cost->program, path_of(i), &cost->cost.work, &cost->lines))
            counts[i].obstacle = "it does not run under valgrind, or takes too long there";
        remove(path_of(i));
    }
}
