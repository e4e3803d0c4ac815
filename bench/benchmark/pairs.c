#include "bench/benchmark/pairs.h"

#include "bench/system/clock.h"
#include "bench/system/messages.h"

/* The chance that any row's interval misses its true ratio, at any time during the comparison. */
#define ERROR_RATE 0.02

/* A slow input may get too few visits for a confidence interval. The new version is still called
 * slower if it was plainly slower in every visit, and there were at least this many. Such a row
 * gets these visits even when the time is up. */
enum { FEWEST_VISITS = 3 };

/* Resident memory comes in pages, and varies by about this much from run to run. */
enum { MEMORY_NOISE = 512 << 10 };

static bool looks_plainly_slower(const PairRequest *request, const PairRow *row) {
    for (int i = 0; i < row->visits; i++)
        if (row->ratios[i] < MAX(PLAINLY_SLOWER, 1 + request->threshold))
            return false;
    return true;
}

static void decide_at_the_end(const PairRequest *request, PairRow *row) {
    if (row->is_decided || row->visits < FEWEST_VISITS || !looks_plainly_slower(request, row))
        return;
    row->ratio.low = quantile(row->ratios, row->visits, 0);
    row->ratio.high = quantile(row->ratios, row->visits, 1);
    row->change = CHANGE_SLOWER;
    row->is_decided = true;
}

static bool has_time_for(const PairRequest *request, const PairRow *row, double seconds_used) {
    if (row->visits < FEWEST_VISITS &&
        (request->by == BY_MEMORY || looks_plainly_slower(request, row)))
        return true;
    return seconds_used + row->spent / row->visits <= request->seconds;
}

/* Noise cannot make one version several times as fast as the other in visit after visit. */
static bool differs_hugely(const PairRequest *request, const PairRow *row) {
    enum { ENOUGH_VISITS = 5 };
    double huge = MAX(4, 1 + request->threshold);
    return row->visits >= ENOUGH_VISITS && (quantile(row->ratios, row->visits, 0) > huge ||
                                            quantile(row->ratios, row->visits, 1) < 1 / huge);
}

/* A row is decided once its interval is wholly past the threshold, or wholly within it. */
static void decide_row(const PairRequest *request, PairRow *row, int rows) {
    row->is_decided = row->state != ROW_TIMED;
    if (row->is_decided)
        return;
    row->ratio = estimate_median_so_far(row->ratios, row->visits, ERROR_RATE / rows);
    if (!isfinite(row->ratio.high) && differs_hugely(request, row))
        row->ratio = estimate_median(row->ratios, row->visits);
    row->change = change_of(row->ratio, request->threshold);
    double bound = 1 + request->threshold;
    row->is_decided =
        row->change != CHANGE_UNCLEAR || (row->ratio.low > 1 / bound && row->ratio.high < bound);
    row->is_decided |=
        request->by != BY_TIME && row->visits >= (request->by == BY_MEMORY ? FEWEST_VISITS : 1);
}

/* The key by which rows are sorted. A failure comes before any change in time, and the other rows
 * that were not timed come last. */
static double weight_of(const PairRow *row) {
    if (row->state == ROW_ANSWERS_DIFFER || row->state == ROW_NEW_RUNS_OUT)
        return INFINITY;
    return row->state == ROW_TIMED ? fabs(log(row->ratio.value)) : -1;
}

static int by_change(const void *a, const void *b) {
    double one = weight_of(a), other = weight_of(b);
    return (one < other) - (one > other);
}

void decide_rows(const PairRequest *request, PairComparison *all, Visit *visit, double started) {
    lasting(all->rows);
    for (int i = 0; i < all->count; i++)
        all->rows[i].is_decided = all->rows[i].state != ROW_TIMED;
    for (Random random = {request->inputs.seed};;) {
        PairRow *next = NULL;
        int decided = 0;
        double start = now();
        for (PairRow *row = all->rows; row < all->rows + all->count; row++) {
            decided += row->is_decided;
            if (!row->is_decided && has_time_for(request, row, start - started) &&
                (!next || row->spent < next->spent))
                next = row;
        }
        if (!next)
            break;
        progress(MIN((start - started) / request->seconds, 1), "%d of %d rows decided", decided,
                 all->count);
        visit(request, next, &random);
        next->spent += now() - start;
        decide_row(request, next, all->count);
    }
    progress_clear();
    for (int i = 0; i < all->count; i++)
        decide_at_the_end(request, &all->rows[i]);
    qsort(all->rows, (size_t)all->count, sizeof *all->rows, by_change);
}

double steps_ratio(const PairRow *row) {
    return row->versions[OLD].steps > 0 ? row->versions[NEW].steps / row->versions[OLD].steps : NAN;
}

double memory_ratio(const PairRow *row) {
    int64_t old = row->versions[OLD].peak_bytes;
    return old > 0 ? (double)row->versions[NEW].peak_bytes / (double)old : NAN;
}

Change change_by_criterion(const PairRequest *request, const PairRow *row) {
    if (request->by == BY_TIME)
        return row->change;
    if (request->by == BY_MEMORY &&
        llabs(row->versions[NEW].peak_bytes - row->versions[OLD].peak_bytes) < MEMORY_NOISE)
        return CHANGE_UNCLEAR;
    double ratio = request->by == BY_STEPS ? steps_ratio(row) : memory_ratio(row);
    return change_of((Estimate){.value = ratio, .low = ratio, .high = ratio}, request->threshold);
}

bool is_finding(const PairRequest *request, const PairRow *row) {
    if (row->state == ROW_TIMED)
        return change_by_criterion(request, row) == CHANGE_SLOWER;
    return row->state == ROW_ANSWERS_DIFFER || row->state == ROW_NEW_RUNS_OUT;
}
