/* The scheduler divides the time among numbered strategies, and hands out their turns to workers.
 * docs/glossary.md explains the words strategy, share, turn and required.
 *
 * The next turn goes to the strategy that will have used the least time, relative to its share,
 * once that turn is over. So cheap strategies come first, and a costly strategy waits until the
 * cheap ones have had as much time.
 *
 * Slow turns must not hold up quick ones. So in the first half of the time, a turn has a short time
 * limit, called its patience. A turn that runs out of patience is handed out again later, with no
 * limit.
 *
 * There is one exception in the first half. If another worker stays free for the quick turns, then
 * a required turn, or a turn that is handed out again, runs with no limit. */
#pragma once

#include "bench/system/workers.h"

#include <stdint.h>

#define ENDLESS_TURNS UINT64_MAX

/* What the scheduler is told about one strategy. */
typedef struct {
    double share;
    double cost;    /* a guess at the seconds of one turn, until one has been timed */
    uint64_t turns; /* how many turns the strategy has, or ENDLESS_TURNS */
    /* How many of the turns are required. They come early, and the first of them is taken however
     * short the time is. */
    uint64_t required;
    /* Each turn tests very little, so the strategy deserves its share only while its turns are
     * cheap. */
    bool is_narrow;
    /* It gets no turn until the strategy just before it has been given all of its own. */
    bool waits_for_previous;
} Quota;

typedef struct {
    double seconds; /* how long turns are handed out for */
    /* If this is more than `seconds`, required turns may still begin until this much time has
     * passed. */
    double required_seconds;
    /* If true, the clock is ignored. Each turn is charged the cost that its quota guesses, so turns
     * come in the same order on every machine. They go on until scheduler_stop or
     * scheduler_wind_down is called. */
    bool is_counted;
    double (*clock)(void);
    int jobs; /* the number of workers */
} Schedule;

typedef struct {
    int strategy;
    uint64_t number; /* counts the turns of this strategy */
    uint64_t serial; /* counts the turns of all the strategies */
    double expected; /* the expected seconds, which the strategy is charged in advance */
    double patience; /* seconds after which the turn should be given up; may be infinite */
    /* A second try repeats a turn that ran out of patience. A long turn has infinite patience, even
     * in the first half of the time. */
    bool is_required, is_second_try, is_long;
} Turn;

typedef enum {
    TURN_DONE,
    TURN_SKIPPED, /* the same work had been done before, so it was left out */
    /* Earlier work was done again, because the strategy is running out of new work. */
    TURN_REPEATED,
    /* The strategy had no work for this turn. If this turn was required, the strategy's next turn
     * is required instead. */
    TURN_EMPTY,
    TURN_UNFINISHED /* the turn ran out of patience */
} TurnResult;

typedef struct {
    TurnResult result;
    double overhead; /* seconds of the turn that are not to be charged to its strategy */
} TurnEnd;

/* A budget of seconds for extra work beside the turns' own. The budget is `head_start`, plus the
 * fraction `part` of all the time that the workers have had so far. */
typedef struct {
    double part, head_start, spent;
} Allowance;

/* A Scheduler is in shared memory, and lasts until joust ends. */
typedef struct Scheduler Scheduler;

Scheduler *scheduler_create(const Quota *quotas, int count, Schedule schedule);

/* Hands out the next turn. Returns false when the time is up, when no strategy has a turn left, or
 * when the scheduler has been stopped or paused. */
bool scheduler_next(Scheduler *scheduler, Turn *turn);
void scheduler_finish(Scheduler *scheduler, Turn turn, double seconds, TurnEnd end);

/* Whether the allowance is still within its budget. */
bool scheduler_allows(const Scheduler *scheduler, const Allowance *allowance);
void scheduler_spend(Scheduler *scheduler, Allowance *allowance, double seconds);

/* From now on only required turns are given out, as when the time is up. */
void scheduler_wind_down(Scheduler *scheduler);

/* Stops handing out turns, because of what `turn` found. Returns whether this is the earliest of
 * the turns that have called for a stop. Workers finish the turns that they have taken, so the
 * earliest such turn does not depend on the number of workers. */
bool scheduler_stop(Scheduler *scheduler, Turn turn);

/* Makes scheduler_run return. The time until scheduler_run is called again is not counted. */
void scheduler_pause(Scheduler *scheduler);

/* Reports that one worker has spent `seconds` on something that is not part of the search, such as
 * a build. The search is extended by `seconds` divided by the number of workers, and that extension
 * is returned. */
double scheduler_give_back(Scheduler *scheduler, double seconds);

double scheduler_elapsed(const Scheduler *scheduler);
bool scheduler_is_past_half(const Scheduler *scheduler);
/* How many turns the strategy has been given. */
uint64_t scheduler_taken(const Scheduler *scheduler, int strategy);

typedef struct {
    TurnEnd (*take)(void *context, Turn turn, int worker);
    /* These two run in the calling process, as those of a Job do (workers.h). */
    void (*died)(void *context, Turn turn, int status);
    void (*tick)(void *context);
    void *context;
    double patience, seconds; /* the limits on a worker, as in a Job */
} TurnWork;

/* Starts the workers. Each calls `take` for one turn after another, until scheduler_next has no
 * more. */
void scheduler_run(Scheduler *scheduler, const TurnWork *work);
