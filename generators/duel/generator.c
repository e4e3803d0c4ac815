#include "generators/duel/parts.h"

static void vary(Shape *shape, Random *random) {
    if (random_one_in(random, 2))
        shape->settings[UPSETS] = random_magnitude(random, 0, UPSETS_OUT_OF / 4);
}

const Generator duel_generator = {
    .problem = &duel_problem,
    .size_meaning = "fighters",
    .symbols = "n is the number of fighters.",
    .largest_size = DUEL_MOST_FIGHTERS,
    .settings = (const Setting[]){{.name = "upsets",
                                   .meaning = "results reversed at random, per 10,000 pairs",
                                   .least = 0,
                                   .most = UPSETS_OUT_OF},
                                  {0}},
    .families = duel_families,
    .judges = duel_judges,
    .vary = vary,
    .small_size = 40,
    .stress_sizes =
        (const int64_t[]){1,  2,   3,   7,   8,   9,   16,  31,  32,  33,  34,  63,   64,   65, 66,
                          97, 127, 128, 129, 255, 256, 257, 500, 511, 512, 513, 1025, 3000, 0},
    .small_cases = &duel_small_cases,
    .edits = &duel_edits,
    .plan = &duel_plan,
};
