/* What `joust bench` times for snakes. */
#include "generators/snakes/parts.h"

static Counts counts(int64_t size, const int64_t *settings) {
    return (Counts){.each = {{.symbol = "V", .value = size * size},
                             {.symbol = "J", .setting = "jumps", .value = settings[JUMPS]}}};
}

const Plan snakes_plan = {
    .sweeps =
        (const Sweep[]){
            {{10, 20, 30, 50, 100, 200, 500}, .families = "long,packed"},
            {{50}, .families = "long", .settings = "jumps=10,30,100,300,1000"},
            {{20}, .caption = "20 x 20, ANARC's largest board"},
            {{500}, .caption = "500 x 500"},
            {.sizes = {0}},
        },
    .quick_sweeps =
        (const Sweep[]){
            {{10, 20, 40, 500}, .families = "uniform,long"},
            {{20}, .families = "uniform,long", .caption = "20 x 20, ANARC's largest board"},
            {.sizes = {0}},
        },
    .workloads =
        (const Workload[]){
            {{20}, PURPOSE_JUDGE, .families = "long", .cases = 20},
            {{10}, PURPOSE_JUDGE, "long", "jumps=15", .format = "hackerrank", .cases = 10},
            {{10}, PURPOSE_JUDGE, "long", "jumps=15", .format = "boj"},
            {{1000000000},
             PURPOSE_TARGET,
             "uniform,long,blocked,packed",
             "jumps=100000",
             .variants = "sparse",
             .counts_words = true},
            {{500, 2000, 5000}, PURPOSE_GROWTH, .families = "long", .variants = "bfs,sparse"},
            {.sizes = {0}},
        },
    .quick_workloads =
        (const Workload[]){
            {{20}, PURPOSE_JUDGE, .families = "long", .cases = 20},
            {.sizes = {0}},
        },
    .headline = {.caption = "Snakes and ladders, 20 x 20",
                 .slow = "frontier",
                 .fast = "bfs",
                 .family = "long",
                 .size = 20},
    .counts = counts,
};
