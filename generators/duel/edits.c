/* Shrinking, disguising and mutating a duel. */
#include "generators/duel/parts.h"

#include <string.h>

/* With more fighters than this, shrinking does not change single results. That would take long,
 * and would not make the input easier to understand. */
enum { MOST_TO_TIDY = 12 };

static int *first_fighters(int n) {
    int *fighters = allocate_zeroed((size_t)n, sizeof *fighters);
    for (int i = 0; i < n; i++)
        fighters[i] = i;
    return fighters;
}

/* Returns a new duel in which place i is taken by fighter fighters[i] of the old one. Frees
 * `fighters`. */
static Duel *seat(const Duel *duel, int *fighters, int n) {
    Duel *seated = duel_create(n);
    for (int a = 0; a < n; a++)
        for (int b = 0; b < n; b++)
            bit_put(duel_row(seated, a), (size_t)b, duel_beats(duel, fighters[a], fighters[b]));
    free(fighters);
    return seated;
}

static Duel *copy(const Duel *duel) {
    Duel *same = duel_create(duel->n);
    memcpy(same->beats, duel->beats, (size_t)duel->n * duel->row_words * sizeof *duel->beats);
    return same;
}

static size_t shrink_steps(const void *instance) {
    size_t n = (size_t)((const Duel *)instance)->n;
    return run_count(n) + (n <= MOST_TO_TIDY ? n * n : 0);
}

/* The first steps drop runs of fighters. Each later step makes the fighter with the lower number
 * win one fight. */
static void *shrink(const void *instance, size_t step) {
    const Duel *duel = instance;
    size_t n = (size_t)duel->n;
    if (step < run_count(n)) {
        Run run = run_at(n, step);
        if (run.count == n)
            return NULL;
        int *fighters = first_fighters(duel->n);
        for (size_t i = run.first; i < n; i++)
            fighters[i] += (int)run.count;
        return seat(duel, fighters, (int)(n - run.count));
    }
    int a = (int)((step - run_count(n)) / n), b = (int)((step - run_count(n)) % n);
    if (a >= b || duel_beats(duel, a, b))
        return NULL;
    Duel *tidier = copy(duel);
    duel_decide(tidier, a, b, true);
    return tidier;
}

/* Rotates the ring of fighters, and may mirror it. */
static void *disguise(const void *instance, Random *random, Answer *answer) {
    const Duel *duel = instance;
    int n = duel->n, turn = random_below(random, n), *fighters = first_fighters(n);
    bool mirrored = random_one_in(random, 2), *won = allocate_zeroed((size_t)n, sizeof *won);
    for (int64_t i = 0; i < answer->value; i++)
        won[answer->members[i] - 1] = true;
    answer->value = 0;
    for (int i = 0; i < n; i++) {
        fighters[i] = (turn + (mirrored ? n - i : i)) % n;
        if (won[fighters[i]])
            duel_add_winner(answer, i);
    }
    free(won);
    return seat(duel, fighters, n);
}

/* A group of fighters who are evenly spaced along an arc of the ring. */
typedef struct {
    int first, count, spacing;
} Group;

static Group random_group(int n, Random *random) {
    Group group = {.first = random_below(random, n)};
    group.spacing = (int)random_magnitude(random, 1, 4);
    group.count = (int)random_magnitude(random, 1, MAX(1, n / group.spacing));
    return group;
}

/* Makes one random group of fighters beat another. Changing a single result would have too
 * little effect in a large table. */
static void *mutate(const void *instance, Random *random) {
    Duel *duel = copy(instance);
    Group winners = random_group(duel->n, random), losers = random_group(duel->n, random);
    bool backwards = random_one_in(random, 2);
    for (int i = 0; i < winners.count; i++) {
        int a =
            (winners.first + (backwards ? winners.count - 1 - i : i) * winners.spacing) % duel->n;
        for (int j = 0; j < losers.count; j++) {
            int b = (losers.first + j * losers.spacing) % duel->n;
            if (a != b)
                duel_decide(duel, a, b, true);
        }
    }
    return duel;
}

const Edits duel_edits = {
    .shrink_steps = shrink_steps, .shrink = shrink, .disguise = disguise, .mutate = mutate};
