/* Before any timing in process: makes the inputs, checks every entry's answers on all that it will
 * be timed on, and decides who is too slow to go on. */
#include "bench/benchmark/benchmark.h"
#include "bench/output/terminal.h"
#include "bench/problems/builtin/builtin.h"
#include "bench/system/clock.h"

#include <string.h>

/* In units of effort: what an entry's inputs may cost together, and a second opinion on one. */
#define ROTATION_EFFORT 3e7
#define SECOND_OPINION_EFFORT 4e9

#define COLD_ALLOWANCE 4

enum { MOST_INPUTS = 64 };
#define FEWEST_INPUTS 3

/* A branch predictor learns a few inputs by heart, the more easily the smaller they are. */
static void make_instances(const Benchmark *benchmark, Point *point) {
    const InputKind *kind = &point->kind;
    const Generator *generator = kind->task->generator;
    int count = kind->size <= 64    ? MOST_INPUTS
                : kind->size <= 512 ? MOST_INPUTS / 4
                                    : FEWEST_INPUTS;
    Shape shape = shape_with_settings(generator, kind->size, kind->settings);
    point->counts = task_counts(kind->task, recipe_of(kind, benchmark->request.inputs.seed), NULL);
    for (int i = 0; i < count; i++)
        APPEND(point->instances, point->instance_count,
               family_make_case(&generator->families[kind->family], shape,
                                benchmark->request.inputs.seed, (uint64_t)i));
}

static void predict_stop(const Benchmark *benchmark, const Point *point, Entry *entry) {
    const Variant *variant = entry->solver->variant;
    const Point *smaller = smaller_point(benchmark, point);
    const Entry *before = entry_at(smaller, entry->solver, entry->in_process.step);
    double effort = variant->effort(point->instances[0]),
           budget = benchmark_budget(&benchmark->request);
    if (before && before->stopped) {
        entry->stopped = copy_text(before->stopped);
        entry->stopped_earlier = true;
    } else if (effort == BEYOND_LIMIT) {
        entry->stopped = formatted("beyond its limit of %s", variant->limit);
    } else if (before) {
        double expected = before->once * effort / variant->effort(smaller->instances[0]);
        if (expected > budget)
            entry->stopped = formatted("over the budget of %s a case: about %s expected",
                                       duration(budget).text, duration(expected).text);
    }
}

typedef struct {
    Answer answers[MOST_INPUTS];
    const char *names[MOST_INPUTS]; /* of who gave each; NULL while nobody has */
    bool confirmed;                 /* by a second variant */
} Known;

/* Takes the answer over, and says so if another variant gave a different one. */
static bool agrees(const Benchmark *benchmark, const Point *point, Known *known, int input,
                   const char *name, Answer answer) {
    if (!known->names[input]) {
        known->answers[input] = answer;
        known->names[input] = name;
        return true;
    }
    known->confirmed |= strcmp(known->names[input], name) != 0;
    bool same = answers_equal(&known->answers[input], &answer);
    free(answer.members);
    if (!same)
        note("%s and %s disagree, so nothing is timed or saved. The input:\n  %s", name,
             known->names[input],
             (char *)lasting(command_to_make(benchmark, &point->kind, input + 1)));
    return same;
}

static bool verify_entry(const Benchmark *benchmark, const Point *point, Entry *entry,
                         Known *known) {
    InProcess *timed = &entry->in_process;
    double affordable = ROTATION_EFFORT / timed->variant->effort(point->instances[0]), spent = 0;
    double budget = benchmark_budget(&benchmark->request);
    timed->instances = point->instances;
    timed->instance_count = (int)MAX(FEWEST_INPUTS, MIN(affordable, point->instance_count));
    isa_select(timed->isa);
    for (int i = 0; i < timed->instance_count && !entry->stopped; i++) {
        double start = seconds_on(CLOCK_THREAD_CPUTIME_ID);
        if (i == 0)
            heap_watch_begin();
        Answer answer = in_process_solve(timed, point->instances[i]);
        entry->peak_heap = i == 0 ? (int64_t)heap_watch_end() : entry->peak_heap;
        double seconds = seconds_on(CLOCK_THREAD_CPUTIME_ID) - start;
        if (!agrees(benchmark, point, known, i, entry->solver->name, answer))
            return false;
        /* The first solve also pays for memory that is new to the process, so it decides only if it
         * is far over the budget. */
        bool is_cold = i == 0;
        spent += is_cold ? 0 : seconds;
        entry->once = is_cold ? seconds : spent / i;
        if (entry->once > (is_cold ? COLD_ALLOWANCE : 1) * budget) {
            entry->at_least = budget;
            entry->stopped = formatted("over the budget of %s a case: %s measured",
                                       duration(budget).text, duration(entry->once).text);
        }
    }
    return true;
}

/* Where the reference is alone: the fastest other exact variant that can take the first input, or
 * else the same input in disguise. */
static bool get_second_opinion(const Benchmark *benchmark, const Point *point, Known *known) {
    const Generator *generator = point->kind.task->generator;
    const Variant *reference = problem_reference(generator->problem), *second = NULL;
    for (const Variant *const *each = generator->problem->variants; *each; each++)
        if (*each != reference && (*each)->kind == VARIANT_EXACT &&
            (*each)->effort(point->instances[0]) <= SECOND_OPINION_EFFORT)
            second = *each;
    if (second)
        return agrees(benchmark, point, known, 0, second->name, second->solve(point->instances[0]));
    if (!generator->edits->disguise)
        return true;
    void *disguised = generator->edits->disguise(
        point->instances[0], &(Random){benchmark->request.inputs.seed}, &known->answers[0]);
    bool same = agrees(benchmark, point, known, 0, "itself on the input in disguise",
                       reference->solve(disguised));
    generator->problem->destroy(disguised);
    return same;
}

static bool verify_point(const Benchmark *benchmark, Point *point) {
    Known solves = {0}, steps = {0};
    const Solver *reference = point->kind.task->solvers.reference;
    for (int i = 0; i < point->instance_count; i++)
        agrees(benchmark, point, &solves, i, reference->name,
               reference->variant->solve(point->instances[i]));
    Isa chosen = isa_active();
    bool agree = true;
    EACH_ENTRY (entry, point) {
        predict_stop(benchmark, point, entry);
        agree = agree &&
                verify_entry(benchmark, point, entry, entry->in_process.step ? &steps : &solves);
    }
    isa_select(chosen);
    agree = agree && (solves.confirmed || get_second_opinion(benchmark, point, &solves));
    for (int i = 0; i < point->instance_count; i++)
        free(solves.answers[i].members);
    return agree;
}

bool verify_in_process(Benchmark *benchmark) {
    EACH_POINT (point, benchmark) {
        progress((double)(point - benchmark->points) / benchmark->point_count,
                 "checking %s, %s, size %ld", point->kind.task->name, family_of(&point->kind),
                 (long)point->kind.size);
        make_instances(benchmark, point);
        if (!verify_point(benchmark, point))
            return false;
    }
    return true;
}
