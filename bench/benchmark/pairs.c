#include "bench/benchmark/pairs.h"

#include "bench/system/clock.h"
#include "bench/system/messages.h"

/* For all the rows and all the looks at them together. */
#define ERROR_RATE 0.02

/* Decided once the interval is wholly past the threshold, or wholly within it. */
static void decide(const PairRequest *request, PairRow *row, int rows) {
    row->is_decided = row->state != ROW_TIMED;
    if (row->is_decided)
        return;
    row->ratio = estimate_median_so_far(row->ratios, row->visits, ERROR_RATE / rows);
    row->change = change_of(row->ratio, request->threshold);
    double bound = 1 + request->threshold;
    row->is_decided =
        row->change != CHANGE_UNCLEAR || (row->ratio.low > 1 / bound && row->ratio.high < bound);
}

static int by_change(const void *a, const void *b) {
    const PairRow *first = a, *second = b;
    double one = first->state == ROW_TIMED ? fabs(log(first->ratio.value)) : -1;
    double other = second->state == ROW_TIMED ? fabs(log(second->ratio.value)) : -1;
    return (one < other) - (one > other);
}

void decide_rows(const PairRequest *request, PairComparison *all, Visit *visit, double started) {
    lasting(all->rows);
    for (Random random = {request->inputs.seed};;) {
        PairRow *next = NULL;
        int decided = 0;
        for (PairRow *row = all->rows; row < all->rows + all->count; row++) {
            decided += row->is_decided;
            next = !row->is_decided && (!next || row->spent < next->spent) ? row : next;
        }
        double start = now();
        if (!next ||
            (next->visits > 0 && start - started + next->spent / next->visits > request->seconds))
            break;
        progress((start - started) / request->seconds, "%d of %d rows decided", decided,
                 all->count);
        visit(request, next, &random);
        next->spent += now() - start;
        decide(request, next, all->count);
    }
    progress_clear();
    qsort(all->rows, (size_t)all->count, sizeof *all->rows, by_change);
}
