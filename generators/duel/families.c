/* Duel families. Each is a rule that decides a fight from the two fighters' places and ranks. */
#include "generators/duel/parts.h"

typedef struct {
    int n;
    const int *rank; /* a random order of strength, from 0 for the weakest */
    Random *random;
} Ring;

/* Whether a beats b, for a < b. */
typedef bool Rule(const Ring *ring, int a, int b);

static inline void *build(const Shape *shape, Random *random, Rule *rule) {
    int n = (int)shape->size, *rank = allocate_zeroed((size_t)n, sizeof *rank);
    for (int i = 0; i < n; i++)
        rank[i] = i;
    random_shuffle(random, rank, (size_t)n, sizeof *rank);
    Ring ring = {.n = n, .rank = rank, .random = random};
    Duel *duel = duel_create(n);
    uint64_t upsets = (uint64_t)shape->settings[UPSETS];
    for (int a = 0; a < n; a++) {
        for (int b = a + 1; b < n; b++) {
            bool a_wins = rule(&ring, a, b);
            bool upset = upsets && random_next(random) % UPSETS_OUT_OF < upsets;
            duel_decide(duel, a, b, a_wins != upset);
        }
    }
    free(rank);
    return duel;
}

/* Defines a family's function `name`. The block that follows the macro is the body of its
 * Rule. */
#define RULE(name)                                                                                 \
    static Rule name##_rule;                                                                       \
    static void *name(const Shape *shape, Random *random) {                                        \
        return build(shape, random, name##_rule);                                                  \
    }                                                                                              \
    static bool name##_rule(const Ring *ring, int a, int b)

static bool coin(const Ring *ring) {
    return random_next(ring->random) & 1;
}

static bool stronger(const Ring *ring, int a, int b) {
    return ring->rank[a] > ring->rank[b];
}

RULE(uniform) {
    (void)a, (void)b;
    return coin(ring);
}

RULE(strengths) {
    return stronger(ring, a, b);
}

RULE(close_strengths) {
    return abs(ring->rank[a] - ring->rank[b]) <= 1 + ring->n / 50 ? coin(ring)
                                                                  : stronger(ring, a, b);
}

RULE(elite) {
    int weakest_of_elite = ring->n - 3 - ring->n / 100;
    bool alike = (ring->rank[a] >= weakest_of_elite) == (ring->rank[b] >= weakest_of_elite);
    return alike ? coin(ring) : stronger(ring, a, b);
}

/* Returns the fighter's place in the ring, counted clockwise from a fighter picked at random. */
static int place(const Ring *ring, int fighter) {
    int turned = fighter + ring->rank[0];
    return turned < ring->n ? turned : turned - ring->n;
}

RULE(rising) {
    return place(ring, a) > place(ring, b);
}

RULE(falling) {
    return place(ring, a) < place(ring, b);
}

RULE(teams) {
    int lead = (ring->rank[a] + 3 - ring->rank[b] % 3) % 3;
    return lead == 0 ? coin(ring) : lead == 1;
}

RULE(chase) {
    return 2 * (b - a) <= ring->n;
}

/* The ring has two arcs of rising strength, and a coin decides each fight between the arcs. So
 * beating one fighter in the other arc says nothing about beating the others there, and a solver
 * can skip none of them. `joust hunt` arrives at inputs of this shape. */
RULE(waves) {
    bool same_arc = 2 * place(ring, a) / ring->n == 2 * place(ring, b) / ring->n;
    return same_arc ? place(ring, a) > place(ring, b) : coin(ring);
}

const Family duel_families[] = {
    {"uniform",
     "coin flips: nearly everyone can win, and the textbook loop stops early",
     uniform,
     {{0}}},
    {"strengths",
     "the stronger always wins: few can meet, so the textbook loop runs in full",
     strengths,
     {{0}}},
    {"upsets",
     "strengths with 1% of results reversed: rows are irregular and slow to fill",
     strengths,
     {{.constant = 100}}},
    {"close", "upsets only between close strengths: a handful of winners", close_strengths, {{0}}},
    {"elite", "a few beat all the rest: they wall the ring into stretches", elite, {{0}}},
    {"rising", "strengths rise round the ring: long chains of victors", rising, {{0}}},
    {"falling", "strengths fall round the ring: the same chains the other way", falling, {{0}}},
    {"teams", "three teams beat each other in a cycle: the order of fights decides", teams, {{0}}},
    {"chase",
     "each beats the half of the ring ahead: everyone wins, but only across the seam",
     chase,
     {{0}}},
    {"waves",
     "two rising arcs with coin flips between them: no row stands in for another",
     waves,
     {{0}}},
    {0},
};
