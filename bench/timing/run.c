#include "bench/timing/run.h"

#include "bench/output/terminal.h"

#include <inttypes.h>

void run_release(BenchRun *run) {
    for (Point *point = run->points; point < run->points + run->point_count; point++) {
        for (int i = 0; i < point->input_count; i++)
            point->kind.generator->problem->destroy(point->inputs[i]);
        for (int i = 0; i < point->entrant_count; i++)
            free(point->entrants[i].stopped);
    }
    for (ProcessTiming *race = run->races; race < run->races + run->race_count; race++) {
        for (int i = 0; i < race->contender_count; i++)
            free(race->contenders[i].skipped);
        free(race->file);
    }
    free(run->points);
    free(run->races);
}

const Variant *run_baseline(const BenchRun *run, const Problem *problem) {
    const Variant *named =
        run->choice.baseline ? problem_variant(problem, run->choice.baseline) : NULL;
    return named ? named : problem_textbook(problem);
}

Answer entrant_solve(const Entrant *entrant, const void *instance) {
    if (entrant->step)
        return (Answer){.value = (int64_t)(entrant->variant->step(instance) >> 1)};
    return entrant->variant->solve(instance);
}

void report_disagreement(const BenchRun *run, const InputKind *kind, int cases, const char *first,
                         const char *second) {
    note("%s and %s disagree, so nothing is timed or saved. The input:\n"
         "  joust gen %s --family %s --size %" PRId64 "%s%s --seed %" PRIu64 " --cases %d",
         first, second, kind->generator->problem->name, kind->family->name, kind->shape.size,
         *kind->settings ? " --set " : "", kind->settings, run->choice.seed, cases);
}

static int ascending(const void *a, const void *b) {
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

double quantile(double *values, int count, double fraction) {
    qsort(values, (size_t)count, sizeof *values, ascending);
    double place = fraction * (count - 1);
    int below = (int)place, above = MIN(below + 1, count - 1);
    return values[below] + (place - below) * (values[above] - values[below]);
}
