/* Prepares for timing in process. Makes the inputs, checks each entry's answers on every input that
 * it will be timed on, and stops the entries that are too slow. A slow entry is checked here only
 * on its first input. Its other answers are checked while it is timed, so that it need not solve
 * those inputs twice. */
#include "bench/benchmark/benchmark.h"
#include "bench/benchmark/queue.h"
#include "bench/output/terminal.h"
#include "bench/system/clock.h"
#include "bench/system/workers.h"

#include <string.h>

/* The effort that all of an entry's inputs may cost together, and the effort that a second variant
 * may spend to confirm one answer of the reference. */
#define ROTATION_EFFORT 3e7
#define SECOND_OPINION_EFFORT 4e9

/* An entry is stopped if its measured time is FAR_OVER_BUDGET times the budget. It is not even
 * tried if its effort is HOPELESS times the budget. */
#define FAR_OVER_BUDGET 4
#define HOPELESS 3

/* An entry is slow if one solve takes longer than this. */
#define SLOW_SECONDS 0.008

enum { MOST_INPUTS = 64 };
#define FEWEST_INPUTS 3

/* The CPU's branch predictor would memorise a few small inputs, so smaller sizes get more
 * inputs. */
static int instances_for_size(int64_t size) {
    if (size <= 64)
        return MOST_INPUTS;
    return size <= 512 ? MOST_INPUTS / 4 : FEWEST_INPUTS;
}

static void make_instances(const Benchmark *benchmark, Point *point) {
    const InputKind *kind = &point->kind;
    int count = instances_for_size(kind->size);
    point->counts = task_counts(kind->task, recipe_of(kind, benchmark->request.inputs.seed), NULL);
    for (int i = 0; i < count; i++)
        APPEND(point->instances, point->instance_count,
               make_instance(kind, benchmark->request.inputs.seed, i));
}

static void predict_stop(const Benchmark *benchmark, const Point *point, Entry *entry) {
    const Variant *variant = entry->solver->variant;
    const Point *smaller = smaller_point(benchmark, point);
    const Entry *before = entry_at(smaller, entry->solver, entry->in_process.is_stage);
    double effort = variant->effort(point->instances[0]),
           budget = benchmark_budget(&benchmark->request);
    if (before && before->stopped) {
        entry->stopped = copy_text(before->stopped);
        entry->stopped_earlier = true;
    } else if (effort == BEYOND_LIMIT) {
        entry->stopped = formatted("beyond its limit of %s", variant->limit);
    } else if (!before && !benchmark->request.inputs.sizes && effort / 1e9 > HOPELESS * budget) {
        entry->stopped =
            formatted("not tried: by its own estimate it is far over the budget of %s a case",
                      duration(budget).text);
    } else if (before) {
        double expected = before->once * effort / variant->effort(smaller->instances[0]);
        if (expected > budget)
            entry->stopped = formatted("over the budget of %s a case: about %s expected",
                                       duration(budget).text, duration(expected).text);
    }
}

typedef struct {
    Answer answers[MOST_INPUTS];
    const char *names[MOST_INPUTS]; /* the variant that gave each answer, or NULL if none has */
    bool confirmed;                 /* a second variant has answered too */
} Known;

static void note_disagreement(const Benchmark *benchmark, const Point *point, int input,
                              const char *first, const char *second) {
    note("%s and %s disagree, so nothing is timed or saved. The input:\n  %s", first, second,
         (char *)lasting(command_to_make(&point->kind, benchmark->request.inputs.seed, input + 1)));
}

/* Compares the answer with the known one, or stores it if it is the first. Takes ownership of the
 * answer. Prints a note and returns false if the two differ. */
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
        note_disagreement(benchmark, point, input, name, known->names[input]);
    return same;
}

static bool can_wait_to_be_checked(const Point *point, const Entry *entry) {
    return entry->part == PART_SOLVE && entry->solver != point->kind.task->solvers.reference &&
           entry->once > SLOW_SECONDS;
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
        /* The first solve also pays for memory that is new to the process, and every solve here
         * shares the machine with the other workers. So only a time far over the budget stops the
         * entry here. The rounds decide the rest. */
        bool is_cold = i == 0;
        spent += is_cold ? 0 : seconds;
        entry->once = is_cold ? seconds : spent / i;
        if (entry->once > FAR_OVER_BUDGET * budget)
            stop_over_budget(benchmark, entry, entry->once);
        if (can_wait_to_be_checked(point, entry)) {
            timed->reference = point->kind.task->solvers.reference->variant;
            break;
        }
    }
    return true;
}

/* Confirms the reference's answer to the first input, when no other variant was run. It asks the
 * last listed exact variant that is quick enough. If there is none, the reference solves a
 * disguised copy of the input, whose answer follows from the first. */
static bool get_second_opinion(const Benchmark *benchmark, const Point *point, Known *known) {
    const TaskInProcess *in_process = point->kind.task->in_process;
    const Variant *reference = problem_reference(in_process->problem), *second = NULL;
    for (const Variant *const *each = in_process->problem->variants; *each; each++)
        if (*each != reference && (*each)->kind == VARIANT_EXACT &&
            (*each)->effort(point->instances[0]) <= SECOND_OPINION_EFFORT)
            second = *each;
    if (second)
        return agrees(benchmark, point, known, 0, second->name, second->solve(point->instances[0]));
    if (!in_process->disguise)
        return true;
    void *disguised = in_process->disguise(
        point->instances[0], &(Random){benchmark->request.inputs.seed}, &known->answers[0]);
    bool same = agrees(benchmark, point, known, 0, "itself on an equivalent input",
                       reference->solve(disguised));
    in_process->problem->destroy(disguised);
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
        agree = agree && verify_entry(benchmark, point, entry,
                                      entry->in_process.is_stage ? &steps : &solves);
    }
    isa_select(chosen);
    agree = agree && (solves.confirmed || get_second_opinion(benchmark, point, &solves));
    for (int i = 0; i < point->instance_count; i++)
        free(solves.answers[i].members);
    return agree;
}

/* ---- Spreading the points over workers */

/* What a worker found out about an entry. */
typedef struct {
    double once, at_least;
    int64_t peak_heap;
    int instance_count;
    const Variant *reference;
    bool stopped_earlier;
    char stopped[256];
} Finding;

typedef struct {
    Benchmark *benchmark;
    Finding **findings; /* for each point, and each of its entries */
    atomic_bool disagree;
} Shared;

static void share_findings(const Point *point, Finding *finding) {
    EACH_ENTRY (entry, point) {
        *finding = (Finding){.once = entry->once,
                             .at_least = entry->at_least,
                             .peak_heap = entry->peak_heap,
                             .instance_count = entry->in_process.instance_count,
                             .reference = entry->in_process.reference,
                             .stopped_earlier = entry->stopped_earlier};
        snprintf(finding->stopped, sizeof finding->stopped, "%s",
                 entry->stopped ? entry->stopped : "");
        finding++;
    }
}

static void take_findings(Point *point, const Finding *finding) {
    EACH_ENTRY (entry, point) {
        entry->once = finding->once;
        entry->at_least = finding->at_least;
        entry->peak_heap = finding->peak_heap;
        entry->in_process.instances = point->instances;
        entry->in_process.instance_count = finding->instance_count;
        entry->in_process.reference = finding->reference;
        entry->stopped_earlier = finding->stopped_earlier;
        entry->stopped = *finding->stopped ? copy_text(finding->stopped) : NULL;
        finding++;
    }
}

/* The worker that takes the first point of a sweep verifies the whole sweep, since the times at
 * each point decide which solvers are tried at the next. For any other point this does nothing. */
static void verify_sweep(void *context, int first) {
    Shared *shared = context;
    Benchmark *benchmark = shared->benchmark;
    for (int i = first; i < benchmark->point_count && !shared->disagree; i++) {
        Point *point = &benchmark->points[i];
        bool begins_a_sweep = !smaller_point(benchmark, point);
        if (begins_a_sweep != (i == first))
            break;
        if (!verify_point(benchmark, point))
            shared->disagree = true;
        share_findings(point, shared->findings[i]);
    }
}

bool verify_in_process(Benchmark *benchmark) {
    Shared *shared = allocate_shared(sizeof *shared);
    shared->benchmark = benchmark;
    shared->findings = allocate_zeroed((size_t)benchmark->point_count + 1, sizeof(Finding *));
    for (int i = 0; i < benchmark->point_count; i++) {
        Point *point = &benchmark->points[i];
        progress((double)i / benchmark->point_count, "making the inputs");
        make_instances(benchmark, point);
        shared->findings[i] = allocate_shared((size_t)(point->entry_count + 1) * sizeof(Finding));
    }
    work_through(benchmark->point_count, benchmark->request.jobs, verify_sweep, shared,
                 "checking the answers");
    for (int i = 0; i < benchmark->point_count; i++)
        take_findings(&benchmark->points[i], shared->findings[i]);
    free(shared->findings);
    return !shared->disagree;
}

bool timed_answers_were_right(const Benchmark *benchmark) {
    EACH_POINT (point, benchmark) {
        EACH_ENTRY (entry, point) {
            if (!entry->subject.failed)
                continue;
            note_disagreement(benchmark, point, entry->in_process.last_instance,
                              entry->solver->name, entry->in_process.reference->name);
            return false;
        }
    }
    return true;
}
