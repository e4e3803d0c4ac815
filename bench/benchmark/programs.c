/* Checks programs before they are timed. Each runs once on each input, from the smallest up. */
#include "bench/benchmark/benchmark.h"
#include "bench/benchmark/sweeps.h"
#include "bench/output/terminal.h"

#include <inttypes.h>
#include <string.h>

/* A generator's sweep ends after an input of more bytes than this. */
enum { LONGEST_GENERATED = 4 << 20 };

/* The solvers share these seconds equally. One that has used up its share gets no more of the
 * optional families (see has_no_time_for). */
#define QUICK_SECONDS 4.0
#define FULL_SECONDS 90.0

#define SHORT_TRY_SECONDS 0.2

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

/* Handles a failed run. Running out of time or memory only ends the solver's sweep. So does a crash
 * of the reference or of a variant, since those need not cope with the largest inputs. Any other
 * failure rejects the solver. */
static void stop_or_reject(Benchmark *benchmark, const Point *point, Entry *entry) {
    const Execution *run = &entry->process.last;
    char *cause = describe_ending(run->end, run->ending, entry->process.limits);
    const char *meaning = decision_meaning(decide(entry->process.evidence, POLICY_TRIAL));
    bool is_about_output = run->end == END_WELL || run->end == END_REJECTED_IN_DIALOGUE;
    char *what = is_about_output ? copy_text(meaning) : formatted("%s (%s)", meaning, cause);
    bool may_give_up = entry->solver->variant || entry->solver->role == ROLE_REFERENCE;
    entry->at_least = run->end == END_OUT_OF_TIME ? entry->process.limits.seconds : 0;
    if (run->end == END_OUT_OF_TIME)
        entry->stopped =
            formatted("out of time: over %s", duration_to(entry->process.limits.seconds, 2).text);
    else if (run->end == END_OUT_OF_MEMORY || (!is_about_output && may_give_up))
        entry->stopped = copy_text(what);
    else
        reject(benchmark, point, entry, what);
    subject_release(&entry->subject);
    free(cause);
    free(what);
}

/* If the reference gave no answer, the output of a majority of the solvers counts as the answer. */
static void settle_by_majority(Benchmark *benchmark, Point *point) {
    Task *task = point->kind.task;
    Ballot *ballots = NULL;
    int count = 0;
    EACH_ENTRY (entry, point)
        if (entry->once > 0)
            APPEND(ballots, count, (Ballot){entry->solver, entry->process.last.output});
    Ruling ruling = oracle_vote(task, point->input, ballots, count);
    point->expected = ruling.voucher == ANSWER_BY_MAJORITY ? copy_text(ruling.output) : NULL;
    EACH_ENTRY (entry, point) {
        if (entry->once > 0 && ruling.voucher == ANSWER_BY_MINORITY)
            reject(benchmark, point, entry, "a disputed answer, for which no solution is blamed,");
        else if (entry->once > 0 && point->expected &&
                 !oracle_agrees(task, point->input, point->expected, entry->process.last.output))
            reject(benchmark, point, entry,
                   "a disagreement with the other solutions, past the reference's reach,");
    }
    ruling_release(&ruling);
    free(ballots);
}

/* About how many seconds it will take to check and time the solver on the inputs it has had so
 * far. */
static double seconds_committed(const Benchmark *benchmark, const Solver *solver) {
    enum { RUNS_OF_AN_INPUT = 4 };
    double seconds = 0;
    EACH_POINT (point, benchmark) {
        const Entry *entry = entry_at(point, solver, false);
        seconds += entry ? (double)RUNS_OF_AN_INPUT * entry->once + entry->at_least : 0;
    }
    return seconds;
}

/* Whether to skip this point because the solver has used up its time. Timing a slow program on
 * every family would take longer than the rest of the run. A solver always gets the first family,
 * the family on which it is slowest, and whatever the user asked for. */
static bool has_no_time_for(const Benchmark *benchmark, const Point *point, const Solver *solver) {
    const BenchRequest *request = &benchmark->request;
    return !request->inputs.families && !request->inputs.sizes && point->kind.family > 0 &&
           !is_worst_family(point, solver) &&
           seconds_committed(benchmark, solver) >
               (request->inputs.quick ? QUICK_SECONDS : FULL_SECONDS) / point->entry_count;
}

/* Whether the solver has run out of time on a far smaller input with the same settings. */
static bool is_far_too_slow_for(const Benchmark *benchmark, const Point *own,
                                const Solver *solver) {
    enum { FAR_SMALLER = 4 };
    EACH_POINT (point, benchmark) {
        const Entry *entry = entry_at(point, solver, false);
        if (entry && entry->at_least > 0 && point->kind.size <= own->kind.size / FAR_SMALLER &&
            strcmp(point->kind.settings, own->kind.settings) == 0)
            return true;
    }
    return false;
}

/* Runs the entry once, unless it has run or been stopped already. A solver that ran out of time on
 * a far smaller input gets only a short try, which shows the families on which it is quick. Its
 * worst case is known, so waiting for the whole limit on every family would add nothing. */
static void run_once(Benchmark *benchmark, Point *point, Entry *entry) {
    if (entry->stopped || entry->once > 0 || rejection_of(benchmark, entry->solver))
        return;
    const BenchRequest *request = &benchmark->request;
    Limits *limits = &entry->process.limits, usual = *limits;
    bool is_short = !request->inputs.families && !request->inputs.sizes &&
                    is_far_too_slow_for(benchmark, point, entry->solver);
    limits->seconds = is_short ? MIN(usual.seconds, SHORT_TRY_SECONDS) : usual.seconds;
    entry->process.input = point->input;
    entry->process.expected = point->expected;
    entry->once = fmax(entry->subject.run(&entry->subject, 1, 0), 0);
    if (entry->once == 0 && limits->seconds < usual.seconds &&
        entry->process.last.end == END_OUT_OF_TIME)
        entry->stopped = formatted("not done in %s, and given no longer since it ran out of time "
                                   "on a far smaller input; --family gives it the whole limit",
                                   duration_to(limits->seconds, 2).text);
    else if (entry->once == 0)
        stop_or_reject(benchmark, point, entry);
    *limits = usual;
}

/* Sets the point's expected output, if a test or the reference can give it. A reference that is a
 * program has to run on this input anyway, so that run comes first. */
static void find_expected(Benchmark *benchmark, Point *point) {
    Task *task = point->kind.task;
    Entry *reference = entry_at(point, task->solvers.reference, false);
    const Example *test = task_example(task, point->input);
    if (test && test->answer) {
        point->expected = copy_text(test->answer);
        return;
    }
    if (reference && reference->solver->program) {
        run_once(benchmark, point, reference);
        if (reference->stopped)
            return;
        if (reference->once > 0 && task->grading.compare && !task->grading.checker_count &&
            !task->grading.interactor) {
            point->expected = copy_text(reference->process.last.output);
            return;
        }
    }
    Measure measure = task->measures.measure(task, point->input, point->kind.size);
    double budget = benchmark_budget(&benchmark->request);
    Ruling ruling = oracle_ask(task, (Question){.input = point->input,
                                                .seconds = budget,
                                                .purpose = RUN_JUDGED,
                                                .measure = reference ? NULL : &measure});
    point->expected = ruling.voucher == ANSWER_BY_REFERENCE || ruling.voucher == ANSWER_BY_FILE
                          ? copy_text(ruling.output)
                          : NULL;
    ruling_release(&ruling);
}

/* Stops the entries that are not worth running at this point. Returns whether any is left to
 * run. */
static bool stop_before_running(const Benchmark *benchmark, Point *point) {
    bool any_is_left = false;
    EACH_ENTRY (entry, point) {
        const Entry *before = entry_at(smaller_point(benchmark, point), entry->solver, false);
        entry->stopped_earlier = before && before->stopped;
        if (entry->stopped_earlier)
            entry->stopped = copy_text(before->stopped);
        else if (has_no_time_for(benchmark, point, entry->solver))
            entry->stopped = copy_text("not tried, to keep the run short; --family asks for it");
        any_is_left |= !entry->stopped && !rejection_of(benchmark, entry->solver);
    }
    return any_is_left;
}

static void verify_point(Benchmark *benchmark, Point *point) {
    const InputKind *kind = &point->kind;
    Task *task = kind->task;
    const Point *smaller = smaller_point(benchmark, point);
    Recipe recipe = recipe_of(kind, benchmark->request.inputs.seed);
    recipe.may_be_impossible = point->is_optional;
    bool too_long = task->inputs.origin != FROM_DESCRIPTION && task->inputs.origin != FROM_TESTS &&
                    smaller && (!smaller->input || strlen(smaller->input) > LONGEST_GENERATED);
    if (kind->file)
        point->input = copy_text(kind->text);
    else if (!too_long)
        point->input = task->inputs.make(task, recipe);
    for (Recipe any = {.family = ANY_FAMILY, .size = task->inputs.least_size + 1, .number = 1};
         !point->input && point->is_startup && any.number < 20; any.number++)
        point->input = task->inputs.make(task, any);
    /* A generator may ignore the size. An input that only repeats the last one is not timed
     * again. */
    if (!point->input || (task->inputs.origin != FROM_DESCRIPTION && smaller && smaller->input &&
                          strcmp(smaller->input, point->input) == 0)) {
        point->entry_count = 0;
        return;
    }
    point->counts =
        kind->file && task->in_process ? (Counts){0} : task_counts(task, recipe, point->input);
    if (!stop_before_running(benchmark, point))
        return;
    find_expected(benchmark, point);
    EACH_ENTRY (entry, point)
        run_once(benchmark, point, entry);
    if (!point->expected)
        settle_by_majority(benchmark, point);
    EACH_ENTRY (entry, point) {
        entry->process.expected = point->expected;
        whole_process_release(&entry->process);
    }
}

/* Verifies either the points of the first family, or all the other points. */
static void verify_points(Benchmark *benchmark, bool of_first_family) {
    EACH_POINT (point, benchmark) {
        progress((double)(point - benchmark->points) / benchmark->point_count,
                 "checking %s, size %ld", family_of(&point->kind), (long)point->kind.size);
        if ((point->kind.family == 0) == of_first_family)
            verify_point(benchmark, point);
    }
}

/* The solver's seconds on the input, or the time limit if the run fails. A time above `to_beat` may
 * be noise, so it is measured again if that is cheap. */
static double time_on(const Benchmark *benchmark, const InputKind *kind, const Entry *entry,
                      double to_beat) {
    char *input =
        kind->task->inputs.make(kind->task, recipe_of(kind, benchmark->request.inputs.seed));
    WholeProcess trial =
        whole_process(kind->task, entry->solver, input, NULL, entry->process.limits);
    double least = input ? INFINITY : 0;
    for (int i = 0;
         input && i < 2 && (i == 0 || (least > to_beat && least < trial.limits.seconds / 4)); i++) {
        double seconds = trial.subject.run(&trial.subject, 1, 0);
        least = fmin(least, seconds < 0 ? trial.limits.seconds : seconds);
    }
    whole_process_release(&trial);
    free(input);
    return least;
}

/* The family on which the solver is slowest, or -1 if none is clearly slower than the first. The
 * families are compared at the largest size that the solver finished well within the time limit. */
static int worst_family(const Benchmark *benchmark, Task *task, const Solver *solver) {
    const double clearly = 1.3;
    const Point *fair = NULL;
    EACH_POINT (point, benchmark) {
        const Entry *entry = entry_at(point, solver, false);
        if (point->kind.task == task && !point->kind.swept && smaller_point(benchmark, point) &&
            entry && entry->once > 0 && entry->once < entry->process.limits.seconds / 12 &&
            (!fair || point->kind.size > fair->kind.size))
            fair = point;
    }
    if (!fair)
        return -1;
    const Entry *entry = entry_at(fair, solver, false);
    InputKind kind = fair->kind;
    int worst = -1;
    double longest = clearly * time_on(benchmark, &kind, entry, 0);
    for (kind.family = 1;
         kind.family < task->inputs.family_count && longest < entry->process.limits.seconds / 2;
         kind.family++) {
        progress((double)kind.family / task->inputs.family_count, "%s: which family is worst",
                 solver->name);
        double seconds = time_on(benchmark, &kind, entry, longest);
        worst = seconds > longest ? kind.family : worst;
        longest = MAX(longest, seconds);
    }
    return worst;
}

/* A judge's verdict depends on the worst case, so each program's slowest family is swept too. To
 * keep the run short, this is done only for the first few programs. */
static void sweep_worst_families(Benchmark *benchmark) {
    enum { MOST_PROGRAMS = 3 };
    const BenchRequest *request = &benchmark->request;
    if (request->inputs.families || are_inputs_named(&request->inputs) ||
        has_list(request->inputs.settings) || request->tasks[0]->inputs.origin == FROM_TESTS)
        return;
    Task *first = request->tasks[0];
    for (int i = 0, tried = 0; i <= request->program_count && tried < MOST_PROGRAMS; i++) {
        bool is_reference = i == request->program_count;
        Task *task = is_reference ? first : request->programs[i]->task;
        const Solver *solver =
            is_reference ? first->solvers.reference : request->programs[i]->solver;
        if (!solver || !solver->program || rejection_of(benchmark, solver) ||
            (request->inputs.quick && task->in_process) ||
            (is_reference && request->inputs.quick && tried))
            continue;
        int family = worst_family(benchmark, task, solver);
        if (family >= 0)
            benchmark_sweep_family(benchmark, task, family, solver);
        tried++;
    }
}

void verify_programs(Benchmark *benchmark) {
    for (int i = 0; i < benchmark->request.program_count; i++) {
        const Findings *program = benchmark->request.programs[i];
        Decision decision = decision_on(&program->outcome);
        /* A program that is only slow is not rejected. Its sweep will stop where it is too slow. */
        bool is_slow = decision.if_legal == VERDICT_TLE && program->passed_a_file;
        if (decision.verdict != VERDICT_AC && !is_slow)
            APPEND(
                benchmark->rejections, benchmark->rejection_count,
                (Rejection){program->solver,
                            formatted("%s%s", decision_meaning(decision),
                                      decision.verdict == VERDICT_CE ? "" : ", in a short check")});
    }
    verify_points(benchmark, true);
    sweep_worst_families(benchmark);
    verify_points(benchmark, false);
    settle_rejections(benchmark);
    add_marked_parts(benchmark);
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
