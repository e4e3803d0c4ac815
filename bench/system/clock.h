/* Clocks that give the time in seconds. */
#pragma once

#include <time.h>

static inline double seconds_on(clockid_t clock) {
    struct timespec time;
    clock_gettime(clock, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

/* The seconds since some fixed moment. This clock never goes backwards. */
static inline double now(void) {
    return seconds_on(CLOCK_MONOTONIC);
}

/* Measures elapsed time, but leaves out the time for which joust was suspended. A stopwatch must be
 * read many times a second, because a long gap between two readings is taken to be Ctrl-Z or a
 * laptop's sleep. */
typedef struct {
    double elapsed, last_read;
} Stopwatch;

static inline Stopwatch stopwatch_start(void) {
    return (Stopwatch){0, now()};
}

static inline double stopwatch_read(Stopwatch *stopwatch) {
    double time = now(), gap = time - stopwatch->last_read;
    stopwatch->last_read = time;
    return stopwatch->elapsed += gap < 0.5 ? gap : 0.05;
}
