#include "generators/snakes/parts.h"
#include "solvers/snakes/solution.h"
#include "solvers/snakes/sparse.h"

static const char *refuse(const Shape *shape) {
    if (shape->settings[JUMPS] > MAX(0, shape->size * shape->size - 2))
        return "more jumps than squares for them to start on";
    return NULL;
}

static void vary(Shape *shape, Random *random) {
    if (random_one_in(random, 2))
        shape->settings[JUMPS] = random_magnitude(random, 0, shape->size * shape->size - 2);
}

static int64_t rolls(const void *instance) {
    return sparse_search(instance, NULL);
}

/* Counts how often the best route goes down a snake. A solver that sweeps over the board again
 * and again may need another pass for each. */
static int64_t snakes_taken(const void *instance) {
    Answer answer = {.value = rolls(instance)};
    SnakesSolution *solution = snakes_explainer.find(instance, &answer, 0);
    if (!solution)
        return 0;
    int64_t *squares = snakes_play(instance, solution), taken = 0;
    for (int64_t i = 1; i < solution->count; i++)
        taken += squares[i] < squares[i - 1] + solution->rolls[i];
    free(squares);
    free(solution);
    return taken;
}

const Generator snakes_generator = {
    .problem = &snakes_problem,
    .size_meaning = "the board's side",
    .symbols = "V is the number of squares, J the number of snakes and ladders, and R the number "
               "of rolls.",
    .largest_size = SNAKES_LONGEST_SIDE,
    .settings = (const Setting[]){{.name = "jumps",
                                   .meaning = "snakes and ladders together",
                                   .least = 0,
                                   .most = SNAKES_MOST_JUMPS},
                                  {0}},
    .families = snakes_families,
    .judges = snakes_judges,
    .extremes = (Extreme *const[]){rolls, snakes_taken, NULL},
    .refuse = refuse,
    .vary = vary,
    .small_size = 20,
    .stress_sizes =
        (const int64_t[]){1,  2,  3,  4,   5,   6,   7,   8,   10,    11,    12,         16,
                          20, 32, 64, 100, 181, 182, 256, 500, 46341, 65536, 1000000000, 0},
    .small_cases = &snakes_small_cases,
    .edits = &snakes_edits,
    .plan = &snakes_plan,
};
