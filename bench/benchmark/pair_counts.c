/* Counts the work of two versions under valgrind, either to explain why one is slower or to compare
 * them by steps instead of time. */
#include "bench/benchmark/costs.h"
#include "bench/benchmark/pairs.h"

/* Counting is some fifty times slower than running, so a row with longer runs is passed over. */
#define LONGEST_COUNTED_SECONDS 0.6

static double seconds_of(const PairRow *row, int version) {
    return estimate_time(&row->versions[version].times).value;
}

static bool is_quick_to_count(const PairRow *row) {
    return row->state == ROW_TIMED && row->spent / row->visits < 2 * LONGEST_COUNTED_SECONDS;
}

static void set_seconds(const PairRow *row, int version, Cost *cost) {
    const VersionFigures *own = &row->versions[version];
    cost->seconds = seconds_of(row, version);
    cost->system_seconds =
        system_part(own->system_seconds, own->cpu_seconds) * own->wall_seconds / row->visits;
    cost->waiting_share = waiting_share(own->cpu_seconds, own->wall_seconds);
}

static void take_counts(PairRow *row, CostCount counts[2], bool explains) {
    row->not_counted = counts[OLD].obstacle ? counts[OLD].obstacle : counts[NEW].obstacle;
    if (row->not_counted)
        return;
    for (int i = 0; i < 2; i++) {
        set_seconds(row, i, &counts[i].cost.cost);
        row->versions[i].steps = counts[i].cost.cost.work.counts[EVENT_INSTRUCTIONS];
    }
    row->reading_share = MIN(reading_share(&counts[OLD].cost), reading_share(&counts[NEW].cost));
    int slower = row->ratio.value > 1 ? NEW : OLD;
    if (explains)
        row->explanation = explain_difference(&counts[slower].cost, &counts[1 - slower].cost);
}

/* The rows are sorted with the largest change first. This takes the first that is quick to count,
 * and prefers a clear change to an unclear one. */
static PairRow *row_to_explain(const PairComparison *comparison) {
    PairRow *chosen = NULL;
    for (PairRow *row = comparison->rows; row < comparison->rows + comparison->count; row++)
        if (is_quick_to_count(row) &&
            (!chosen || (chosen->change == CHANGE_UNCLEAR && row->change != CHANGE_UNCLEAR)))
            chosen = row;
    return chosen;
}

static bool is_chosen(const PairRow *row, const PairRow *only) {
    return only ? row == only : row->state == ROW_TIMED;
}

/* Counts both versions on the row `only`, or on every timed row if `only` is NULL. */
static void count_versions(const PairRequest *request, PairComparison *comparison,
                           const PairRow *only, bool only_instructions) {
    CostCount *counts = allocate_zeroed(2 * (size_t)comparison->count + 1, sizeof *counts);
    int count = 0;
    for (int i = 0; i < comparison->count; i++) {
        const PairRow *row = &comparison->rows[i];
        for (int version = 0; is_chosen(row, only) && version < 2; version++)
            counts[count++] = (CostCount){.task = row->kind.task,
                                          .solver = request->timed[version],
                                          .input = row->input,
                                          .only_instructions = only_instructions};
    }
    count_costs(counts, count, request->jobs);
    for (int i = 0, taken = 0; i < comparison->count; i++) {
        if (!is_chosen(&comparison->rows[i], only))
            continue;
        take_counts(&comparison->rows[i], counts + taken, only && only->change != CHANGE_UNCLEAR);
        taken += 2;
    }
    for (int i = 0; i < count; i++)
        lines_release(&counts[i].cost.lines);
    free(counts);
}

void count_rows(const PairRequest *request, PairComparison *comparison) {
    if (request->by == BY_STEPS)
        count_versions(request, comparison, NULL, true);
    const PairRow *row = request->by == BY_TIME ? row_to_explain(comparison) : NULL;
    if (!row)
        return;
    count_versions(request, comparison, row, true);
    /* Simulating the cache and the branches takes far longer, so it is done only if the
     * instructions do not explain the difference. */
    if (row->explanation.text && row->explanation.cause == CAUSE_NONE)
        count_versions(request, comparison, row, false);
}
