/* Where a task's inputs come from. A strategy is a numbered sequence: its n-th input depends on the
 * seed and on n, and never on the clock or the machine. */
#pragma once

#include "bench/problems/task.h"
#include "bench/system/scheduler.h"
#include "bench/system/search_times.h"

typedef struct {
    Task *task;
    uint64_t seed, number;
    const SpecHints *hints; /* or NULL */
    const char *parent;     /* for a strategy that mutates; NULL if there is none yet */
    bool has_operand;       /* a number that the programs compare with, on the parent */
    int64_t operand;
    double deadline; /* as in a Recipe */
    Recipe recipe;   /* set by the strategy, if the input came from one */
} Drawing;

enum {
    STRATEGY_SMALLEST = 1 << 0, /* a reference has no excuse for failing on these */
    STRATEGY_SMALL = 1 << 1,
    STRATEGY_LARGEST = 1 << 2, /* these test the limits, and so get ordinary, timed runs */
    STRATEGY_MUTATES = 1 << 3,
    STRATEGY_OPERANDS = 1 << 4,
    STRATEGY_AT_LARGEST = 1 << 5, /* as large, though with nothing to say of the limits */
    STRATEGY_CLIMBS = 1 << 6,     /* its parent has the greatest or the least answer so far */
    STRATEGY_NO_FAMILY = 1 << 7   /* left out when families are named */
};

struct Strategy {
    const char *name; /* of its inputs, in the plural */
    /* A valid input, or NULL if it has none at this number. */
    char *(*make)(const Strategy *strategy, Drawing *drawing);
    int64_t size;
    uint64_t traits;
    Quota quota;
    uint64_t wanted;       /* an AC says so if fewer than these were sent */
    const char *test_name; /* `export` takes its first few under this name */
    int test_count;
};

typedef struct {
    Strategy *each;
    int count;
} Strategies;

/* They last until joust ends. */
Strategies strategies_of(Task *task);

/* The first with this trait, or NULL. */
const Strategy *strategy_with(Strategies strategies, unsigned trait);

/* That of `joust gen --family F --seed S`, with as many cases as the judge puts in a file. */
Recipe largest_recipe(const Task *task, uint64_t seed, int family);

/* For those who write strategies. The first is the same at each call, and differs for each input.
 */
Random random_for(const Strategy *strategy, const Drawing *drawing);
char *make_by_recipe(const Strategy *strategy, Drawing *drawing, Recipe recipe);

Strategy smallest_strategy(Task *task, double share);

/* The families that are in use, which are all unless some were named: one of them, and how many. */
int family_in_use(const Task *task, uint64_t number);
uint64_t families_in_use(const Task *task);
