/* The screen that ends a run: each solver at the main size, over all the families. */
#include "bench/printing/benchmark.h"

#include "bench/system/messages.h"

#include <inttypes.h>
#include <string.h>

enum { INPUTS_NAMED = 6 };

typedef struct {
    const Point **points;
    int count;
} Points;

/* Families may differ in their first count even at one size, as a narrow board does. */
static Points points_like(const Benchmark *benchmark, const Point *model) {
    Points alike = {0};
    EACH_POINT (point, benchmark)
        if (point->kind.task == model->kind.task && point->kind.size == model->kind.size &&
            !point->is_startup && point->entry_count > 0 &&
            strcmp(point->kind.settings, model->kind.settings) == 0 &&
            (!model->kind.task->generator ||
             point->counts.each[0].value == model->counts.each[0].value))
            APPEND(alike.points, alike.count, point);
    return alike;
}

/* The size that has the most families, and of those the largest. */
static Points main_points(const Benchmark *benchmark, const Task *task) {
    Points best = {0};
    EACH_POINT (point, benchmark) {
        Points alike = point->kind.task == task ? points_like(benchmark, point) : (Points){0};
        bool better = alike.count > best.count || (alike.count && alike.count == best.count &&
                                                   point->kind.size > best.points[0]->kind.size);
        free(better ? best.points : alike.points);
        best = better ? alike : best;
    }
    return best;
}

static int count_timed(Points main, const Solver *solver) {
    int timed = 0;
    for (int i = 0; i < main.count; i++)
        timed += timed_entry(main.points[i], solver, false) != NULL;
    return timed;
}

/* The baseline if it was timed on them all, or else the first solver that was timed on the most. */
static const Solver *common_baseline(const Benchmark *benchmark, Points main) {
    const Task *task = main.points[0]->kind.task;
    const Solver *best = benchmark_baseline(benchmark, task);
    for (int i = 0; i < task->solvers.count; i++)
        if (count_timed(main, task->solvers.each[i]) > count_timed(main, best))
            best = task->solvers.each[i];
    return best;
}

static int by_value(const void *a, const void *b) {
    double first = ((const Estimate *)a)->value, second = ((const Estimate *)b)->value;
    return (first > second) - (first < second);
}

static void print_times(FILE *out, Estimate *times, int count, int width) {
    qsort(times, (size_t)count, sizeof *times, by_value);
    Estimate ends[] = {times[0], times[count - 1]};
    keep_order(ends, 2);
    Figure least = supported_time(ends[0]), most = supported_time(ends[1]);
    int used = fprintf(out, "%s", least.text);
    if (strcmp(least.text, most.text) != 0)
        used += fprintf(out, " to %s", most.text);
    fprintf(out, "%*s", MAX(width - used, 0), "");
}

static void print_gains(FILE *out, Estimate *gains, int count) {
    qsort(gains, (size_t)count, sizeof *gains, by_value);
    Estimate shown[] = {gains[0], gains[count - 1], estimate_typical(gains, count)};
    keep_order(shown, count > 2 ? 3 : 2);
    Figure least = supported_ratio(shown[0]), most = supported_ratio(shown[1]);
    fprintf(out, "%sx", least.text);
    if (strcmp(least.text, most.text) == 0)
        return;
    fprintf(out, " to %sx", most.text);
    if (count > 2)
        fprintf(out, ", typically %sx", supported_ratio(shown[2]).text);
}

/* The point of this one's sweep at which the solver stopped. */
static const Point *place_of_stop(const Benchmark *benchmark, const Point *point,
                                  const Solver *solver) {
    while (entry_at(point, solver, false)->stopped_earlier)
        point = smaller_point(benchmark, point);
    return point;
}

/* Where it first ran out of time, if it did anywhere; otherwise where it took longest. */
static const Point *worst_point(const Benchmark *benchmark, Points main, const Solver *solver) {
    const Point *worst = NULL, *time_out = NULL;
    double longest = 0;
    for (int i = 0; i < main.count; i++) {
        const Point *point = place_of_stop(benchmark, main.points[i], solver);
        const Entry *entry = entry_at(point, solver, false);
        if (entry->at_least > 0 && (!time_out || point->kind.size < time_out->kind.size))
            time_out = point;
        double seconds = entry->subject.count ? estimate_time(&entry->subject).value : 0;
        worst = seconds > longest ? point : worst;
        longest = MAX(longest, seconds);
    }
    return time_out ? time_out : worst;
}

/* A time-out is a bound only on the input where it happened, so it is set beside that one alone. */
static void print_worst(FILE *out, const Benchmark *benchmark, Points main, const Solver *solver,
                        const Solver *baseline, int width) {
    const Point *point = worst_point(benchmark, main, solver);
    const Entry *own = entry_at(point, solver, false);
    if (!own || !(own->stopped || (benchmark->request.inputs.is_for_processes && main.count > 1)))
        return;
    const char *over = own->stopped ? "over " : "";
    double seconds = own->stopped ? own->at_least : estimate_time(&own->subject).value;
    fprintf(out, "  %*s  at worst %s%s, on %s", width, "", over, duration_to(seconds, 2).text,
            family_of(&point->kind));
    if (point->kind.size != main.points[0]->kind.size)
        fprintf(out, ", already at size %" PRId64, point->kind.size);
    const Entry *base = timed_entry(point, baseline, false);
    if (base && base != own)
        fprintf(out, ": %s%s times the time of %s there", over,
                rounded(seconds / estimate_time(&base->subject).value, 2).text, baseline->name);
    fputc('\n', out);
}

/* For the first two solvers that have a step. */
static void print_step(FILE *out, const Point *point) {
    const Entry *steps[2], *wholes[2];
    int found = 0;
    for (int i = 0; i < point->kind.task->solvers.count && found < 2; i++) {
        steps[found] = timed_entry(point, point->kind.task->solvers.each[i], true);
        wholes[found] = timed_entry(point, point->kind.task->solvers.each[i], false);
        if (steps[found] && wholes[found])
            found++;
    }
    if (found == 2)
        fprintf(out, "  on %s, %s gains %sx over %s in the %s alone, and %sx in the whole solve\n",
                family_of(&point->kind), steps[1]->solver->name,
                supported_ratio(estimate_ratio(&steps[0]->subject, &steps[1]->subject)).text,
                steps[0]->solver->name, part_name(steps[0]),
                supported_ratio(estimate_ratio(&wholes[0]->subject, &wholes[1]->subject)).text);
}

static void print_solver(FILE *out, const Benchmark *benchmark, Points main, const Solver *solver,
                         const Solver *baseline, int width) {
    Estimate *times = NULL, *gains = NULL;
    int timed = 0, compared = 0;
    int64_t peak = 0;
    for (int i = 0; i < main.count; i++) {
        const Entry *own = timed_entry(main.points[i], solver, false);
        const Entry *base = timed_entry(main.points[i], baseline, false);
        if (own)
            APPEND(times, timed, estimate_time(&own->subject));
        if (own && base && own != base)
            APPEND(gains, compared, estimate_ratio(&base->subject, &own->subject));
        peak = own && benchmark->request.inputs.is_for_processes
                   ? MAX(peak, own->process.peak_bytes)
                   : peak;
    }
    fprintf(out, "  %-*s  ", width, solver->name);
    if (timed == 0) {
        const Point *stop = place_of_stop(benchmark, main.points[0], solver);
        fprintf(out, "stopped at size %" PRId64 ": %s\n", stop->kind.size,
                entry_at(stop, solver, false)->stopped);
        return;
    }
    print_times(out, times, timed, compared || peak ? 20 : 0);
    if (peak)
        fprintf(out, "%6.1f MB%s", megabytes(peak), compared ? "  " : "");
    if (compared && timed == main.count)
        print_gains(out, gains, compared);
    if (timed < main.count)
        fprintf(out, " (timed on only %d of them)", timed);
    fputc('\n', out);
    free(times);
    free(gains);
}

/* Takes the points over. */
static void print_size(FILE *out, const Benchmark *benchmark, Points main) {
    if (main.count == 0)
        return;
    const InputKind *kind = &main.points[0]->kind;
    const Task *task = kind->task;
    const Solver *baseline = common_baseline(benchmark, main);
    const char *settings = settings_label(kind);
    if (main.points[0]->caption)
        fprintf(out, "\n%s at %s, ", task->name, main.points[0]->caption);
    else
        fprintf(out, "\n%s at size %" PRId64 "%s%s, ", task->name, kind->size, *settings ? " " : "",
                settings);
    if (main.count > 1)
        fprintf(out, "%d families", main.count);
    else
        fprintf(out, "family %s", family_of(kind));
    fprintf(out, ": %s, and the gain over %s\n",
            benchmark->request.inputs.is_for_processes ? "time of a run, memory" : "time per case",
            baseline->name);
    int width = 0;
    EACH_ENTRY (entry, main.points[0])
        width = MAX(width, (int)strlen(entry->solver->name));
    for (int i = 0; i < task->solvers.count; i++) {
        if (!entry_at(main.points[0], task->solvers.each[i], false))
            continue;
        print_solver(out, benchmark, main, task->solvers.each[i], baseline, width);
        print_worst(out, benchmark, main, task->solvers.each[i], baseline, width);
    }
    for (int i = 0; i < main.count; i++)
        print_step(out, main.points[i]);
    free(main.points);
}

/* The sizes that the plan gave a caption, or else the main one. */
static void print_task(FILE *out, const Benchmark *benchmark, const Task *task) {
    bool has_captions = false;
    EACH_POINT (point, benchmark) {
        if (point->kind.task != task || !point->caption)
            continue;
        Points alike = points_like(benchmark, point);
        has_captions = true;
        if (alike.count && alike.points[0] == point)
            print_size(out, benchmark, alike);
        else
            free(alike.points);
    }
    if (!has_captions)
        print_size(out, benchmark, main_points(benchmark, task));
}

void print_main_sizes(FILE *out, const Benchmark *benchmark) {
    progress_clear();
    /* A problem has a task for each format that a program speaks. */
    EACH_POINT (point, benchmark)
        if (point == benchmark->points || point[-1].kind.task != point->kind.task)
            print_task(out, benchmark, point->kind.task);
}

/* `ratio` is the first one's time over the second's. */
static void print_difference(const char *first, const char *second, Estimate ratio) {
    bool faster = ratio.value < 1;
    Estimate by = faster ? (Estimate){1 / ratio.value, 1 / ratio.high, 1 / ratio.low} : ratio;
    int digits = MAX(supported_digits(by), 2), decimals = percent_decimals(by);
    if (by.value >= 2)
        printf("  %s is %s times as %s as %s (%s to %s)", first, supported_ratio(by).text,
               faster ? "fast" : "slow", second, rounded(by.low, digits).text,
               rounded(by.high, digits).text);
    else
        printf("  %s is %.*f%% %s than %s (%.*f%% to %.*f%%)", first, decimals,
               100 * (by.value - 1), faster ? "faster" : "slower", second, decimals,
               100 * (by.low - 1), decimals, 100 * (by.high - 1));
}

static void print_standing(const Benchmark *benchmark, const Solver *own, const Solver *other) {
    Estimate *ratios = NULL;
    int count = 0, changes[3] = {0};
    Buffer unclear;
    FILE *out = buffer_open(&unclear);
    EACH_POINT (point, benchmark) {
        const Entry *first = timed_entry(point, own, false),
                    *second = timed_entry(point, other, false);
        if (!first || !second || point->is_startup)
            continue;
        APPEND(ratios, count, estimate_ratio(&first->subject, &second->subject));
        Change change = change_of(ratios[count - 1], USUAL_THRESHOLD);
        const char *settings = settings_label(&point->kind);
        if (++changes[change] <= INPUTS_NAMED && change == CHANGE_UNCLEAR)
            fprintf(out, "%s%s %" PRId64 "%s%s", changes[change] > 1 ? ", " : "",
                    family_of(&point->kind), point->kind.size, *settings ? " " : "", settings);
    }
    if (changes[CHANGE_UNCLEAR] > INPUTS_NAMED)
        fprintf(out, " and %d more", changes[CHANGE_UNCLEAR] - INPUTS_NAMED);
    buffer_close(&unclear);
    if (count > 0) {
        Estimate overall = estimate_overall(ratios, count);
        printf("%s against %s: %s (faster on %d inputs, slower on %d, unclear on %d)\n", own->name,
               other->name, change_names[change_of(overall, USUAL_THRESHOLD)],
               changes[CHANGE_FASTER], changes[CHANGE_SLOWER], changes[CHANGE_UNCLEAR]);
        print_difference(own->name, other->name, overall);
        puts(count > 1 ? ", as a geometric mean" : "");
    }
    if (changes[CHANGE_UNCLEAR])
        printf("  unclear on %s; --seconds buys precision\n", unclear.bytes);
    free(unclear.bytes);
    free(ratios);
}

void print_summary(const Benchmark *benchmark) {
    const BenchRequest *request = &benchmark->request;
    print_main_sizes(stdout, benchmark);
    for (int i = 0; request->baseline && i < request->task_count; i++) {
        const Task *task = request->tasks[i];
        const Solver *named = task_solver(task, request->baseline);
        fputs(named ? "\n" : "", stdout);
        for (int other = 0; named && other < task->solvers.count; other++)
            if (task->solvers.each[other] != named)
                print_standing(benchmark, named, task->solvers.each[other]);
    }
    for (int i = 0; i < benchmark->rejection_count; i++)
        printf("%s%s gets no time: %s. `joust check` shows an input.\n", i ? "" : "\n",
               benchmark->rejections[i].solver->name, benchmark->rejections[i].reason);
}
