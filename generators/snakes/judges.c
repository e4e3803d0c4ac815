/* What the snakes judges send. The first example of each is its statement's sample. */
#include "generators/snakes/parts.h"
#include "solvers/snakes/sparse.h"

enum { ANARC_SIDE = 20, MOST_SQUARES = ANARC_SIDE * ANARC_SIDE };

/* Every judge wants at least one snake and one ladder, and no end on the first square. */
typedef struct {
    int64_t least_side, most_side;
    int64_t spacing;     /* the least distance between two ends */
    size_t most_of_kind; /* of snakes, and of ladders */
    bool may_end_on_goal, may_be_unreachable;
} Rules;

static const Rules anarc = {1, ANARC_SIDE, 2, MOST_SQUARES, false, false};
static const Rules hackerrank = {CLASSIC_SIDE, CLASSIC_SIDE, 1, 15, true, true};
static const Rules boj = {CLASSIC_SIDE, CLASSIC_SIDE, 1, 15, false, false};

typedef struct {
    bool barred[MOST_SQUARES + 2];
    size_t of_kind[2];
} Placed;

static bool place(const Rules *rules, const Track *track, Placed *placed, Jump jump) {
    int64_t low = MIN(jump.from, jump.to), high = MAX(jump.from, jump.to);
    if (low == 1 || (high == track->last && !rules->may_end_on_goal) ||
        high - low < rules->spacing || placed->barred[low] || placed->barred[high] ||
        placed->of_kind[is_ladder(jump)] == rules->most_of_kind)
        return false;
    for (int64_t offset = 1 - rules->spacing; offset < rules->spacing; offset++)
        placed->barred[low + offset] = placed->barred[high + offset] = true;
    placed->of_kind[is_ladder(jump)]++;
    return true;
}

static bool sends(const Rules *rules, const Track *track) {
    if (track->side < rules->least_side || track->side > rules->most_side)
        return false;
    Placed placed = {0};
    for (size_t j = 0; j < track->jump_count; j++)
        if (!place(rules, track, &placed, track->jumps[j]))
            return false;
    return placed.of_kind[0] > 0 && placed.of_kind[1] > 0 &&
           (rules->may_be_unreachable || sparse_search(track, NULL) >= 0);
}

/* Drops the jumps that break a rule, and adds a short one of a kind that is missing. */
static void conform(const Rules *rules, Track *track, Random *random) {
    enum { TRIES = 20 };
    Placed placed = {0};
    size_t offered = track->jump_count;
    track->jumps = reallocate(track->jumps, offered + 2, sizeof(Jump));
    track->jump_count = 0;
    for (size_t j = 0; j < offered; j++)
        if (place(rules, track, &placed, track->jumps[j]))
            track_add(track, track->jumps[j]);
    for (int try = 0; try < TRIES && track->last > 4; try++) {
        int64_t low = random_between(random, 2, track->last - 3);
        Jump jump = try % 2 ? (Jump){low, low + 2} : (Jump){low + 2, low};
        if (placed.of_kind[is_ladder(jump)] == 0 && place(rules, track, &placed, jump))
            track_add(track, jump);
    }
}

#define FOLLOW(rules)                                                                              \
    static bool rules##_sends(const void *instance) {                                              \
        return sends(&(rules), instance);                                                          \
    }                                                                                              \
    static void rules##_conform(void *instance, Random *random) {                                  \
        conform(&(rules), instance, random);                                                       \
    }

FOLLOW(anarc)
FOLLOW(hackerrank)
FOLLOW(boj)

#define FIRST_LADDERS " 32 62 42 68 12 98 "
#define FIRST_SNAKES " 95 13 97 25 93 37 79 27 75 19 49 47 67 17 "
#define SECOND_LADDERS " 8 52 6 80 26 42 2 72 "
#define SECOND_SNAKES " 51 19 39 11 37 29 81 3 59 5 79 23 53 7 43 33 77 21 "

const Judge snakes_judges[] = {
    {.format = "anarc",
     .most_cases = 20,
     .least = {3, {2}},
     .most = {ANARC_SIDE, {99}},
     .examples =
         (const char *const[]){"1  6 1 3  35 25  3 23 5 16 20 33",
                               "1  10 1 2  52 20  3 50 22 98", /* a snake is the best move */
                               "1  20 1 1  9 5  3 7",          /* the whole of the largest board */
                               NULL},
     .sends = anarc_sends,
     .conform = anarc_conform},
    {.format = "hackerrank",
     .most_cases = 10,
     .least = {CLASSIC_SIDE, {2}},
     .most = {CLASSIC_SIDE, {30}},
     .examples =
         (const char *const[]){"2 3" FIRST_LADDERS "7" FIRST_SNAKES "4" SECOND_LADDERS
                               "9" SECOND_SNAKES,
                               "1  2 3 50 22 98  1 52 20", /* a snake is the best move */
                               "1  1 7 100  1 9 2",        /* a ladder to the goal */
                               "1  1 2 20  6 94 3 95 4 96 5 97 6 98 7 99 8", /* unreachable */
                               NULL},
     .sends = hackerrank_sends,
     .conform = hackerrank_conform},
    {.format = "boj",
     .most_cases = 1,
     .least = {CLASSIC_SIDE, {2}},
     .most = {CLASSIC_SIDE, {30}},
     .examples =
         (const char *const[]){
             "3 7" FIRST_LADDERS FIRST_SNAKES,
             "4 9" SECOND_LADDERS SECOND_SNAKES, /* the statement's second sample */
             "2 1  3 50 22 98  52 20",           /* a snake is the best move */
             NULL},
     .sends = boj_sends,
     .conform = boj_conform},
    {0},
};
