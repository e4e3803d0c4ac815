#include "bench/problems/reach.h"

#include "bench/system/search_times.h"

void reach_open(Reach *reach) {
    *reach = (Reach){0};
    lock_open(&reach->lock);
}

/* Whether this earlier time-out shows that an input of this measure cannot be answered in so many
 * seconds. */
static bool rules_out(const TimeOut *time_out, const Measure *measure, double seconds) {
    for (int i = 0; i < MEASURED_NAMES; i++)
        if (measure->scales[i] < time_out->scales[i])
            return false;
    /* More time than before may be enough, unless the input has grown by at least the same
     * factor. */
    return seconds <=
           time_out->seconds * MAX(1, (double)measure->values / (double)MAX(time_out->values, 1));
}

bool reach_includes(const Reach *reach, const Measure *measure, double seconds) {
    for (int i = 0; i < reach->time_out_count; i++)
        if (rules_out(&reach->time_outs[i], measure, seconds))
            return false;
    return true;
}

bool reach_note_answer(Reach *reach, const Measure *measure, double seconds) {
    lock_take(&reach->lock);
    reach->least_seconds = reach->least_seconds > 0 ? MIN(reach->least_seconds, seconds) : seconds;
    bool is_quick = seconds < 2 * reach->least_seconds + QUICK_ANSWER_SECONDS;
    for (int i = 0; is_quick && i < MEASURED_NAMES; i++)
        reach->quick_scales[i] = MAX(reach->quick_scales[i], measure->scales[i]);
    /* Forget each time-out that would have ruled out this quick input. It was blamed on the wrong
     * names. */
    for (int i = reach->time_out_count - 1; is_quick && i >= 0; i--)
        if (rules_out(&reach->time_outs[i], measure, 0))
            reach->time_outs[i] = reach->time_outs[--reach->time_out_count];
    lock_release(&reach->lock);
    return is_quick;
}

void reach_note_time_out(Reach *reach, const Measure *measure, double seconds) {
    TimeOut time_out = {.values = measure->values, .seconds = seconds};
    bool is_explained = false;
    lock_take(&reach->lock);
    for (int i = 0; i < MEASURED_NAMES; i++)
        is_explained |= measure->scales[i] > reach->quick_scales[i];
    /* If no name is larger than in the quick inputs, all the names together are blamed. The first
     * such time-out is not recorded, since the machine may just have stalled. */
    for (int i = 0; i < MEASURED_NAMES; i++)
        if (!is_explained || measure->scales[i] > reach->quick_scales[i])
            time_out.scales[i] = measure->scales[i];
    if ((is_explained || reach->had_unexplained) &&
        reach->time_out_count < (int)COUNT_OF(reach->time_outs)) {
        reach->time_outs[reach->time_out_count] = time_out;
        reach->time_out_count++;
    }
    reach->had_unexplained |= !is_explained;
    lock_release(&reach->lock);
}
