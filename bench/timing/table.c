/* The table that ends a run. */
#include "bench/output/terminal.h"
#include "bench/timing/run.h"

#include <inttypes.h>
#include <string.h>

/* Closer than this, two variants are not told apart. */
#define LEAST_DIFFERENCE 1.05

typedef struct {
    double low, median, high; /* quartiles */
} Spread;

static Spread spread_of(const Entrant *entrant) {
    double seconds[MOST_ROUNDS];
    for (int i = 0; i < entrant->count; i++)
        seconds[i] = entrant->samples[i].seconds;
    return (Spread){quantile(seconds, entrant->count, 0.25), quantile(seconds, entrant->count, 0.5),
                    quantile(seconds, entrant->count, 0.75)};
}

/* The variant's last entrant at a point is the one with the best instruction set. */
static const Entrant *timed_entrant(const Point *point, const Variant *variant, bool step) {
    for (int i = point->entrant_count; i-- > 0;)
        if (point->entrants[i].variant == variant && point->entrants[i].step == step &&
            point->entrants[i].count)
            return &point->entrants[i];
    return NULL;
}

/* The baseline, or where that was not timed the first variant that was. */
static const Entrant *reference_for(const BenchRun *run, const Point *point, bool step) {
    const Problem *problem = point->kind.generator->problem;
    const Entrant *found = timed_entrant(point, run_baseline(run, problem), step);
    for (const Variant *const *each = problem->variants; !found; each++)
        found = timed_entrant(point, *each, step);
    return found;
}

static void print_input(const InputKind *kind, bool first_row) {
    char name[64];
    snprintf(name, sizeof name, "%s %s", kind->family->name, kind->settings);
    if (first_row)
        printf("%-28s %10" PRId64, name, kind->shape.size);
    else
        printf("%39s", "");
}

static void print_ratio(double ratio) {
    printf(" %9.*fx", (ratio < 10) + (ratio < 100), ratio);
}

static void print_entrant(const BenchRun *run, const Point *point, const Entrant *entrant) {
    const Variant *variant = entrant->variant;
    char name[64];
    snprintf(name, sizeof name, "%s %s", variant->name,
             entrant->step         ? variant->step_name
             : variant->vectorised ? isa_names[entrant->isa]
                                   : "");
    printf("  %-17s", name);
    if (entrant->stopped) {
        printf(" stopped: %s\n", entrant->stopped);
        return;
    }
    Spread spread = spread_of(entrant);
    const Entrant *reference = reference_for(run, point, entrant->step);
    printf(" %9s %6.1f%%", duration(spread.median).text,
           100 * (spread.high - spread.low) / spread.median);
    print_ratio(spread_of(reference).median / spread.median);
    if (reference->variant != run_baseline(run, point->kind.generator->problem))
        printf(" over %s", reference->variant->name);
    putchar('\n');
}

static void print_points(const BenchRun *run, const Generator *generator) {
    bool headed = false;
    for (const Point *point = run->points; point < run->points + run->point_count; point++) {
        if (point->kind.generator != generator)
            continue;
        if (!headed)
            printf("\n%s: solving only, per case. Spread is the interquartile range, and gain is "
                   "over %s.\n%-28s %10s  %-17s %9s %7s %10s\n",
                   generator->problem->name, run_baseline(run, generator->problem)->name, "family",
                   "size", "variant", "median", "spread", "gain");
        headed = true;
        for (int i = 0, rows = 0; i < point->entrant_count; i++) {
            if (point->entrants[i].stopped_earlier)
                continue;
            print_input(&point->kind, rows++ == 0);
            print_entrant(run, point, &point->entrants[i]);
        }
    }
}

static void print_races(const BenchRun *run, const Generator *generator) {
    bool headed = false;
    for (const ProcessTiming *race = run->races; race < run->races + run_race_count(run); race++) {
        if (race->kind.generator != generator)
            continue;
        if (!headed)
            printf("\n%s: whole process, per file.\n%-28s %10s  %-17s %9s %7s %10s\n",
                   generator->problem->name, "family", "size", "command", "median", "MB",
                   "of wc -l");
        headed = true;
        for (int i = 0; i < race->contender_count; i++) {
            const TimedCommand *contender = &race->contenders[i];
            print_input(&race->kind, i == 0);
            printf("  %-17s", contender->name);
            if (contender->skipped) {
                printf(" stopped: %s\n", contender->skipped);
                continue;
            }
            printf(" %9s %7.1f", duration(contender->median).text,
                   (double)contender->peak_bytes / (1 << 20));
            if (i == 0)
                printf(" %10s %s, %d case%s", "", race->format->name, race->cases,
                       race->cases == 1 ? "" : "s");
            else
                print_ratio(contender->median / race->contenders[0].median);
            putchar('\n');
        }
    }
}

/* On one input, a variant is clearly faster if the middle halves of the two sets of samples are
 * apart. Overall it is if that holds on most inputs, and the reverse on few. */
static void print_standing(const BenchRun *run, const Variant *baseline, const Variant *other) {
    int faster = 0, slower = 0, inputs = 0;
    for (const Point *point = run->points; point < run->points + run->point_count; point++) {
        const Entrant *own = timed_entrant(point, baseline, false),
                      *rival = timed_entrant(point, other, false);
        if (!own || !rival)
            continue;
        inputs++;
        faster += spread_of(own).high * LEAST_DIFFERENCE < spread_of(rival).low;
        slower += spread_of(rival).high * LEAST_DIFFERENCE < spread_of(own).low;
    }
    const char *standing = 2 * faster > inputs && faster > 3 * slower   ? "faster"
                           : 2 * slower > inputs && slower > 3 * faster ? "slower"
                                                                        : "unclear";
    if (inputs)
        printf("%s against %s: %s (faster on %d inputs, slower on %d, unclear on %d)\n",
               baseline->name, other->name, standing, faster, slower, inputs - faster - slower);
}

void run_print_table(const BenchRun *run) {
    progress_clear();
    for (const Generator *const *each = run->choice.problems; *each; each++) {
        print_points(run, *each);
        print_races(run, *each);
        const Variant *baseline = run_baseline(run, (*each)->problem);
        if (!run->choice.baseline || strcmp(run->choice.baseline, baseline->name) != 0)
            continue;
        putchar('\n');
        for (const Variant *const *other = (*each)->problem->variants; *other; other++)
            if (*other != baseline)
                print_standing(run, baseline, *other);
    }
}
