#include "bench/timing/timer.h"

#include "solvers/common/memory.h"

/* The round's place in the order in which rounds are given to subjects that want only some. The
 * order follows the fractional parts of multiples of the golden ratio, so that its first few rounds
 * are always spread over the whole run. */
static int priority_of(int round, int rounds) {
    const uint32_t golden = 2654435769U;
    int before = 0;
    for (int other = 0; other < rounds; other++)
        before += (uint32_t)other * golden < (uint32_t)round * golden;
    return before;
}

static void take_sample(Subject *subject, int round) {
    subject->batch = MAX(subject->batch, 1);
    if (subject->warm_up > 0)
        subject->run(subject, subject->warm_up, round);
    double taken;
    while ((taken = subject->run(subject, subject->batch, round)) >= 0 &&
           taken < subject->shortest_sample)
        subject->batch *= 2;
    subject->failed = taken < 0;
    if (!subject->failed)
        APPEND(
            subject->samples, subject->count,
            (Sample){.round = round, .batch = subject->batch, .seconds = taken / subject->batch});
}

void timer_round(Subject *const *subjects, int count, int round, int rounds, Random *random) {
    if (count == 0)
        return;
    Subject **order = duplicate(subjects, (size_t)count, sizeof(Subject *));
    random_shuffle(random, order, (size_t)count, sizeof(Subject *));
    for (int i = 0, priority = priority_of(round, rounds); i < count; i++)
        if (!order[i]->failed && (!order[i]->wanted || priority < order[i]->wanted))
            take_sample(order[i], round);
    free(order);
}

void subject_release(Subject *subject) {
    free(subject->samples);
    subject->samples = NULL;
    subject->count = 0;
}
