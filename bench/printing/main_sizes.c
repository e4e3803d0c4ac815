/* Prints a table for each main size of a benchmark. A solver's row has its time and gain on one
 * featured family, and then their range over all the families. */
#include "bench/benchmark/summarising.h"
#include "bench/printing/benchmark.h"
#include "bench/system/messages.h"

#include <inttypes.h>
#include <string.h>

typedef struct {
    FILE *out;
    const ProblemSummary *problem;
    const SizeSummary *size;
    int name_width;
} Table;

static const char *solver_name(const Table *table, int solver) {
    return table->problem->task->solvers.each[solver]->name;
}

static const SummaryInput *input_at(const Table *table, int input) {
    return &table->problem->timings.inputs[input];
}

static Figure time_of(const Table *table, int row) {
    return brief_time(table->problem->summary.rows[row].time);
}

static void print_heading(const Table *table) {
    const SizeSummary *size = table->size;
    const SummaryInput *featured = input_at(table, size->featured);
    const char *caption = table->problem->points[size->featured]->caption;
    fprintf(table->out, "\n%s at ", table->problem->task->name);
    if (caption)
        fputs(caption, table->out);
    else
        fprintf(table->out, "size %" PRId64 "%s%s", featured->size, *featured->settings ? " " : "",
                featured->settings);
    fprintf(table->out, ", family %s: %s, and the gain over %s\n", featured->family,
            table->problem->timings.are_processes ? "time of a run, peak memory" : "time per case",
            solver_name(table, size->baseline));
}

static void print_range(FILE *out, Figure least, Figure most, const char *unit) {
    fprintf(out, "%s%s", least.text, unit);
    if (strcmp(least.text, most.text) != 0)
        fprintf(out, " to %s%s", most.text, unit);
}

static void print_featured(const Table *table, const Standing *standing) {
    FILE *out = table->out;
    bool is_timed = standing->featured != NONE, has_gain = standing->gain.input != NONE;
    fprintf(out, "%9s", is_timed ? time_of(table, standing->featured).text : "not timed");
    if (table->problem->timings.are_processes && is_timed)
        fprintf(out, " %6.1f MB",
                megabytes(table->problem->timings.rows[standing->featured].peak_bytes));
    else if (table->problem->timings.are_processes)
        fprintf(out, "%10s", "");
    if (has_gain)
        fprintf(out, " %7sx", brief_ratio(standing->gain.ratio).text);
    else if (table->size->input_count > 1)
        fprintf(out, "%9s", "");
}

static void print_over_families(const Table *table, const Standing *standing) {
    FILE *out = table->out;
    if (standing->timed_count < table->size->input_count)
        fprintf(out, "   on only %d of %d families: ", standing->timed_count,
                table->size->input_count);
    else
        fprintf(out, "   over %d families: ", standing->timed_count);
    print_range(out, time_of(table, standing->quickest), time_of(table, standing->slowest), "");
    if (standing->least_gain.input == NONE)
        return;
    fputs(", ", out);
    print_range(out, brief_ratio(standing->least_gain.ratio),
                brief_ratio(standing->most_gain.ratio), "x");
}

static void print_standing(const Table *table, const Standing *standing) {
    const ProblemSummary *problem = table->problem;
    fprintf(table->out, "  %-*s  ", table->name_width, solver_name(table, standing->solver));
    if (standing->timed_count == 0) {
        int stop = standing->stop != NONE ? standing->stop : standing->time_out;
        fprintf(table->out, "stopped at size %" PRId64 ": %s",
                input_at(table, problem->timings.stops[stop].input)->size,
                problem->stops[stop]->stopped);
    } else {
        print_featured(table, standing);
        if (table->size->input_count > 1)
            print_over_families(table, standing);
    }
    fputc('\n', table->out);
}

/* Prints the solver's worst time. A time-out gives a lower bound only for the input on which it
 * happened, so it is compared with the best solver's time on that same input. */
static void print_worst_case(const Table *table, const Standing *standing) {
    const Timings *timings = &table->problem->timings;
    const SummaryStop *time_out =
        standing->time_out != NONE ? &timings->stops[standing->time_out] : NULL;
    bool has_worst =
        timings->are_processes && table->size->input_count > 1 && standing->timed_count;
    if (!time_out && !has_worst)
        return;
    const char *over = time_out ? "over " : "";
    const SummaryInput *input =
        input_at(table, time_out ? time_out->input : timings->rows[standing->slowest].input);
    Figure time =
        time_out ? brief_bound_of_time(time_out->at_least) : time_of(table, standing->slowest);
    fprintf(table->out, "  %*s  at worst %s%s, on %s", table->name_width, "", over, time.text,
            input->family);
    if (input->size != input_at(table, table->size->featured)->size)
        fprintf(table->out, ", already at size %" PRId64, input->size);
    Estimate beside = standing->worst_beside_best.ratio;
    if (standing->worst_beside_best.input != NONE)
        fprintf(table->out, ": %s%s times the time of %s there", over,
                (time_out ? brief_bound_of_ratio(beside.value) : brief_ratio(beside)).text,
                solver_name(table, table->size->best));
    fputc('\n', table->out);
}

static void print_stage_pair(const Table *table, const StagePair *pair) {
    const Solver *first = table->problem->task->solvers.each[pair->first];
    const char *stage =
        table->problem->timings.are_processes ? "marked part" : first->variant->step_name;
    fprintf(
        table->out, "  on %s, %s gains %sx over %s in the %s alone, and %sx in the whole solve\n",
        input_at(table, pair->input)->family, solver_name(table, pair->second),
        brief_ratio(pair->gain_alone).text, first->name, stage, brief_ratio(pair->gain_whole).text);
}

static void print_size(FILE *out, const ProblemSummary *problem, const SizeSummary *size) {
    Table table = {.out = out, .problem = problem, .size = size};
    for (int i = 0; i < size->standing_count; i++)
        table.name_width =
            MAX(table.name_width, (int)strlen(solver_name(&table, size->standings[i].solver)));
    print_heading(&table);
    for (int i = 0; i < size->standing_count; i++) {
        print_standing(&table, &size->standings[i]);
        int marked = problem->timings.are_processes ? size->standings[i].featured_stage : NONE;
        if (marked != NONE)
            fprintf(out, "  %*s  %9s in its marked part\n", table.name_width, "",
                    time_of(&table, marked).text);
        print_worst_case(&table, &size->standings[i]);
    }
    if (size->untimed_count > 0)
        fprintf(out, "  Nothing was timed on %d more of the families; --all says why.\n",
                size->untimed_count);
    for (int i = 0; i < size->stage_count; i++)
        if (!problem->timings.are_processes || size->stages[i].input == size->featured)
            print_stage_pair(&table, &size->stages[i]);
}

void print_main_sizes(FILE *out, const Benchmark *benchmark) {
    progress_clear();
    for (int i = 0; i < benchmark->request.task_count; i++) {
        ProblemSummary problem = summarise_problem(benchmark, benchmark->request.tasks[i]);
        for (int size = 0; size < problem.summary.size_count; size++)
            if (problem.summary.sizes[size].is_main)
                print_size(out, &problem, &problem.summary.sizes[size]);
        problem_summary_release(&problem);
    }
}
