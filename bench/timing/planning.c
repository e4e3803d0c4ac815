/* From the problems' plans and the command line to the list of what will be timed. */
#include "bench/commands/choices.h"
#include "bench/output/terminal.h"
#include "bench/timing/run.h"

#include <inttypes.h>
#include <string.h>

static bool is_chosen(const Choice *choice, const Variant *variant) {
    if (choice->baseline && strcmp(choice->baseline, variant->name) == 0)
        return true;
    return choice->variants ? list_has(choice->variants, variant->name)
                            : variant->kind == VARIANT_EXACT;
}

static bool sets_any_of(const char *settings, const Generator *generator) {
    Shape shape = choose_shape(generator, 1, settings), untouched = shape_of_size(1);
    return memcmp(&shape, &untouched, sizeof shape) != 0;
}

static InputKind input_kind(const Generator *generator, const Family *family, int64_t size,
                            const char *settings) {
    return (InputKind){generator, family, settings ? settings : "",
                       choose_shape(generator, size, settings)};
}

/* A plan's sizes may be too small for settings that the user gave; they are then left out. */
static bool is_possible(const InputKind *kind) {
    Shape shape = shape_complete(kind->family, kind->shape);
    return !kind->generator->refuse || !kind->generator->refuse(&shape);
}

static void add_point(BenchRun *run, InputKind kind, const Sweep *sweep) {
    Point *point = run->points;
    while (point < run->points + run->point_count &&
           !(point->kind.family == kind.family && point->kind.shape.size == kind.shape.size &&
             strcmp(point->kind.settings, kind.settings) == 0))
        point++;
    if (point == run->points + run->point_count) {
        run->points = reallocate(run->points, ++run->point_count, sizeof *point);
        point = &run->points[run->point_count - 1];
        *point = (Point){.kind = kind};
    }
    point->steps |= sweep->steps;
    point->every_isa |= sweep->every_isa;
}

static void plan_family(BenchRun *run, const Generator *generator, const Family *family) {
    const Choice *choice = &run->choice;
    const Plan *plan = generator->plan;
    const Sweep *sweeps = choice->quick && plan->quick_sweeps ? plan->quick_sweeps : plan->sweeps;
    const char *settings = sets_any_of(choice->settings, generator) ? choice->settings : NULL;
    const char *sizes = choice->sizes;
    for (ListItem size; list_next(&sizes, size);) {
        InputKind kind = input_kind(
            generator, family, parse_number(size, "--size", 1, generator->largest_size), settings);
        require_possible(generator, family, kind.shape);
        add_point(run, kind, &(Sweep){.steps = true});
    }
    for (const Sweep *sweep = sweeps; !choice->sizes && sweep->sizes[0]; sweep++) {
        bool named_alone = choice->families && sweep == sweeps;
        bool listed = (!sweep->families || list_has(sweep->families, family->name)) &&
                      !list_has(sweep->except, family->name);
        if (!listed && !named_alone)
            continue;
        for (const int64_t *size = sweep->sizes; *size; size++) {
            InputKind kind =
                input_kind(generator, family, *size, settings ? settings : sweep->settings);
            if (is_possible(&kind))
                add_point(run, kind, sweep);
        }
    }
}

static void add_entrants(const BenchRun *run, Point *point) {
    for (int step = 0; step <= point->steps; step++) {
        for (const Variant *const *each = point->kind.generator->problem->variants; *each; each++) {
            if (!is_chosen(&run->choice, *each) || (step && !(*each)->step))
                continue;
            Isa best = (*each)->vectorised ? isa_active() : ISA_PORTABLE;
            for (Isa isa = point->every_isa ? 0 : best; isa <= best; isa++)
                if (isa_available(isa) && point->entrant_count < MOST_ENTRANTS)
                    point->entrants[point->entrant_count++] =
                        (Entrant){.variant = *each, .isa = isa, .step = step};
        }
    }
}

static void add_race(BenchRun *run, InputKind kind, const Workload *workload) {
    const Problem *problem = kind.generator->problem;
    ProcessTiming race = {.kind = kind,
                          .workload = workload,
                          .format = workload->format ? problem_format(problem, workload->format)
                                                     : problem->formats,
                          .cases = MAX(workload->cases, 1),
                          .contenders = {{.name = "wc -l"}},
                          .contender_count = 1};
    for (const Variant *const *each = problem->variants; *each; each++)
        if (is_chosen(&run->choice, *each) && race.contender_count < MOST_ENTRANTS &&
            (!workload->variants || list_has(workload->variants, (*each)->name)))
            race.contenders[race.contender_count++].name = (*each)->name;
    if (race.contender_count == 1)
        return;
    race.file = formatted("process/%s-%02zu-%s-%" PRId64 ".json", problem->name,
                          run->race_count + 1, kind.family->name, kind.shape.size);
    run->races = reallocate(run->races, run->race_count + 1, sizeof race);
    run->races[run->race_count++] = race;
}

/* A run that is narrowed to some inputs times whole processes only at the judges' sizes. */
static void plan_races(BenchRun *run, const Generator *generator) {
    const Choice *choice = &run->choice;
    bool narrowed = choice->families || choice->sizes || choice->settings;
    const Plan *plan = generator->plan;
    const Workload *workload =
        choice->quick && plan->quick_workloads ? plan->quick_workloads : plan->workloads;
    for (; workload && workload->sizes[0]; workload++) {
        for (const Family *family = generator->families; family->name; family++) {
            if ((narrowed && workload->purpose != PURPOSE_JUDGE) ||
                (workload->families && !list_has(workload->families, family->name)))
                continue;
            for (const int64_t *size = workload->sizes; *size; size++)
                add_race(run, input_kind(generator, family, *size, workload->settings), workload);
        }
    }
}

/* The points of one family with the same settings stand together, the smallest first. */
static int by_series(const void *a, const void *b) {
    const InputKind *first = &((const Point *)a)->kind, *second = &((const Point *)b)->kind;
    int settings = strcmp(first->settings, second->settings);
    return settings ? settings
                    : (first->shape.size > second->shape.size) -
                          (first->shape.size < second->shape.size);
}

static void plan_problem(BenchRun *run, const Generator *generator) {
    const Choice *choice = &run->choice;
    bool any_variant = false;
    for (const Variant *const *each = generator->problem->variants; *each; each++)
        any_variant |= is_chosen(choice, *each);
    size_t before = run->point_count;
    for (const Family *family = generator->families; any_variant && family->name; family++) {
        size_t first = run->point_count;
        if (!choice->families || list_has(choice->families, family->name))
            plan_family(run, generator, family);
        qsort(run->points + first, run->point_count - first, sizeof(Point), by_series);
    }
    if (run->point_count > before)
        plan_races(run, generator);
}

void run_plan(BenchRun *run) {
    run->points = reallocate(NULL, 1, sizeof *run->points);
    run->races = reallocate(NULL, 1, sizeof *run->races);
    for (const Generator *const *each = run->choice.problems; *each; each++)
        plan_problem(run, *each);
    if (run->point_count == 0)
        die("nothing to time: no problem has those variants, families and settings together");
    for (size_t i = 0; i < run->point_count; i++)
        add_entrants(run, &run->points[i]);
}
