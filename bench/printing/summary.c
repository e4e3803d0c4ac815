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

static Points points_like(const Benchmark *benchmark, const Point *model) {
    Points alike = {0};
    EACH_POINT (point, benchmark)
        if (point->kind.task == model->kind.task && point->kind.size == model->kind.size &&
            !point->is_startup && point->entry_count > 0 &&
            strcmp(point->kind.settings, model->kind.settings) == 0)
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

static int count_timed(const Benchmark *benchmark, Points main, const Solver *solver) {
    int timed = 0;
    for (int i = 0; i < main.count; i++)
        timed += timed_entry(benchmark, main.points[i], solver, false) != NULL;
    return timed;
}

/* The baseline if it was timed on them all, or else the first solver that was timed on the most. */
static const Solver *common_baseline(const Benchmark *benchmark, Points main) {
    const Task *task = main.points[0]->kind.task;
    const Solver *best = benchmark_baseline(benchmark, task);
    for (int i = 0; i < task->solver_count; i++)
        if (count_timed(benchmark, main, task->solvers[i]) > count_timed(benchmark, main, best))
            best = task->solvers[i];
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

static void print_first_stop(FILE *out, const Benchmark *benchmark, const Task *task,
                             const Solver *solver) {
    const Point *first = NULL;
    EACH_POINT (point, benchmark) {
        const Entry *entry =
            point->kind.task == task ? entry_at(benchmark, point, solver, false) : NULL;
        if (entry && entry->stopped && !point->is_startup &&
            (!first || point->kind.size < first->kind.size))
            first = point;
    }
    if (first)
        fprintf(out, "stopped at size %" PRId64 ": %s\n", first->kind.size,
                entry_at(benchmark, first, solver, false)->stopped);
}

typedef struct {
    const Entry *entry;
    const Point *point;
    double seconds; /* only a bound, if the entry stopped */
} Worst;

static Worst worst_of(const Benchmark *benchmark, Points main, const Solver *solver) {
    Worst worst = {0};
    for (int i = 0; i < main.count; i++) {
        const Entry *entry = entry_at(benchmark, main.points[i], solver, false);
        double seconds = !entry                 ? 0
                         : entry->subject.count ? estimate_time(&entry->subject).value
                                                : entry->at_least;
        if (seconds > worst.seconds)
            worst = (Worst){entry, main.points[i], seconds};
    }
    return worst;
}

/* Gains leave out the families on which a solver stopped, so this line has them as a bound. */
static void print_worst(FILE *out, const Benchmark *benchmark, Points main, const Solver *solver,
                        const Solver *baseline, int width) {
    Worst own = worst_of(benchmark, main, solver), base = worst_of(benchmark, main, baseline);
    if (!own.entry || !base.entry || base.entry->stopped ||
        !(own.entry->stopped || (benchmark->request.has_programs && main.count > 1)))
        return;
    if (own.entry->stopped && own.seconds < base.seconds) /* such a bound would flatter it */
        return;
    const char *over = own.entry->stopped ? "over " : "";
    fprintf(out, "  %*s  at worst %s%s, on %s", width, "", over, duration_to(own.seconds, 2).text,
            family_of(&own.point->kind));
    if (solver != baseline)
        fprintf(out, ": %s%s times the worst of %s", over,
                rounded(own.seconds / base.seconds, 2).text, baseline->name);
    fputc('\n', out);
}

static void print_solver(FILE *out, const Benchmark *benchmark, Points main, const Solver *solver,
                         const Solver *baseline, int width) {
    Estimate *times = NULL, *gains = NULL;
    int timed = 0, compared = 0;
    int64_t peak = 0;
    for (int i = 0; i < main.count; i++) {
        const Entry *own = timed_entry(benchmark, main.points[i], solver, false);
        const Entry *base = timed_entry(benchmark, main.points[i], baseline, false);
        if (own)
            APPEND(times, timed, estimate_time(&own->subject));
        if (own && base && own != base)
            APPEND(gains, compared, estimate_ratio(&base->subject, &own->subject));
        peak = own && benchmark->request.has_programs ? MAX(peak, own->process.peak_bytes) : peak;
    }
    fprintf(out, "  %-*s  ", width, solver->name);
    if (timed == 0) {
        print_first_stop(out, benchmark, main.points[0]->kind.task, solver);
        return;
    }
    print_times(out, times, timed, compared || peak ? 20 : 0);
    if (peak)
        fprintf(out, "%6.1f MB%s", megabytes(peak), compared ? "  " : "");
    if (compared && timed == main.count)
        print_gains(out, gains, compared);
    if (timed < main.count)
        fprintf(out, " (stopped on %d of them)", main.count - timed);
    fputc('\n', out);
    free(times);
    free(gains);
}

static void print_main_size(FILE *out, const Benchmark *benchmark, const Task *task) {
    Points main = main_points(benchmark, task);
    if (main.count == 0)
        return;
    const InputKind *kind = &main.points[0]->kind;
    const Solver *baseline = common_baseline(benchmark, main);
    const char *settings = settings_label(kind);
    fprintf(out, "\n%s at size %" PRId64 "%s%s, ", task->name, kind->size, *settings ? " " : "",
            settings);
    if (main.count > 1)
        fprintf(out, "%d families", main.count);
    else
        fprintf(out, "family %s", family_of(kind));
    fprintf(out, ": %s, and the gain over %s\n",
            benchmark->request.has_programs ? "time of a run, memory" : "time per case",
            baseline->name);
    int width = 0;
    EACH_ENTRY (entry, main.points[0])
        width = MAX(width, (int)strlen(entry->solver->name));
    for (int i = 0; i < task->solver_count; i++) {
        if (!entry_at(benchmark, main.points[0], task->solvers[i], false))
            continue;
        print_solver(out, benchmark, main, task->solvers[i], baseline, width);
        print_worst(out, benchmark, main, task->solvers[i], baseline, width);
    }
    free(main.points);
}

void print_main_sizes(FILE *out, const Benchmark *benchmark) {
    progress_clear();
    /* A problem has a task for each format that a program speaks. */
    EACH_POINT (point, benchmark)
        if (point == benchmark->points || point[-1].kind.task != point->kind.task)
            print_main_size(out, benchmark, point->kind.task);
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
        const Entry *first = timed_entry(benchmark, point, own, false),
                    *second = timed_entry(benchmark, point, other, false);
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
        for (int other = 0; named && other < task->solver_count; other++)
            if (task->solvers[other] != named)
                print_standing(benchmark, named, task->solvers[other]);
    }
    for (int i = 0; i < benchmark->rejection_count; i++)
        printf("%s%s gets no time: %s. `joust check` shows an input.\n", i ? "" : "\n",
               benchmark->rejections[i].solver->name, benchmark->rejections[i].reason);
}
