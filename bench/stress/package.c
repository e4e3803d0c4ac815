#include "bench/stress/package.h"

#include "bench/search/attempt.h"
#include "bench/system/messages.h"

#include <string.h>

/* Runs the tests on the solutions that are promised to be right, or else on the others. While
 * the time limit is unknown, every right solution is run, named or not, since their times decide
 * it. */
static Marks *mark_some(PackageReport *report, CheckRequest request, double seconds, bool are_right,
                        const char *named, int *count) {
    Task *task = request.task;
    Solver **solvers = package_solutions(task, are_right, count);
    int kept = 0;
    for (int i = 0; i < *count; i++)
        if (!named || list_has(named, solvers[i]->name) || (are_right && report->time_limit == 0))
            solvers[kept++] = solvers[i];
    request.limits.seconds = seconds;
    return mark_on_tests(&request, solvers, *count = kept, task->examples.each,
                         task->examples.count, true);
}

/* Applies the real time limit to runs that were given longer, which shows by how much they miss
 * it. A run that was only just over the limit is repeated here, with no worker running beside
 * it. */
static void apply_limit(const CheckRequest *request, Marks *marks) {
    double limit = request->limits.seconds;
    for (int test = 0; test < marks->count; test++) {
        Mark *mark = &marks->marks[test];
        if (mark->seconds <= limit)
            continue;
        if (mark->evidence.end == END_WELL && mark->seconds <= limit + overrun_for(limit))
            *mark = mark_on_test(request, marks->solver, &request->task->examples.each[test]);
        else
            mark->evidence.end = END_OUT_OF_TIME;
    }
}

static void add_solutions(PackageReport *report, const CheckRequest *request, Marks *all, int count,
                          const char *named) {
    for (Marks *marks = all; marks < all + count; marks++) {
        apply_limit(request, marks);
        if (is_promised_too_slow(marks->solver) && marks_slowest(marks) > 0 &&
            (marks_verdict(marks) == VERDICT_AC || marks_slowest(marks) > report->time_limit) &&
            (!report->fastest_too_slow ||
             marks_slowest(marks) < marks_slowest(report->fastest_too_slow)))
            report->fastest_too_slow = marks;
        if (!named || list_has(named, marks->solver->name))
            APPEND(report->solutions, report->count, (SolutionReport){*marks, NULL});
    }
}

static void run_tests(PackageReport *report, CheckRequest *request, const char *named) {
    int count;
    Marks *accepted =
        mark_some(report, *request, MAX(GENEROUS_SECONDS, report->time_limit), true, named, &count);
    if ((report->slowest_accepted = slowest_accepted(accepted, count)))
        report->advised_limit =
            advised_time_limit(request->task, marks_slowest(report->slowest_accepted));
    if (report->time_limit == 0)
        report->time_limit =
            report->advised_limit > 0 ? report->advised_limit : request->limits.seconds;
    request->limits.seconds = report->time_limit;
    add_solutions(report, request, accepted, count, named);
    report->stopped_at =
        request->task->grading.time.safety_margin * MAX(report->time_limit, report->advised_limit);
    Marks *others = mark_some(report, *request, report->stopped_at, false, named, &count);
    add_solutions(report, request, others, count, named);
}

static bool passes_the_tests(const SolutionReport *report) {
    return marks_verdict(&report->marks) == VERDICT_AC;
}

static bool has_a_vote(const SolutionReport *report) {
    return is_promised_right(report->marks.solver) && passes_the_tests(report);
}

static SolutionReport *report_of(PackageReport *report, const Solver *solver) {
    for (int i = 0; i < report->count; i++)
        if (report->solutions[i].marks.solver == solver)
            return &report->solutions[i];
    return NULL;
}

static void name_the_peers(const PackageReport *report, const CheckRequest *request) {
    Solver **peers = NULL;
    int count = 0;
    for (int i = 0; i < report->count; i++)
        if (has_a_vote(&report->solutions[i]))
            APPEND(peers, count, report->solutions[i].marks.solver);
    oracle_set_peers(request->task, peers ? lasting(peers) : NULL, count, request->limits);
}

/* Searches for a failure of an accepted solution. If most accepted solutions side with it
 * against the reference, it becomes the reference, and both are tried again. */
static void search_accepted(PackageReport *report, const CheckRequest *request,
                            SolutionReport *own) {
    Task *task = request->task;
    Solver *reference = task->solvers.reference;
    /* The reference is searched first, with no answers to compare with. That can still show its
     * crashes, its time-outs and what a validator says. */
    if (own->marks.solver == reference)
        use_as_reference(&task->solvers, NULL);
    own->searched = check_solver(request, own->marks.solver);
    use_as_reference(&task->solvers, reference);
    if (!own->searched->outvoted_reference)
        return;
    SolutionReport *outvoted = report_of(report, reference);
    use_as_reference(&task->solvers, own->marks.solver);
    if (outvoted && outvoted->searched && was_accepted(outvoted->searched))
        check_one_more(request, outvoted->searched, own->searched->input);
    search_accepted(report, request, own);
}

static void search(PackageReport *report, CheckRequest request, bool seconds_are_shared) {
    Task *task = request.task;
    SolutionReport *reference = report_of(report, task->solvers.reference);
    int count = 0;
    for (SolutionReport *each = report->solutions; each < report->solutions + report->count;
         each++) {
        count += passes_the_tests(each);
        reference =
            reference && !passes_the_tests(reference) && has_a_vote(each) ? each : reference;
    }
    if (reference && !passes_the_tests(reference) && !task->grading.interactor) {
        task->inputs.why_no_new = "no accepted solution passes the tests";
        return;
    }
    use_as_reference(&task->solvers, reference ? reference->marks.solver : task->solvers.reference);
    task->solvers.second_reference = NULL;
    request.seconds /= seconds_are_shared ? MAX(count, 1) : 1;
    request.skips_examples = true;
    name_the_peers(report, &request);
    if (reference && passes_the_tests(reference))
        search_accepted(report, &request, reference);
    for (SolutionReport *each = report->solutions; each < report->solutions + report->count; each++)
        if (has_a_vote(each) && !each->searched)
            search_accepted(report, &request, each);
        else if (passes_the_tests(each) && !each->searched)
            each->searched = check_solver(&request, each->marks.solver);
    char *crash = oracle_crash_input(task);
    if (crash && (reference = report_of(report, task->solvers.reference)) &&
        was_accepted(reference->searched))
        check_one_more(&request, reference->searched, crash);
    free(crash);
}

/* A solution to name in the message that none could be run. */
static const char *name_of_any_solution(const PackageReport *report, const Task *task) {
    if (report->count)
        return report->solutions[0].marks.solver->name;
    return task->solvers.not_run.count ? task->solvers.not_run.words[0] : "those named";
}

PackageReport *stress_package(CheckRequest *request, const char *named, bool limit_is_stated,
                              bool seconds_are_shared) {
    Task *task = request->task;
    PackageReport *report = lasting(allocate_zeroed(1, sizeof *report));
    report->time_limit = limit_is_stated ? request->limits.seconds : 0;
    task_prepare(task);
    if (task->examples.count == 0)
        die("%s has no tests under data/, so nothing was run; generate them first", task->path);
    run_tests(report, request, named);
    int ran = 0;
    for (int i = 0; i < report->count; i++)
        ran += marks_verdict(&report->solutions[i].marks) != VERDICT_CE;
    if (ran == 0)
        die("none of the solutions of %s can be run here, such as %s%s", task->path,
            name_of_any_solution(report, task), report->count ? ": it does not compile" : "");
    if (report->count && task->inputs.family_count &&
        !(task->inputs.origin == FROM_TESTS && task->inputs.why_no_new))
        search(report, *request, seconds_are_shared);
    return report;
}
