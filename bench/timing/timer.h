/* The one timer. Subjects take turns in shuffled rounds, so that the samples of one round can be
 * paired: whatever slowed the machine then slowed them alike. */
#pragma once

#include "generators/random.h"

typedef struct {
    int round;
    int batch;      /* repeats in this sample */
    double seconds; /* for one of them */
} Sample;

typedef struct Subject Subject;

struct Subject {
    /* Does the work so many times over, and returns the seconds; or a negative number if it failed,
     * after which the subject is not timed again. */
    double (*run)(Subject *subject, int batch, int round);
    double shortest_sample; /* its work is repeated until it takes so many seconds */
    int warm_up;            /* how many times it does its work, untimed, before each sample */
    int batch;
    int wanted; /* how many of the rounds it takes part in; 0 for all */

    bool failed;
    Sample *samples;
    int count;
};

/* One round of `rounds`. Those that sit rounds out all sit out the same ones. */
void timer_round(Subject *const *subjects, int count, int round, int rounds, Random *random);

void subject_release(Subject *subject);
