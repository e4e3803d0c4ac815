/* Before any timing of programs: each runs once on each input, from the smallest up. */
#include "bench/benchmark/sweeps.h"
#include "bench/output/terminal.h"

#include <inttypes.h>
#include <string.h>

enum { LONGEST_GENERATED = 4 << 20 };

static const Rejection *rejection_of(const Benchmark *benchmark, const Solver *solver) {
    for (int i = 0; i < benchmark->rejection_count; i++)
        if (benchmark->rejections[i].solver == solver)
            return &benchmark->rejections[i];
    return NULL;
}

static void reject(Benchmark *benchmark, const Point *point, const Entry *entry, const char *what) {
    if (rejection_of(benchmark, entry->solver))
        return;
    const InputKind *kind = &point->kind;
    Rejection rejection = {entry->solver,
                           formatted("%s on %s, size %" PRId64, what, family_of(kind), kind->size)};
    APPEND(benchmark->rejections, benchmark->rejection_count, rejection);
}

/* Running out of time or memory ends a sweep. Anything else is a fault, unless it is the
 * reference's, which need not follow the largest inputs. */
static void stop_or_reject(Benchmark *benchmark, const Point *point, Entry *entry) {
    const Execution *run = &entry->process.last;
    char *cause = describe_ending(run->verdict, run->ending, entry->process.limits);
    char *what = run->verdict == VERDICT_WA
                     ? copy_text(verdict_meaning(VERDICT_WA))
                     : formatted("%s (%s)", verdict_meaning(run->verdict), cause);
    bool may_give_up = entry->solver->variant || entry->solver->role == ROLE_REFERENCE;
    entry->at_least = run->verdict == VERDICT_TLE ? entry->process.limits.seconds : 0;
    if (run->verdict == VERDICT_TLE)
        entry->stopped =
            formatted("out of time: over %s", duration_to(entry->process.limits.seconds, 2).text);
    else if (run->verdict == VERDICT_MLE || (run->verdict != VERDICT_WA && may_give_up))
        entry->stopped = copy_text(what);
    else
        reject(benchmark, point, entry, what);
    subject_release(&entry->subject);
    free(cause);
    free(what);
}

/* With no answer from the reference, a majority of the outputs stands for one. */
static void settle_by_majority(Benchmark *benchmark, Point *point) {
    Task *task = point->kind.task;
    const char **outputs = allocate_zeroed((size_t)point->entry_count + 1, sizeof *outputs);
    EACH_ENTRY (entry, point)
        outputs[entry - point->entries] = entry->once > 0 ? entry->process.last.output : NULL;
    int chosen = oracle_majority(task, point->input, outputs, point->entry_count);
    point->expected = chosen < 0 ? NULL : copy_text(outputs[chosen]);
    EACH_ENTRY (entry, point) {
        const char *both[] = {point->expected, entry->process.last.output};
        if (entry->once > 0 && chosen < 0)
            reject(benchmark, point, entry, "a disputed answer, for which no solution is blamed,");
        else if (entry->once > 0 && oracle_majority(task, point->input, both, 2) < 0)
            reject(benchmark, point, entry,
                   "a disagreement with the other solutions, past the reference's reach,");
    }
    free(outputs);
}

/* Waiting out the limit on every family would take longer than all the timing. */
static bool stopped_far_below(const Benchmark *benchmark, const Point *own, const Solver *solver) {
    enum { FAR_BELOW = 8 };
    for (const Point *point = benchmark->points; point < own && !benchmark->request.families;
         point++) {
        const Entry *entry = entry_at(benchmark, point, solver, false);
        if (entry && entry->stopped && point->kind.task == own->kind.task && !point->kind.swept &&
            point->kind.size <= own->kind.size / FAR_BELOW)
            return true;
    }
    return false;
}

static void verify_point(Benchmark *benchmark, Point *point) {
    const InputKind *kind = &point->kind;
    Task *task = kind->task;
    const Point *smaller = smaller_point(benchmark, point);
    Recipe recipe = recipe_of(benchmark, kind);
    recipe.may_be_impossible = point->is_optional;
    point->is_verified = true;
    bool too_long = !task->is_described && !task->has_only_tests && smaller &&
                    (!smaller->input || strlen(smaller->input) > LONGEST_GENERATED);
    point->input = too_long ? NULL : task->methods.make(task, recipe);
    for (Recipe any = {ANY_FAMILY, task->least_size + 1, .number = 1};
         !point->input && point->is_startup && any.number < 20; any.number++)
        point->input = task->methods.make(task, any);
    /* A generator may pay the size no heed, and one input is not a sweep. */
    if (!point->input || (!task->is_described && smaller && smaller->input &&
                          strcmp(smaller->input, point->input) == 0)) {
        point->entry_count = 0;
        return;
    }
    point->counts = task_counts(task, recipe, point->input);
    Measure measure = task->methods.measure(task, point->input, kind->size);
    const Example *test = task->package ? task_example(task, point->input) : NULL;
    Ruling ruling =
        test && test->answer
            ? (Ruling){ANSWER_BY_FILE, .output = copy_text(test->answer)}
            : oracle_ask(task, (Question){point->input, benchmark_budget(&benchmark->request),
                                          RUN_JUDGED, .measure = &measure});
    bool is_past_reach = ruling.voucher < ANSWER_BY_REFERENCE && !ruling.failure;
    point->expected = ruling.voucher >= ANSWER_BY_REFERENCE ? copy_text(ruling.output) : NULL;
    ruling_release(&ruling);
    EACH_ENTRY (entry, point) {
        const Entry *before = entry_at(benchmark, smaller, entry->solver, false);
        entry->process.input = point->input;
        entry->process.expected = point->expected;
        if (rejection_of(benchmark, entry->solver))
            continue;
        if (before && before->stopped) {
            entry->stopped = copy_text(before->stopped);
            entry->stopped_earlier = true;
            entry->at_least = before->at_least;
        } else if ((!smaller && !kind->swept &&
                    stopped_far_below(benchmark, point, entry->solver)) ||
                   (entry->solver == task->reference && is_past_reach)) {
            entry->stopped =
                copy_text("out of reach: it stopped on a smaller input of another family");
        } else if ((entry->once = entry->subject.run(&entry->subject, 1, 0)) < 0) {
            entry->once = 0;
            stop_or_reject(benchmark, point, entry);
        }
    }
    if (!point->expected)
        settle_by_majority(benchmark, point);
    EACH_ENTRY (entry, point) {
        entry->process.expected = point->expected;
        whole_process_release(&entry->process);
    }
}

static void verify_new_points(Benchmark *benchmark) {
    EACH_POINT (point, benchmark) {
        progress((double)(point - benchmark->points) / benchmark->point_count,
                 "checking %s, size %ld", family_of(&point->kind), (long)point->kind.size);
        if (!point->is_verified)
            verify_point(benchmark, point);
        EACH_ENTRY (entry, point) {
            const Entry *before =
                entry_at(benchmark, smaller_point(benchmark, point), entry->solver, false);
            if (entry->stopped && before && before->stopped) {
                entry->stopped_earlier = true;
                entry->at_least = MAX(entry->at_least, before->at_least);
            }
        }
    }
}

/* The least of two runs, or the limit if it does not finish. */
static double time_on(const Benchmark *benchmark, const InputKind *kind, const Entry *entry) {
    char *input = kind->task->methods.make(kind->task, recipe_of(benchmark, kind));
    WholeProcess trial =
        whole_process(kind->task, entry->solver, input, NULL, entry->process.limits);
    double least = input ? INFINITY : 0;
    for (int i = 0; input && i < 2 && (i == 0 || least < trial.limits.seconds / 4); i++) {
        double seconds = trial.subject.run(&trial.subject, 1, 0);
        least = fmin(least, seconds < 0 ? trial.limits.seconds : seconds);
    }
    whole_process_release(&trial);
    free(input);
    return least;
}

/* Families are compared at the largest size that the solver's sweep got through in a fair time. */
static int worst_family(const Benchmark *benchmark, Task *task, const Solver *solver) {
    const double clearly = 1.3;
    const Point *fair = NULL;
    EACH_POINT (point, benchmark) {
        const Entry *entry = entry_at(benchmark, point, solver, false);
        if (point->kind.task == task && !point->kind.swept && smaller_point(benchmark, point) &&
            entry && entry->once > 0 && entry->once < entry->process.limits.seconds / 8 &&
            (!fair || point->kind.size > fair->kind.size))
            fair = point;
    }
    if (!fair)
        return -1;
    const Entry *entry = entry_at(benchmark, fair, solver, false);
    InputKind kind = fair->kind;
    int worst = -1;
    double longest = clearly * time_on(benchmark, &kind, entry);
    for (kind.family = 0; kind.family < task->family_count; kind.family++) {
        progress((double)kind.family / task->family_count, "%s: which family is worst",
                 solver->name);
        double seconds = kind.family == fair->kind.family ? 0 : time_on(benchmark, &kind, entry);
        worst = seconds > longest ? kind.family : worst;
        longest = MAX(longest, seconds);
    }
    return worst;
}

/* A judge goes by the worst case. Only the first few programs' are swept, to keep the run short. */
static void sweep_worst_families(Benchmark *benchmark) {
    enum { MOST_PROGRAMS = 3 };
    const BenchRequest *request = &benchmark->request;
    if (request->families || request->sizes || has_list(request->settings) ||
        request->tasks[0]->has_only_tests)
        return;
    for (int i = 0, tried = 0; i < request->program_count && tried < MOST_PROGRAMS; i++) {
        const Findings *program = request->programs[i];
        if (rejection_of(benchmark, program->solver) ||
            (request->quick && program->task->generator))
            continue;
        int family = worst_family(benchmark, program->task, program->solver);
        if (family >= 0)
            benchmark_sweep_family(benchmark, program->task, family);
        tried++;
    }
}

void verify_programs(Benchmark *benchmark) {
    for (int i = 0; i < benchmark->request.program_count; i++) {
        const Findings *program = benchmark->request.programs[i];
        Verdict verdict = program->outcome.verdict;
        if (verdict != VERDICT_AC)
            APPEND(benchmark->rejections, benchmark->rejection_count,
                   (Rejection){program->solver,
                               formatted("%s%s", verdict_meaning(verdict),
                                         verdict == VERDICT_CE ? "" : " on a small input")});
    }
    verify_new_points(benchmark);
    sweep_worst_families(benchmark);
    verify_new_points(benchmark);
    settle_rejections(benchmark);
}

void settle_rejections(Benchmark *benchmark) {
    EACH_POINT (point, benchmark)
        EACH_ENTRY (entry, point)
            if (entry->subject.failed && !entry->stopped)
                stop_or_reject(benchmark, point, entry);
    EACH_POINT (point, benchmark) {
        int kept = 0;
        EACH_ENTRY (entry, point) {
            if (!rejection_of(benchmark, entry->solver)) {
                point->entries[kept++] = *entry;
                continue;
            }
            whole_process_release(&entry->process);
            free(entry->stopped);
        }
        point->entry_count = kept;
    }
}
