/* The one scheduler: it shares the time among numbered sources of work, and among workers.
 *
 * The next turn goes to the source that would have used the least of its share when that turn is
 * over. So cheap sources come first, and a costly one waits until they have had as much time. */
#pragma once

#include "bench/system/workers.h"

#include <stdint.h>

#define ENDLESS_TURNS UINT64_MAX

typedef struct {
    double share;
    double cost;    /* a guess at the seconds of one turn, until one has been timed */
    uint64_t turns; /* how many it has */
    uint64_t owed;  /* how many of them are taken even if the time is very short */
} Quota;

typedef struct {
    double seconds;
    double owed_seconds; /* owed turns may begin until then, if that is later */
    /* No clock steers it: turns cost what their quota guesses, and come in the same order on every
     * machine. It goes on until it is stopped. */
    bool is_counted;
    double (*clock)(void);
} Schedule;

typedef struct {
    int source;
    uint64_t number; /* within its source */
    uint64_t serial; /* among all the turns */
    double expected; /* seconds, charged in advance */
} Turn;

/* It is in shared memory, and lasts until joust ends. */
typedef struct Scheduler Scheduler;

Scheduler *scheduler_create(const Quota *quotas, int count, Schedule schedule);

/* False when the time is up, no source has a turn left, or it has been stopped or paused. */
bool scheduler_next(Scheduler *scheduler, Turn *turn);
void scheduler_finish(Scheduler *scheduler, Turn turn, double seconds);

/* More seconds against a source's share, or fewer. */
void scheduler_charge(Scheduler *scheduler, int source, double seconds);

/* No more turns are given out. Tells whether this is the earliest turn that has stopped it: workers
 * finish what they have taken, so the earliest does not depend on how many there are. */
bool scheduler_stop(Scheduler *scheduler, Turn turn);

/* Ends scheduler_run for now. The time until it is called again does not count. */
void scheduler_pause(Scheduler *scheduler);

double scheduler_elapsed(const Scheduler *scheduler);
uint64_t scheduler_taken(const Scheduler *scheduler, int source);

typedef struct {
    void (*take)(void *context, Turn turn, int worker);
    /* These run in the calling process, as for a Job. */
    void (*died)(void *context, Turn turn, int status);
    void (*tick)(void *context);
    void *context;
    double patience;
} TurnWork;

void scheduler_run(Scheduler *scheduler, const TurnWork *work, int jobs);
