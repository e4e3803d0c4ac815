#include "bench/printing/benchmark.h"

#include <inttypes.h>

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

/* The baseline, or where that was not timed the first solver that was. */
static const Entry *reference_for(const Benchmark *benchmark, const Point *point, bool step) {
    const Task *task = point->kind.task;
    const Entry *found = timed_entry(point, benchmark_baseline(benchmark, task), step);
    for (int i = 0; !found; i++)
        found = timed_entry(point, task->solvers.each[i], step);
    return found;
}

static void print_input(const InputKind *kind, bool first_row) {
    char *name = formatted("%s %s", family_of(kind), settings_label(kind));
    if (first_row)
        printf("%-28s %10" PRId64, name, kind->size);
    else
        printf("%39s", "");
    free(name);
}

static void print_entry(const Benchmark *benchmark, const Point *point, const Entry *entry) {
    const Variant *variant = entry->solver->variant;
    bool as_process = benchmark->request.inputs.is_for_processes, step = entry->part == PART_STAGE;
    char *name = formatted("%s %s", entry->solver->name,
                           step                                 ? variant->step_name
                           : !as_process && variant->vectorised ? isa_names[entry->in_process.isa]
                                                                : "");
    printf("  %-17s", name);
    free(name);
    if (entry->stopped) {
        printf(" stopped: %s\n", entry->stopped);
        return;
    }
    const Entry *reference = reference_for(benchmark, point, step);
    printf(" %9s", supported_time(estimate_time(&entry->subject)).text);
    if (as_process)
        printf(" %7.1f", megabytes(entry->process.peak_bytes));
    else
        printf(" %6.1f%%", 100 * spread_of(&entry->subject));
    printf(" %9sx", supported_ratio(estimate_ratio(&reference->subject, &entry->subject)).text);
    if (reference->solver != benchmark_baseline(benchmark, point->kind.task))
        printf(" over %s", reference->solver->name);
    putchar('\n');
}

static bool baseline_stops(const Benchmark *benchmark, const Task *task) {
    EACH_POINT (point, benchmark)
        EACH_ENTRY (entry, point)
            if (is_of_problem(&point->kind, task) && !entry->stopped &&
                !timed_entry(point, benchmark_baseline(benchmark, task), entry->part == PART_STAGE))
                return true;
    return false;
}

static void print_points(const Benchmark *benchmark, const Task *task) {
    bool headed = false, as_process = benchmark->request.inputs.is_for_processes;
    EACH_POINT (point, benchmark) {
        if (!is_of_problem(&point->kind, task) || point->is_startup)
            continue;
        if (!headed)
            printf("\n%s: %s gain is over %s%s.\n%-28s %10s  %-17s %9s %7s %10s\n", task->name,
                   as_process ? "whole process, per file of one case. MB is the peak memory, and"
                              : "solving only, per case. Spread is the interquartile range, and",
                   benchmark_baseline(benchmark, task)->name,
                   baseline_stops(benchmark, task) ? ", except where a row names another" : "",
                   "family", "size", "variant", "median", as_process ? "MB" : "spread", "gain");
        headed = true;
        int rows = 0;
        EACH_ENTRY (entry, point) {
            if (entry->stopped_earlier)
                continue;
            print_input(&point->kind, rows++ == 0);
            print_entry(benchmark, point, entry);
        }
    }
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
