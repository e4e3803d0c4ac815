/* The one scheduler: it shares the time among numbered strategies of work, and among workers.
 *
 * The next turn goes to the strategy that would have used the least of its share when that turn is
 * over. So cheap strategies come first, and a costly one waits until they have had as much time.
 *
 * Slow turns must not hold up quick ones. In the first half of the time a turn gets only a little
 * patience, unless another worker is free for the quick ones; one that needed more is given again.
 */
#pragma once

#include "bench/system/workers.h"

#include <stdint.h>

#define ENDLESS_TURNS UINT64_MAX

typedef struct {
    double share;
    double cost;       /* a guess at the seconds of one turn, until one has been timed */
    uint64_t turns;    /* how many it has */
    uint64_t required; /* so many come early, and the first is taken however short the time is */
    bool is_narrow; /* each turn tests little, so it is worth its share only while they are cheap */
} Quota;

typedef struct {
    double seconds;
    double required_seconds; /* all the required turns may begin until then, if that is later */
    /* No clock steers it: turns cost what their quota guesses, and come in the same order on every
     * machine. It goes on until it is stopped or wound down. */
    bool is_counted;
    double (*clock)(void);
    int jobs;
} Schedule;

typedef struct {
    int strategy;
    uint64_t number; /* within its strategy */
    uint64_t serial; /* among all the turns */
    double expected; /* seconds, charged in advance */
    double patience; /* seconds after which it should be left unfinished; may be infinite */
    bool is_required, is_second_try, is_long;
} Turn;

typedef enum {
    TURN_DONE,
    TURN_SKIPPED,   /* its work had been done before */
    TURN_REPEATED,  /* and was done again, since its strategy is running out */
    TURN_EMPTY,     /* it had no work: if it was required, the next one is */
    TURN_UNFINISHED /* it needed more patience */
} TurnResult;

typedef struct {
    TurnResult result;
    double overhead; /* seconds of it that were not its strategy's doing */
} TurnEnd;

/* Time for work beside the turns' own: a part of all the time so far, and some to begin with. */
typedef struct {
    double part, head_start, spent;
} Allowance;

/* It is in shared memory, and lasts until joust ends. */
typedef struct Scheduler Scheduler;

Scheduler *scheduler_create(const Quota *quotas, int count, Schedule schedule);

/* False when the time is up, no strategy has a turn left, or it has been stopped or paused. */
bool scheduler_next(Scheduler *scheduler, Turn *turn);
void scheduler_finish(Scheduler *scheduler, Turn turn, double seconds, TurnEnd end);

bool scheduler_allows(const Scheduler *scheduler, const Allowance *allowance);
void scheduler_spend(Scheduler *scheduler, Allowance *allowance, double seconds);

/* From now on only required turns are given out, as when the time is up. */
void scheduler_wind_down(Scheduler *scheduler);

/* No more turns are given out. Tells whether this is the earliest turn that has stopped it: workers
 * finish what they have taken, so the earliest does not depend on how many there are. */
bool scheduler_stop(Scheduler *scheduler, Turn turn);

/* Ends scheduler_run for now. The time until it is called again does not count. */
void scheduler_pause(Scheduler *scheduler);

/* One worker has spent so long on something that is no part of the search, such as a build. The
 * search then lasts longer by that worker's share of the time, and this returns by how much. */
double scheduler_give_back(Scheduler *scheduler, double seconds);

double scheduler_elapsed(const Scheduler *scheduler);
bool scheduler_is_past_half(const Scheduler *scheduler);
uint64_t scheduler_taken(const Scheduler *scheduler, int strategy);

typedef struct {
    TurnEnd (*take)(void *context, Turn turn, int worker);
    /* These run in the calling process, as for a Job. */
    void (*died)(void *context, Turn turn, int status);
    void (*tick)(void *context);
    void *context;
    double patience, seconds;
} TurnWork;

void scheduler_run(Scheduler *scheduler, const TurnWork *work);
