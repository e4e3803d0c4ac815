#pragma once

#include <time.h>

static inline double seconds_on(clockid_t clock) {
    struct timespec time;
    clock_gettime(clock, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static inline double now(void) {
    return seconds_on(CLOCK_MONOTONIC);
}

/* Time that leaves out suspensions. It must be read many times a second: a long gap between two
 * readings is taken for Ctrl-Z, or for a laptop's sleep. */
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
