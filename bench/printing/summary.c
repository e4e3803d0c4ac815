/* Prints the summary that ends `joust bench`: the tables for the main sizes, how the solver
 * named by --baseline compares with each other solver, and which programs were rejected. */
#include "bench/printing/benchmark.h"

#include <inttypes.h>

enum { INPUTS_NAMED = 6 };

/* `ratio` is the time of `first` divided by the time of `second`. */
static void print_difference(const char *first, const char *second, Estimate ratio) {
    bool faster = ratio.value < 1;
    Estimate by =
        faster ? (Estimate){.value = 1 / ratio.value, .low = 1 / ratio.high, .high = 1 / ratio.low}
               : ratio;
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
