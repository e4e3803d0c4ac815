/* What `joust bench` times for Camelot. */
#include "generators/camelot/parts.h"

#define USACO_FULL "columns=26,knights=779"
#define USACO_FEW "columns=26"

static Counts counts(int64_t size, const int64_t *settings) {
    return (Counts){{{"V", NULL, size * settings[COLUMNS]}, {"K", "knights", settings[KNIGHTS]}}};
}

const Plan camelot_plan = {
    .sweeps =
        (const Sweep[]){
            {{7, 10, 15, 20, 30, 50, 100, 200, 500}, .families = "few"},
            {{20}, .families = "few", .settings = "knights=3,10,30,100,300"},
            {{7, 10, 15, 20}, .families = "full"},
            {{10, 20, 50, 100, 200, 500}, .families = "camps"},
            {{30}, .families = "full", .settings = USACO_FULL, .steps = true},
            {{30}, .families = "few", .settings = USACO_FEW, .steps = true},
            {{30}, .except = "full,narrow", .settings = USACO_FEW},
            {{500}, .except = "full"}, /* its knights are capped there, so it is not full */
            {{500}, .families = "few,uniform", .every_isa = true},
            {.sizes = {0}},
        },
    .quick_sweeps =
        (const Sweep[]){
            {{8, 20, 100, 500}, .families = "few"},
            {{8}, .families = "full", .steps = true},
            {{30}, .families = "few", .settings = USACO_FEW, .steps = true},
            {{500}, .families = "edges"},
            {.sizes = {0}},
        },
    .workloads =
        (const Workload[]){
            {{30}, PURPOSE_JUDGE, .families = "full", .settings = USACO_FULL},
            {{8}, PURPOSE_JUDGE, .families = "full", .format = "ioi"},
            {{500},
             PURPOSE_TARGET,
             "uniform,camps,edges,groups,cloud",
             "knights=500",
             .variants = "table"},
            {{2000},
             PURPOSE_TARGET,
             "uniform,camps,groups,cloud",
             "knights=2000",
             .variants = "table"},
            {{5000}, PURPOSE_TARGET, "uniform,cloud", "knights=10000", .variants = "table"},
            {{500},
             PURPOSE_TARGET,
             "uniform,edges,camps",
             "knights=2",
             .variants = "layered,table"},

            {{500},
             PURPOSE_TARGET,
             "uniform,edges,camps",
             "knights=20",
             .variants = "layered,table"},
            {{500, 1000}, PURPOSE_GROWTH, .families = "few", .variants = "layered,table"},
            {{2000, 5000}, PURPOSE_GROWTH, .families = "few", .variants = "table"},
            {{500, 1000, 2000}, PURPOSE_GROWTH, "uniform", "knights=10000", .variants = "table"},
            {.sizes = {0}},
        },
    .quick_workloads =
        (const Workload[]){
            {{30}, PURPOSE_JUDGE, .families = "full", .settings = USACO_FULL},
            {.sizes = {0}},
        },
    .headline = {"Camelot, 30 x 26", "floyd", "bfs", "few", 30, USACO_FEW},
    .counts = counts,
};
