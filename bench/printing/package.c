#include "bench/printing/package.h"

#include "bench/output/terminal.h"
#include "bench/system/files.h"

#include <inttypes.h>
#include <string.h>

/* Returns the findings if a solution that passed the package's tests then failed on an input
 * that joust made. Otherwise returns NULL. */
static const Findings *new_failure(const SolutionReport *own) {
    return own && own->searched && !was_accepted(own->searched) ? own->searched : NULL;
}

static Verdict verdict_on_tests(const Marks *marks) {
    return marks_telling_test(marks) < 0 ? VERDICT_AC
                                         : mark_verdict(&marks->marks[marks_telling_test(marks)]);
}

static const char *remark_on(const Task *task, const SolutionReport *own) {
    const Findings *failure = new_failure(own);
    int test = marks_telling_test(&own->marks);
    if (verdict_on_tests(&own->marks) == VERDICT_CE)
        return "it does not compile here";
    if (test >= 0)
        return lasting(formatted("on %s", task->examples.each[test].label));
    if (failure)
        return lasting(formatted("passes every test; %s on a new input%s",
                                 verdict_code(verdict_of(&failure->outcome)),
                                 failure->oddity ? " that is unlike them" : ""));
    const char *passes = keeps_promise(&own->marks) ? "" : "passes every test";
    if (!own->searched)
        return passes;
    return lasting(formatted("%s%s%" PRIu64 " new inputs%s", *passes ? passes : "passes",
                             *passes ? ", and " : " ", own->searched->passed.inputs,
                             warning_of(own->searched) ? "; sanitizer warning" : ""));
}

/* Whether the test is the first of its group. This is always false if the package has no groups
 * other than sample and secret. */
static bool begins_group(const Task *task, int test) {
    const Example *tests = task->examples.each;
    bool has_groups = false;
    for (int i = 0; i < task->examples.count; i++) {
        has_groups |= strchr(tests[i].label, '/') != strrchr(tests[i].label, '/');
        if (i < test && share_a_group(&tests[i], &tests[test]))
            return false;
    }
    return has_groups;
}

static const char *group_of(const Example *test) {
    int length = (int)(path_name(test->label) - test->label);
    return lasting(formatted("%.*s", MAX(length - 1, 0), test->label));
}

static const char *verdict_in_group(const Task *task, const Marks *marks, int first) {
    for (int i = first; i < marks->count; i++)
        if (mark_verdict(&marks->marks[i]) != VERDICT_AC &&
            share_a_group(&task->examples.each[i], &task->examples.each[first]))
            return verdict_code(mark_verdict(&marks->marks[i]));
    return verdict_code(VERDICT_AC);
}

/* Prints a column for each group of tests: the solution's verdict on the group, or the group's
 * name if `marks` is NULL. */
static void print_groups(const Task *task, const Marks *marks) {
    for (int test = 0; test < task->examples.count; test++) {
        if (!begins_group(task, test))
            continue;
        const char *name = group_of(&task->examples.each[test]);
        name += strncmp(name, "secret/", strlen("secret/")) == 0 ? strlen("secret/") : 0;
        printf("%-*s  ", MAX((int)strlen(name), 3),
               marks ? verdict_in_group(task, marks, test) : name);
    }
}

static const char *slowest_cell(const PackageReport *report, const SolutionReport *own) {
    Verdict verdict = verdict_on_tests(&own->marks);
    if (verdict == VERDICT_CE)
        return "-";
    double slowest = marks_slowest(&own->marks);
    bool was_stopped = verdict == VERDICT_TLE && slowest > report->stopped_at &&
                       !is_promised_right(own->marks.solver);
    if (was_stopped)
        return lasting(formatted("over %g s", report->stopped_at));
    return lasting(copy_text(duration_to(slowest, 2).text));
}

static const char *promise_cell(const SolutionReport *own) {
    if (verdict_on_tests(&own->marks) == VERDICT_CE)
        return "-  ";
    return solution_is_sound(own) ? "yes" : "NO ";
}

static void print_table(const Task *task, const PackageReport *report) {
    int width = (int)strlen("solution");
    for (int i = 0; report->solutions && i < report->count; i++)
        width = MAX(width, (int)strlen(report->solutions[i].marks.solver->name));
    printf("%-*s  %-7s  ", width, "solution", "verdict");
    print_groups(task, NULL);
    printf("%9s  %s\n", "slowest", "as promised");
    for (const SolutionReport *own = report->solutions;
         own && own < report->solutions + report->count; own++) {
        Verdict verdict = verdict_on_tests(&own->marks);
        const char *remark = remark_on(task, own);
        printf("%-*s  %-7s  ", width, own->marks.solver->name, verdict_code(verdict));
        print_groups(task, &own->marks);
        printf("%9s  ", slowest_cell(report, own));
        print_outcome(solution_is_sound(own), promise_cell(own));
        printf("%s%s\n", *remark ? "  " : "", remark);
    }
    for (int i = 0; i < task->solvers.not_run.count; i++)
        printf("Not run: %s\n", task->solvers.not_run.words[i]);
}

/* Whether every solution that is meant to be too slow exceeds the advised limit by the package's
 * safety margin. */
static bool has_safe_gap(const Task *task, const PackageReport *report) {
    return !report->fastest_too_slow ||
           marks_slowest(report->fastest_too_slow) >=
               task->grading.time.safety_margin * report->advised_limit;
}

static void print_time_advice(const Task *task, const PackageReport *report) {
    TimeRules rules = task->grading.time;
    const Marks *accepted = report->slowest_accepted, *slow = report->fastest_too_slow;
    printf("The limit was %g s.", report->time_limit);
    if (accepted)
        printf(" Advised here: %g s, from %g times the %s of %s.", report->advised_limit,
               rules.multiplier, duration_to(marks_slowest(accepted), 2).text,
               accepted->solver->name);
    if (accepted && slow && has_safe_gap(task, report))
        printf(" Every too-slow solution takes over %g s, which is a safe gap.",
               rules.safety_margin * report->advised_limit);
    else if (accepted && slow)
        printf(" There is no safe gap: %s takes %s, and should take %g s.", slow->solver->name,
               duration_to(marks_slowest(slow), 2).text,
               rules.safety_margin * report->advised_limit);
    if (accepted && accepted->solver->program->language == python_language &&
        !accepted->solver->program->options.python &&
        (!has_safe_gap(task, report) || marks_slowest(accepted) > report->time_limit))
        fputs(" Judges often run Python with PyPy, as --python pypy3 does.", stdout);
    putchar('\n');
}

void print_package_report(CheckContext context, const PackageReport *report) {
    const Task *task = context.request->task;
    int unsound = 0;
    for (const SolutionReport *own = report->solutions;
         own && own < report->solutions + report->count; own++) {
        unsound += !solution_is_sound(own);
        if (new_failure(own)) {
            if (own->searched->oddity)
                printf("The input validator may be too lax: it accepts this input, and no test has "
                       "%s. "
                       "If the statement allows it, the tests lack it.\n%s: ",
                       own->searched->oddity, own->marks.solver->name);
            else
                printf("The tests lack this input. %s: ", own->marks.solver->name);
            print_findings(context, own->searched);
            putchar('\n');
        } else if (own->searched && warning_of(own->searched)) {
            printf("%s: ", own->marks.solver->name);
            print_warning(own->searched);
            putchar('\n');
        }
    }
    print_table(task, report);
    print_time_advice(task, report);
    if (task->inputs.why_no_new && task->inputs.origin == FROM_TESTS)
        printf("No new inputs were made: %s. An input.spec would give some.\n",
               task->inputs.why_no_new);
    printf("%s: ", task->name);
    print_outcome(!unsound, unsound ? "disagreement" : "ok");
    printf(", %d solution%s on %d test%s", report->count, plural((uint64_t)report->count),
           task->examples.count, plural((uint64_t)task->examples.count));
    if (unsound)
        printf("; %d not as promised", unsound);
    putchar('\n');
}

static void print_solution_json(Json *json, const Task *task, const SolutionReport *own) {
    const Findings *failure = new_failure(own);
    int test = marks_telling_test(&own->marks);
    json_object(json, NULL);
    json_text(json, "name", own->marks.solver->name);
    json_text(json, "promise", own->marks.solver->promise.name);
    json_text(json, "verdict", verdict_code(verdict_on_tests(&own->marks)));
    json_bool(json, "as_promised", solution_is_sound(own));
    json_text(json, "test", test < 0 ? NULL : task->examples.each[test].label);
    json_number(json, "seconds", marks_slowest(&own->marks));
    json_integer(json, "new_inputs", own->searched ? (int64_t)own->searched->passed.inputs : 0);
    json_text(json, "new_verdict",
              own->searched ? verdict_code(verdict_of(&own->searched->outcome)) : NULL);
    json_text(json, "file", failure ? failure->saved_as : NULL);
    json_text(json, "unlike_the_tests", failure ? failure->oddity : NULL);
    json_object(json, "groups");
    for (int first = 0; first < task->examples.count; first++)
        if (begins_group(task, first))
            json_text(json, group_of(&task->examples.each[first]),
                      verdict_in_group(task, &own->marks, first));
    json_close(json);
    json_close(json);
}

void print_package_json(const Task *task, const PackageReport *report) {
    const SolutionReport *failed = NULL;
    int64_t cases = 0;
    for (const SolutionReport *own = report->solutions;
         own && own < report->solutions + report->count; own++) {
        cases += own->marks.count + (own->searched ? (int64_t)own->searched->cases : 0);
        failed = !solution_is_sound(own) && (!failed || (new_failure(own) && !new_failure(failed)))
                     ? own
                     : failed;
    }
    const Findings *found = new_failure(failed);
    Json *json = &(Json){.out = stdout};
    json_object(json, NULL);
    json_text(json, "problem", task->name);
    json_bool(json, "ok", !failed);
    json_integer(json, "cases", cases);
    json_text(json, "input", found ? found->input : NULL);
    json_text(json, "format", NULL);
    json_text(json, "variant", failed ? failed->marks.solver->name : NULL);
    json_text(json, "file", found ? found->saved_as : NULL);
    json_object(json, "verdicts");
    for (const SolutionReport *own = report->solutions;
         own && own < report->solutions + report->count; own++)
        json_text(json, own->marks.solver->name,
                  verdict_code(new_failure(own) ? verdict_of(&own->searched->outcome)
                                                : verdict_on_tests(&own->marks)));
    json_close(json);
    json_array(json, "solutions");
    for (int i = 0; report->solutions && i < report->count; i++)
        print_solution_json(json, task, &report->solutions[i]);
    json_close(json);
    json_array(json, "not_run");
    for (int i = 0; i < task->solvers.not_run.count; i++)
        json_text(json, NULL, task->solvers.not_run.words[i]);
    json_close(json);
    json_number(json, "time_limit", report->time_limit);
    json_number(json, "advised_time_limit", report->slowest_accepted ? report->advised_limit : NAN);
    json_bool(json, "safe_gap", has_safe_gap(task, report));
    json_text(json, "no_new_inputs",
              task->inputs.origin == FROM_TESTS ? task->inputs.why_no_new : NULL);
    json_close(json);
}
