/* What `joust bench` times for Camelot. */
#include "generators/camelot/parts.h"

#define USACO_FULL "columns=26,knights=779"
#define USACO "columns=26"
#define USACO_BOARD "30 x 26, USACO's largest board"

static Counts counts(int64_t size, const int64_t *settings) {
    return (Counts){.each = {{.symbol = "V", .value = size * settings[COLUMNS]},
                             {.symbol = "K", .setting = "knights", .value = settings[KNIGHTS]}}};
}

const Plan camelot_plan = {
    .sweeps =
        (const Sweep[]){
            {{7, 10, 15, 20, 30, 50, 100, 200, 500}, .families = "few"},
            {{20}, .families = "few", .settings = "knights=3,10,30,100,300"},
            {{7, 10, 15, 20}, .families = "full"},
            {{25}, .except = "narrow", .settings = "columns=20", .caption = "25 x 20, 500 squares"},
            {{25}, .families = "few,full", .settings = "columns=20", .steps = true},
            {{30}, .except = "narrow", .settings = USACO, .caption = USACO_BOARD},
            {{30}, .families = "few,full", .settings = USACO, .steps = true},
            {{30}, .families = "few", .settings = USACO, .every_isa = true},
            {{500}, .families = "few", .every_isa = true},
            /* At this size `full` is far from full, and `narrow` has only three columns. */
            {{500}, .except = "full,narrow", .caption = "500 x 500"},
            {{500}, .families = "narrow"},
            {.sizes = {0}},
        },
    .quick_sweeps =
        (const Sweep[]){
            {{8, 20, 100}, .families = "few"},
            {{30}, "few,full", .settings = USACO, .steps = true, .caption = USACO_BOARD},
            {{30}, .families = "few", .settings = USACO, .every_isa = true},
            {{500}, .families = "few", .every_isa = true},
            {{500}, .families = "few,edges", .caption = "500 x 500"},
            {.sizes = {0}},
        },
    .workloads =
        (const Workload[]){
            /* `floyd-plain` would take longer on this file than all the others together. */
            {{30}, PURPOSE_JUDGE, "full", USACO_FULL, .variants = "floyd,bfs,layered,sides,table"},
            {{8}, PURPOSE_JUDGE, .families = "full", .format = "ioi"},
            {{2000},
             PURPOSE_TARGET,
             "uniform,camps,groups,cloud",
             "knights=2000",
             .variants = "table"},
            {{500, 1000}, PURPOSE_GROWTH, .families = "few", .variants = "layered,table"},
            {{2000, 5000}, PURPOSE_GROWTH, .families = "few", .variants = "table"},
            {.sizes = {0}},
        },
    .quick_workloads =
        (const Workload[]){
            {{30}, PURPOSE_JUDGE, .families = "full", .settings = USACO_FULL},
            {.sizes = {0}},
        },
    .headline = {.caption = "Camelot, 30 x 26",
                 .slow = "floyd-plain",
                 .fast = "bfs",
                 .tuned = "floyd",
                 .family = "few",
                 .size = 30,
                 .settings = USACO},
    .counts = counts,
    .counted_multiple = 16, /* the number of squares in one AVX2 vector */
};
