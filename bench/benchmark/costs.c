/* Workers run valgrind, which is the slow part. The main process then reads the files it wrote. */
#include "bench/benchmark/costs.h"

#include "bench/benchmark/queue.h"
#include "bench/system/files.h"
#include "bench/system/scratch.h"
#include "bench/timing/steps.h"

static const char *path_of(int number) {
    return lasting(formatted("%s/cost-%d", scratch_folder(), number));
}

static void simulate(void *counts, int number) {
    const CostCount *own = (const CostCount *)counts + number;
    if (!own->obstacle && !simulate_program(own->task, own->solver, own->input,
                                            own->only_instructions, path_of(number)))
        remove(path_of(number));
}

void count_costs(CostCount *counts, int count, int jobs) {
    for (int i = 0; i < count; i++)
        counts[i].obstacle = counting_obstacle(counts[i].solver);
    work_through(count, jobs, simulate, counts, "counting steps");
    for (int i = 0; i < count; i++) {
        ProgramCost *cost = &counts[i].cost;
        cost->program = counts[i].solver->program;
        if (!counts[i].obstacle &&
            !read_simulation(cost->program, path_of(i), &cost->cost.work, &cost->lines))
            counts[i].obstacle = "it does not run under valgrind, or takes too long there";
        remove(path_of(i));
    }
}
