/* What `joust bench` times for duel. */
#include "generators/duel/parts.h"

const Plan duel_plan = {
    .sweeps =
        (const Sweep[]){
            {{10, 20, 50, 100, 200, 500}, .families = "uniform,strengths"},
            {{500}, .caption = "n = 500"},
            {{500}, .families = "strengths", .every_isa = true},
            {{1000, 2000}, .families = "strengths"},
            {.sizes = {0}},
        },
    .quick_sweeps =
        (const Sweep[]){
            {{20, 50, 200, 500}, .families = "uniform,strengths"},
            {{500}, .families = "uniform,strengths", .caption = "n = 500"},
            {{500}, .families = "strengths", .every_isa = true},
            {.sizes = {0}},
        },
    .workloads =
        (const Workload[]){
            /* `naive` would take longer on this file than all the other files together. */
            {{500}, PURPOSE_JUDGE, "strengths", .cases = 20, .variants = "bitset,unions,closure"},
            {{100}, PURPOSE_JUDGE, .families = "strengths", .format = "poi"},
            {{100}, PURPOSE_JUDGE, .families = "strengths", .format = "spoj", .cases = 20},
            {{500}, PURPOSE_TARGET, .cases = 20, .variants = "closure"},
            {{500, 2000, 5000},
             PURPOSE_GROWTH,
             .families = "strengths",
             .variants = "unions,closure"},
            {.sizes = {0}},
        },
    .quick_workloads =
        (const Workload[]){
            {{500}, PURPOSE_JUDGE, .families = "uniform", .cases = 20},
            {.sizes = {0}},
        },
    .headline = {.caption = "Ring duel, n = 500",
                 .slow = "naive",
                 .fast = "unions",
                 .tuned = "bitset",
                 .family = "strengths",
                 .size = 500},
};
