#include "bench/marking/time_limit.h"

#include "bench/output/terminal.h"
#include "bench/system/messages.h"

Solver **package_solutions(Task *task, bool are_right, int *count) {
    Solver **chosen = NULL;
    *count = 0;
    for (int i = 0; i < task->solvers.count; i++) {
        Solver *solver = task->solvers.each[i];
        if (!solver->promise.name || is_promised_right(solver) != are_right)
            continue;
        if (program_find_tool(solver->program))
            APPEND(chosen, *count, solver);
        else
            words_take(&task->solvers.not_run,
                       formatted("%s: its language is not installed", solver->name));
    }
    return chosen ? lasting(chosen) : NULL;
}

const Marks *slowest_accepted(const Marks *accepted, int count) {
    const Marks *slowest = NULL;
    for (const Marks *each = accepted; each < accepted + count; each++)
        if (marks_verdict(each) == VERDICT_AC && each->solver->promise.sets_time_limit &&
            (!slowest || marks_slowest(each) > marks_slowest(slowest)))
            slowest = each;
    return slowest;
}

double advised_time_limit(const Task *task, double slowest_seconds) {
    TimeRules rules = task->grading.time;
    return rules.resolution * fmax(1, ceil(slowest_seconds * rules.multiplier / rules.resolution));
}

void settle_time_limit(CheckRequest *request, Solver *const *solvers, int count) {
    Task *task = request->task;
    CheckRequest trial = *request;
    trial.limits.seconds = advised_time_limit(task, 0);
    const Marks *own =
        mark_on_tests(&trial, solvers, count, task->examples.each, task->examples.count, true);
    bool matters = false;
    for (int i = 0; i < count; i++)
        matters |= marks_verdicts(&own[i]) & 1U << VERDICT_TLE;
    if (!matters)
        return;
    Solver **accepted = package_solutions(task, true, &count);
    trial.limits.seconds = GENEROUS_SECONDS;
    const Marks *slowest = slowest_accepted(
        mark_on_tests(&trial, accepted, count, task->examples.each, task->examples.count, true),
        count);
    if (!slowest)
        return;
    request->limits.seconds = advised_time_limit(task, marks_slowest(slowest));
    note("the package states no time limit, so it is %g s: %s takes %s", request->limits.seconds,
         slowest->solver->name, duration_to(marks_slowest(slowest), 2).text);
}
