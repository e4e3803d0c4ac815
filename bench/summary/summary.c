#include "bench/summary/summary.h"

#include "solvers/common/memory.h"

#include <string.h>

/* ---- Rows */

static int reference_for(const Timings *timings, int index) {
    const SummaryRow *row = &timings->rows[index];
    RowKind kind = row->kind == ROW_STAGE ? ROW_STAGE : ROW_WHOLE;
    int found = find_row(timings, row->input, timings->baseline, kind);
    for (int solver = 0; found == NONE && solver < timings->solver_count; solver++)
        found = find_row(timings, row->input, solver, kind);
    return found == NONE ? index : found;
}

static bool is_front_runner(const Timings *timings, const RowFigures *figures, int index) {
    const SummaryRow *row = &timings->rows[index];
    int fastest = index;
    for (int solver = 0; solver < timings->solver_count; solver++) {
        int rival = find_row(timings, row->input, solver, row->kind);
        if (rival != NONE && figures[rival].time.value < figures[fastest].time.value)
            fastest = rival;
    }
    Estimate behind = estimate_ratio(&row->samples, &timings->rows[fastest].samples);
    return fastest == index || change_of(behind, USUAL_THRESHOLD) != CHANGE_SLOWER;
}

static RowFigures *figures_of_rows(const Timings *timings) {
    RowFigures *figures = allocate_zeroed((size_t)timings->row_count + 1, sizeof *figures);
    for (int i = 0; i < timings->row_count; i++) {
        const Subject *samples = &timings->rows[i].samples;
        figures[i].time = estimate_time(samples);
        figures[i].reference = reference_for(timings, i);
        figures[i].gain = estimate_ratio(&timings->rows[figures[i].reference].samples, samples);
    }
    for (int i = 0; i < timings->row_count; i++)
        figures[i].is_front_runner =
            timings->rows[i].kind == ROW_WHOLE && is_front_runner(timings, figures, i);
    return figures;
}

/* ---- Sizes */

static int count_solvers_on(const Timings *timings, int input) {
    int count = 0;
    for (int solver = 0; solver < timings->solver_count; solver++)
        count += find_row(timings, input, solver, ROW_WHOLE) != NONE;
    return count;
}

static const SummaryInput *first_input(const Timings *timings, const SizeSummary *size) {
    return &timings->inputs[size->inputs[0]];
}

static bool are_alike(const SummaryInput *a, const SummaryInput *b) {
    return a->size == b->size && a->extent == b->extent && strcmp(a->settings, b->settings) == 0;
}

/* The size that the input belongs to. A new one is added if needed, so that the sizes stay in
 * rising order. */
static SizeSummary *size_for(const Timings *timings, Summary *summary, const SummaryInput *input) {
    for (int i = 0; i < summary->size_count; i++)
        if (are_alike(first_input(timings, &summary->sizes[i]), input))
            return &summary->sizes[i];
    APPEND(summary->sizes, summary->size_count, (SizeSummary){0});
    SizeSummary *place = &summary->sizes[summary->size_count - 1];
    for (; place > summary->sizes && first_input(timings, place - 1)->size > input->size; place--)
        *place = place[-1];
    *place = (SizeSummary){0};
    return place;
}

static bool has_caption(const Timings *timings, const SizeSummary *size) {
    for (int i = 0; i < size->input_count; i++)
        if (timings->inputs[size->inputs[i]].has_caption)
            return true;
    return false;
}

/* Whether solvers can be compared at this size. Whole processes always can, since even one that ran
 * out of time is a rival. */
static bool has_rivals(const Timings *timings, const SizeSummary *size) {
    for (int i = 0; i < size->input_count; i++)
        if (count_solvers_on(timings, size->inputs[i]) > 1)
            return true;
    return timings->are_processes;
}

/* Whether `a` is a better size than `b` to open the summary with. First prefer a size at which
 * solvers can be compared, then one with more families, and then a larger one. */
static bool says_more(const Timings *timings, const SizeSummary *a, const SizeSummary *b) {
    const SummaryInput *first = first_input(timings, a), *second = first_input(timings, b);
    if (has_rivals(timings, a) != has_rivals(timings, b))
        return has_rivals(timings, a);
    if (a->input_count != b->input_count)
        return a->input_count > b->input_count;
    if (first->size != second->size)
        return first->size > second->size;
    if (first->sum_of_counts != second->sum_of_counts)
        return first->sum_of_counts > second->sum_of_counts;
    return a < b;
}

/* The main sizes are those that have a caption. If none has, each format's best size by says_more
 * is its main size. */
static void choose_main_sizes(const Timings *timings, Summary *summary) {
    SizeSummary *end = summary->sizes + summary->size_count;
    bool any_has_caption = false;
    for (SizeSummary *size = summary->sizes; size < end; size++) {
        size->is_main = has_caption(timings, size);
        any_has_caption |= size->is_main;
    }
    for (SizeSummary *size = summary->sizes; size < end && !any_has_caption; size++) {
        const char *format = first_input(timings, size)->format;
        size->is_main = true;
        for (const SizeSummary *other = summary->sizes; other < end; other++)
            if (strcmp(first_input(timings, other)->format, format) == 0 &&
                says_more(timings, other, size))
                size->is_main = false;
    }
}

static int count_untimed(const Timings *timings, const SizeSummary *size) {
    int count = 0;
    for (int input = 0; input < timings->input_count; input++) {
        bool has_stop = false;
        for (int i = 0; i < timings->stop_count; i++)
            has_stop |= timings->stops[i].input == input;
        count += has_stop && are_alike(&timings->inputs[input], first_input(timings, size)) &&
                 count_solvers_on(timings, input) == 0;
    }
    return count;
}

Summary summarise(const Timings *timings) {
    Summary summary = {.rows = figures_of_rows(timings)};
    for (int input = 0; input < timings->input_count; input++) {
        if (count_solvers_on(timings, input) == 0)
            continue;
        SizeSummary *size = size_for(timings, &summary, &timings->inputs[input]);
        APPEND(size->inputs, size->input_count, input);
    }
    if (summary.size_count > 0)
        choose_main_sizes(timings, &summary);
    for (int i = 0; i < summary.size_count; i++) {
        summary.sizes[i].untimed_count = count_untimed(timings, &summary.sizes[i]);
        rank_solvers(timings, summary.rows, &summary.sizes[i]);
    }
    return summary;
}

void summary_release(Summary *summary) {
    for (int i = 0; i < summary->size_count; i++) {
        free(summary->sizes[i].inputs);
        free(summary->sizes[i].standings);
        free(summary->sizes[i].stages);
    }
    free(summary->sizes);
    free(summary->rows);
}
