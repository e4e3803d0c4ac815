/* The strategies with which a search makes a task's inputs. A strategy is a numbered sequence of
 * inputs. Its n-th input depends on the seed and on n, and never on the clock or the machine. */
#pragma once

#include "bench/problems/task.h"
#include "bench/system/scheduler.h"
#include "bench/system/search_times.h"

/* A request to a strategy for one input. `number` is the input's place in the sequence. */
typedef struct {
    Task *task;
    uint64_t seed, number;
    const SpecHints *hints; /* or NULL */
    /* The input to change, for a strategy that edits earlier inputs. NULL if there is none yet. */
    const char *parent;
    double deadline; /* as in a Recipe */
    Recipe recipe;   /* set by the strategy, if the input came from one */
} Drawing;

/* The bits of a strategy's `traits`. */
enum {
    STRATEGY_SMALLEST = 1 << 0, /* even a slow reference must answer these inputs */
    STRATEGY_SMALL = 1 << 1,
    /* These inputs test the time and memory limits, so they get ordinary, timed runs. */
    STRATEGY_LARGEST = 1 << 2,
    STRATEGY_MUTATES = 1 << 3, /* it is given a parent from the corpus */
    /* These are the largest inputs that joust can make, but they may not be the largest that the
     * problem allows. */
    STRATEGY_AT_LARGEST = 1 << 4,
    /* Its parent is the input with the greatest or the least answer so far. */
    STRATEGY_CLIMBS = 1 << 5,
    STRATEGY_SMALL_PARENT = 1 << 6, /* that parent is chosen among the small inputs only */
    STRATEGY_NO_FAMILY = 1 << 7,    /* it is left out if the user names families */
    /* It sends smaller copies of the largest inputs, to decide their order (rehearsals.h). */
    STRATEGY_REHEARSES = 1 << 8,
    STRATEGY_IS_REHEARSED = 1 << 9, /* the rehearsals decide the order of its inputs */
    /* Each input that it makes begins a bisection, which takes its next turns (thresholds.h). */
    STRATEGY_BISECTS = 1 << 10
};

struct Strategy {
    const char *name; /* what its inputs are called, in the plural */
    /* Returns a valid input, or NULL if the strategy has no input at the drawing's number. */
    char *(*make)(const Strategy *strategy, Drawing *drawing);
    int64_t size;
    uint64_t traits; /* STRATEGY_ bits */
    Quota quota;
    /* If fewer inputs than this were sent, an AC verdict mentions what was left out. */
    uint64_t wanted;
    /* `joust export` writes the strategy's first `test_count` inputs as tests with this name. */
    const char *test_name;
    int test_count;
};

typedef struct {
    Strategy *each;
    int count;
} Strategies;

/* The task's strategies, apart from those that have no turns or that the user's choice of families
 * excludes. The list lasts until joust ends. */
Strategies strategies_of(Task *task);

/* The first strategy with this trait, or NULL. */
const Strategy *strategy_with(Strategies strategies, unsigned trait);

/* The recipe of `joust gen --family F --seed S`, with as many cases as the judge puts in a file. */
Recipe largest_recipe(const Task *task, uint64_t seed, int family);

/* The random numbers for one input of a strategy. The same strategy and drawing always give the
 * same stream, and each input has a different stream. */
Random random_for(const Strategy *strategy, const Drawing *drawing);

/* Makes an input for a strategy. It first completes the recipe from the drawing: the hints, the
 * deadline, and the seed if the recipe has none. */
char *make_by_recipe(const Strategy *strategy, Drawing *drawing, Recipe recipe);

/* The strategy that goes through all the smallest inputs in order. */
Strategy smallest_strategy(Task *task, double share);

/* The families in use are those that the user named, or all families if the user named none.
 * family_in_use picks one by its place, wrapping round at the end, and families_in_use counts
 * them. */
int family_in_use(const Task *task, uint64_t number);
uint64_t families_in_use(const Task *task);
