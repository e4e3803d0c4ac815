/* Prints the full tables of `joust bench`, with a line for every measurement. */
#include "bench/benchmark/summarising.h"
#include "bench/printing/benchmark.h"

#include <inttypes.h>

/* Returns the interquartile range of the timings, as a fraction of their median. */
static double spread_of(const Subject *subject) {
    double *seconds = reallocate(NULL, (size_t)subject->count, sizeof *seconds);
    for (int i = 0; i < subject->count; i++)
        seconds[i] = subject->samples[i].seconds;
    double width =
        quantile(seconds, subject->count, 0.75) - quantile(seconds, subject->count, 0.25);
    double spread = width / quantile(seconds, subject->count, 0.5);
    free(seconds);
    return spread;
}

static void print_input(const InputKind *kind, bool first_row) {
    char *name = formatted("%s %s", family_of(kind), settings_label(kind));
    if (first_row)
        printf("%-28s %10" PRId64, name, kind->size);
    else
        printf("%39s", "");
    free(name);
}

static void print_name(const Entry *entry) {
    const Variant *variant = entry->solver->variant;
    const char *detail = "";
    if (is_partial(entry))
        detail = part_name(entry);
    else if (entry->part == PART_SOLVE && variant->vectorised)
        detail = isa_names[entry_isa(entry)];
    char *name = formatted("%s %s", entry->solver->name, detail);
    printf("  %-17s", name);
    free(name);
}

/* Returns the solver that this row is compared with to get its gain. */
static int reference_of(const ProblemSummary *problem, int row) {
    return problem->timings.rows[problem->summary.rows[row].reference].solver;
}

static void print_row(const ProblemSummary *problem, int row) {
    const Entry *entry = problem->rows[row];
    const RowFigures *figures = &problem->summary.rows[row];
    printf(" %9s", supported_time(figures->time).text);
    if (runs_a_process(entry))
        printf(" %7.1f", megabytes(entry_peak_bytes(entry)));
    else
        printf(" %6.1f%%", 100 * spread_of(&entry->subject));
    printf(" %9sx", supported_ratio(figures->gain).text);
    if (reference_of(problem, row) != problem->timings.baseline)
        printf(" over %s", problem->rows[figures->reference]->solver->name);
    putchar('\n');
}

static void print_heading(const ProblemSummary *problem) {
    const Timings *timings = &problem->timings;
    bool has_other_references = false;
    for (int row = 0; row < timings->row_count; row++)
        has_other_references |= reference_of(problem, row) != timings->baseline;
    printf("\n%s: %s gain is over %s%s.\n%-28s %10s  %-17s %9s %7s %10s\n", problem->task->name,
           timings->are_processes
               ? "whole process, per file of one case. MB is the peak memory, and"
               : "solving only, per case. Spread is the interquartile range, and",
           problem->task->solvers.each[timings->baseline]->name,
           has_other_references ? ", except where a row names another" : "", "family", "size",
           "variant", "median", timings->are_processes ? "MB" : "spread", "gain");
}

static void print_points(const Benchmark *benchmark, const Task *task) {
    ProblemSummary problem = summarise_problem(benchmark, task);
    if (problem.timings.input_count > 0)
        print_heading(&problem);
    for (int input = 0, row = 0; input < problem.timings.input_count; input++) {
        const Point *point = problem.points[input];
        int printed = 0;
        EACH_ENTRY (entry, point) {
            if (entry->stopped_earlier)
                continue;
            print_input(&point->kind, printed++ == 0);
            print_name(entry);
            if (row < problem.timings.row_count && problem.rows[row] == entry)
                print_row(&problem, row++);
            else
                printf(" stopped: %s\n", entry->stopped);
        }
    }
    problem_summary_release(&problem);
}

static void print_file(const TimedFile *file) {
    for (const TimedCommand *command = file->commands;
         command < file->commands + file->command_count; command++) {
        print_input(&file->kind, command == file->commands);
        printf("  %-17s", command->name);
        if (command->skipped) {
            printf(" stopped: %s\n", command->skipped);
            continue;
        }
        printf(" %9s %7.1f", supported_time(estimate_time(&command->bursts)).text,
               megabytes(command->peak_bytes));
        if (command == file->commands)
            printf(" %10s %s, %d case%s\n", "", file->format->name, file->cases,
                   plural((uint64_t)file->cases));
        else
            printf(" %9sx\n",
                   supported_ratio(estimate_ratio(&command->bursts, &file->commands->bursts)).text);
    }
}

void print_timings(const Benchmark *benchmark) {
    for (int i = 0; i < benchmark->request.task_count; i++) {
        const Task *task = benchmark->request.tasks[i];
        print_points(benchmark, task);
        for (int file = 0, printed = 0; file < benchmark->file_count; file++) {
            if (!is_of_problem(&benchmark->files[file].kind, task))
                continue;
            if (printed++ == 0)
                printf("\n%s: whole process, per file.\n%-28s %10s  %-17s %9s %7s %10s\n",
                       task->name, "family", "size", "command", "median", "MB", "of wc -l");
            print_file(&benchmark->files[file]);
        }
    }
}
