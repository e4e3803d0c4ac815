/* The timer that all timing in rounds uses. A subject is anything that can be timed. Subjects take
 * turns in shuffled rounds, so that the samples of one round can be paired: whatever slowed the
 * machine in that round slowed them all alike. */
#pragma once

#include "generators/random.h"

typedef struct {
    int round;
    int batch;      /* how many times the work was repeated in this sample */
    double seconds; /* the time of one repetition */
} Sample;

typedef struct Subject Subject;

struct Subject {
    /* Does the work `batch` times, and returns the total seconds. Returns a negative number if the
     * work failed, after which the subject is not timed again. */
    double (*run)(Subject *subject, int batch, int round);
    double shortest_sample; /* the batch is doubled until a sample takes this many seconds */
    int warm_up;            /* how many times it does its work, untimed, before each sample */
    int batch;
    int wanted; /* how many of the rounds it takes part in; 0 for all */

    bool failed;
    Sample *samples;
    int count;
};

/* Times round number `round` out of `rounds`. Subjects that want equally many rounds get the same
 * ones, and one that wants more gets those too, so their samples can be paired. */
void timer_round(Subject *const *subjects, int count, int round, int rounds, Random *random);

void subject_release(Subject *subject);
