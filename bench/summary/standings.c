#include "bench/summary/standings.h"

#include "solvers/common/memory.h"

#include <math.h>
#include <string.h>

typedef struct {
    const Timings *timings;
    const RowFigures *figures;
    SizeSummary *size;
} Ranking;

static int whole_row(const Ranking *ranking, int input, int solver) {
    return find_row(ranking->timings, input, solver, ROW_WHOLE);
}

static double seconds_of(const Ranking *ranking, int row) {
    return ranking->figures[row].time.value;
}

static Estimate ratio_of_rows(const Ranking *ranking, int over, int under) {
    const SummaryRow *rows = ranking->timings->rows;
    return estimate_ratio(&rows[over].samples, &rows[under].samples);
}

static const SummaryInput *input_of_stop(const Ranking *ranking, int stop) {
    return &ranking->timings->inputs[ranking->timings->stops[stop].input];
}

/* ---- The baseline, and the featured input */

static int count_families_timed(const Ranking *ranking, int solver) {
    int count = 0;
    for (int i = 0; i < ranking->size->input_count; i++)
        count += whole_row(ranking, ranking->size->inputs[i], solver) != NONE;
    return count;
}

static int choose_baseline(const Ranking *ranking) {
    int chosen = ranking->timings->baseline;
    for (int solver = 0; solver < ranking->timings->solver_count; solver++)
        if (count_families_timed(ranking, solver) > count_families_timed(ranking, chosen))
            chosen = solver;
    return chosen;
}

/* Chooses the input whose figures stand for the size. The baseline must have been timed on it, and
 * as many other solvers as possible. A tie goes to the headline's family, and then to the first
 * input. */
static int choose_featured(const Ranking *ranking) {
    int chosen = NONE, most_merit = -1;
    for (int i = 0; i < ranking->size->input_count; i++) {
        int input = ranking->size->inputs[i];
        int merit = ranking->timings->inputs[input].is_usual_family;
        for (int solver = 0; solver < ranking->timings->solver_count; solver++)
            merit += 2 * (whole_row(ranking, input, solver) != NONE);
        if (merit > most_merit && whole_row(ranking, input, ranking->size->baseline) != NONE) {
            chosen = input;
            most_merit = merit;
        }
    }
    return chosen;
}

/* ---- One solver */

/* Whether `input` is in the same sweep as `stop`, and may be untimed because a solver stopped
 * there. */
static bool comes_before(const SummaryInput *stop, const SummaryInput *input) {
    if (strcmp(stop->family, input->family) != 0)
        return false;
    if (stop->is_setting_swept && input->is_setting_swept)
        return stop->size == input->size;
    return stop->size <= input->size && strcmp(stop->settings, input->settings) == 0;
}

static void find_stop(const Ranking *ranking, int input, Standing *standing) {
    const Timings *timings = ranking->timings;
    for (int stop = 0; stop < timings->stop_count; stop++) {
        const SummaryInput *place = input_of_stop(ranking, stop);
        if (timings->stops[stop].solver == standing->solver &&
            comes_before(place, &timings->inputs[input]) &&
            (standing->stop == NONE || place->size > input_of_stop(ranking, standing->stop)->size))
            standing->stop = stop;
    }
}

/* The stop at the smallest size, up to this one, at which the solver ran out of time; or NONE. Any
 * family counts, even one on which no solver got as far as this size. */
static int first_time_out(const Ranking *ranking, int solver) {
    const Timings *timings = ranking->timings;
    const SummaryInput *own = &timings->inputs[ranking->size->inputs[0]];
    int first = NONE;
    for (int stop = 0; stop < timings->stop_count; stop++) {
        const SummaryInput *place = input_of_stop(ranking, stop);
        bool is_no_larger =
            place->size < own->size || (place->size == own->size && place->extent == own->extent);
        if (timings->stops[stop].solver == solver && timings->stops[stop].at_least > 0 &&
            is_no_larger && strcmp(place->settings, own->settings) == 0 &&
            (first == NONE || place->size < input_of_stop(ranking, first)->size))
            first = stop;
    }
    return first;
}

static void add_time(const Ranking *ranking, int row, Standing *standing) {
    bool is_first = standing->timed_count++ == 0;
    if (is_first || seconds_of(ranking, row) < seconds_of(ranking, standing->quickest))
        standing->quickest = row;
    if (is_first || seconds_of(ranking, row) > seconds_of(ranking, standing->slowest))
        standing->slowest = row;
    standing->peak_bytes = MAX(standing->peak_bytes, ranking->timings->rows[row].peak_bytes);
}

static void add_gain(const Ranking *ranking, RatioOn gain, Standing *standing) {
    bool is_first = standing->least_gain.input == NONE;
    if (is_first || gain.ratio.value < standing->least_gain.ratio.value)
        standing->least_gain = gain;
    if (is_first || gain.ratio.value > standing->most_gain.ratio.value)
        standing->most_gain = gain;
    if (gain.input == ranking->size->featured)
        standing->gain = gain;
}

static Standing standing_of(const Ranking *ranking, int solver) {
    const SizeSummary *size = ranking->size;
    const RatioOn none = {.input = NONE};
    Standing standing = {.solver = solver,
                         .featured = whole_row(ranking, size->featured, solver),
                         .featured_stage =
                             find_row(ranking->timings, size->featured, solver, ROW_STAGE),
                         .quickest = NONE,
                         .slowest = NONE,
                         .gain = none,
                         .least_gain = none,
                         .most_gain = none,
                         .stop = NONE,
                         .time_out = first_time_out(ranking, solver),
                         .worst_beside_best = none};
    for (int i = 0; i < size->input_count; i++) {
        int input = size->inputs[i], own = whole_row(ranking, input, solver);
        int base = whole_row(ranking, input, size->baseline);
        if (own == NONE)
            find_stop(ranking, input, &standing);
        else
            add_time(ranking, own, &standing);
        if (own != NONE && base != NONE && own != base)
            add_gain(ranking, (RatioOn){input, ratio_of_rows(ranking, base, own)}, &standing);
    }
    return standing;
}

/* ---- Worst cases, as a judge sees them */

/* Whether `a` has a better worst case than `b`. A time-out is worse than any time. A solver that
 * was timed on fewer families ranks lower, since its true worst case may be among the others. */
static bool has_better_worst_case(const Ranking *ranking, const Standing *a, const Standing *b) {
    if ((a->timed_count > 0) != (b->timed_count > 0))
        return a->timed_count > 0;
    if ((a->time_out == NONE) != (b->time_out == NONE))
        return a->time_out == NONE;
    if (a->timed_count != b->timed_count)
        return a->timed_count > b->timed_count;
    return a->timed_count > 0 && seconds_of(ranking, a->slowest) < seconds_of(ranking, b->slowest);
}

static void set_beside_best(const Ranking *ranking, Standing *standing) {
    const Timings *timings = ranking->timings;
    bool timed_out = standing->time_out != NONE;
    if (standing->solver == ranking->size->best || (!timed_out && standing->timed_count == 0))
        return;
    int input = timed_out ? timings->stops[standing->time_out].input
                          : timings->rows[standing->slowest].input;
    int best = whole_row(ranking, input, ranking->size->best);
    if (best == NONE)
        return;
    if (timed_out) {
        double bound = timings->stops[standing->time_out].at_least / seconds_of(ranking, best);
        standing->worst_beside_best =
            (RatioOn){input, {.value = bound, .low = bound, .high = INFINITY}};
    } else {
        standing->worst_beside_best =
            (RatioOn){input, ratio_of_rows(ranking, standing->slowest, best)};
    }
}

/* ---- The recommendation */

static int choose_recommended(const Ranking *ranking) {
    const Timings *timings = ranking->timings;
    int *wins = allocate_zeroed((size_t)timings->solver_count, sizeof *wins);
    int contests = 0, chosen = NONE;
    for (int i = 0; i < ranking->size->input_count; i++) {
        int timed = 0, leaders = 0, leader = NONE;
        for (int solver = 0; solver < timings->solver_count; solver++) {
            int row = whole_row(ranking, ranking->size->inputs[i], solver);
            timed += row != NONE;
            if (row != NONE && ranking->figures[row].is_front_runner) {
                leaders++;
                leader = solver;
            }
        }
        contests += timed > 1;
        if (timed > 1 && leaders == 1)
            wins[leader]++;
    }
    int most_timed = count_families_timed(ranking, ranking->size->baseline);
    for (int solver = 0; solver < timings->solver_count; solver++)
        if (2 * wins[solver] > contests && count_families_timed(ranking, solver) == most_timed)
            chosen = solver;
    free(wins);
    return chosen;
}

/* ---- Stages */

static void add_stage_pair(const Ranking *ranking, int input) {
    int solvers[2], stages[2], wholes[2], found = 0;
    for (int solver = 0; solver < ranking->timings->solver_count && found < 2; solver++) {
        solvers[found] = solver;
        stages[found] = find_row(ranking->timings, input, solver, ROW_STAGE);
        wholes[found] = whole_row(ranking, input, solver);
        found += stages[found] != NONE && wholes[found] != NONE;
    }
    if (found < 2)
        return;
    StagePair pair = {.input = input,
                      .first = solvers[0],
                      .second = solvers[1],
                      .gain_alone = ratio_of_rows(ranking, stages[0], stages[1]),
                      .gain_whole = ratio_of_rows(ranking, wholes[0], wholes[1]),
                      .first_share = fmin(ratio_of_rows(ranking, stages[0], wholes[0]).value, 1),
                      .second_share = fmin(ratio_of_rows(ranking, stages[1], wholes[1]).value, 1)};
    APPEND(ranking->size->stages, ranking->size->stage_count, pair);
}

void rank_solvers(const Timings *timings, const RowFigures *figures, SizeSummary *size) {
    const Ranking *ranking = &(Ranking){.timings = timings, .figures = figures, .size = size};
    size->baseline = choose_baseline(ranking);
    size->featured = choose_featured(ranking);
    size->recommended = choose_recommended(ranking);
    int best = 0;
    for (int solver = 0; solver < timings->solver_count; solver++) {
        Standing standing = standing_of(ranking, solver);
        if (standing.timed_count == 0 && standing.stop == NONE && standing.time_out == NONE)
            continue;
        APPEND(size->standings, size->standing_count, standing);
        if (has_better_worst_case(ranking, &standing, &size->standings[best]))
            best = size->standing_count - 1;
    }
    size->best = size->standings[best].solver;
    for (int i = 0; i < size->standing_count; i++)
        set_beside_best(ranking, &size->standings[i]);
    for (int i = 0; i < size->input_count; i++)
        add_stage_pair(ranking, size->inputs[i]);
}
