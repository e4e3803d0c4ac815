/* Judges an exported package. It is read back like any other package, without the user's
 * options. */
#include "bench/export/export.h"
#include "bench/output/terminal.h"
#include "bench/problems/kinds.h"
#include "bench/search/attempt.h"
#include "bench/system/messages.h"
#include "bench/system/scratch.h"

#include <string.h>

/* A solution that is filed as too slow gets this long, to show that it builds and runs there. */
#define SECOND_TIME_OUT_SECONDS 0.5

/* The package is judged in a scratch folder, whose path would tell the user nothing. */
static const char *with_inner_paths(const Task *task, const char *text) {
    return lasting(with_replaced(text, lasting(formatted("%s/", task->path)), ""));
}

/* Describes how the solution fails, or says that it passes every test. */
static const char *trouble_of(const CheckRequest *request, const Marks *marks) {
    int first = marks_telling_test(marks);
    if (first < 0)
        return "it passes every test";
    Outcome outcome = {.evidence.end = END_NOT_COMPILED};
    const Example *test = &request->task->examples.each[first];
    if (marks_verdict(marks) != VERDICT_CE)
        attempt_input(request, &(Findings){.solver = marks->solver, .task = request->task},
                      test->input, (Attempt){request->limits.seconds, .answer = test->answer},
                      &outcome);
    Buffer text;
    FILE *out = buffer_open(&text);
    fprintf(out, "%s\n", verdict_meaning(mark_verdict(&marks->marks[first])));
    if (verdict_of(&outcome) == VERDICT_CE)
        fputs(marks->solver->program->compile_error, out);
    else
        print_quoted_end(
            out, verdict_of(&outcome) == VERDICT_WA ? outcome.difference : outcome.errors, 2);
    buffer_close(&text)[text.size - 1] = '\0';
    return with_inner_paths(request->task, lasting(text.bytes));
}

static void require_valid_tests(Task *task, int validators) {
    if (task->rules.validator_count < validators)
        die("nothing is exported, since %s", task->inputs.why_no_new);
    for (int i = 0; i < task->examples.count; i++) {
        const Example *test = &task->examples.each[i];
        char *objection = task->rules.objection(task, test->input, strlen(test->input));
        if (objection)
            die("nothing is exported, since %s would not be valid there: %s", test->name,
                with_inner_paths(task, objection));
    }
}

/* Waiting for a time-out takes longer than all the rest of an export, so it is done only once. */
static bool was_seen_too_slow(const TestSet *set, const Solver *filed) {
    if (!set || strcmp(filed->promise.name, "time_limit_exceeded") != 0)
        return false;
    /* A judge builds without the user's flags, and the program may then be fast enough. */
    for (int i = 0; i < set->marked_count; i++) {
        const Program *program = set->marks[i].solver->program;
        if (program && program->options.cflags)
            return false;
    }
    return true;
}

/* Gives the marks of each of its solutions. `set` has the marks from which they were filed, or is
 * NULL if the setter may have changed something since. */
static const Marks *judge_package(const char *folder, const TestSet *set, int jobs,
                                  CheckRequest *request) {
    Task *task = open_problem_on_disk(folder, (FolderOptions){0});
    *request = (CheckRequest){task, POLICY_JUDGE, .limits = task->limits, .jobs = jobs};
    int validators = task->rules.validator_count;
    task_prepare(task);
    require_valid_tests(task, validators);
    Marks *all = lasting(allocate_zeroed((size_t)task->solvers.count + 1, sizeof *all));
    for (int i = 0; i < task->solvers.count; i++) {
        CheckRequest own = *request;
        if (was_seen_too_slow(set, task->solvers.each[i]))
            own.limits.seconds = MIN(own.limits.seconds, SECOND_TIME_OUT_SECONDS);
        all[i] = *mark_on_tests(&own, &task->solvers.each[i], 1, task->examples.each,
                                task->examples.count, true);
    }
    return all;
}

void export_try_with_kept(const char *folder, const Words *kept, int jobs) {
    enum { MOST_NAMED = 8 };
    Words named = {kept->words, MIN(kept->count, MOST_NAMED)};
    note("judging the package with the files that you have added or changed: %s%s",
         (char *)lasting(printable(lasting(words_joined(&named, ", ")))),
         kept->count > MOST_NAMED ? ", and more" : "");
    CheckRequest request;
    const Marks *all = judge_package(folder, NULL, jobs, &request);
    for (const Marks *marks = all; marks < all + request.task->solvers.count; marks++)
        if (!keeps_promise(marks))
            die("nothing is exported, since with those files %s would not get the verdict that it "
                "is "
                "filed under. A judge would find: %s\n"
                "To see what has to change in them, export to a new folder and compare.",
                marks->solver->name, trouble_of(&request, marks));
}

void export_try(const TestSet *set, const char *folder, int jobs, Words *remarks) {
    CheckRequest request;
    const Marks *all = judge_package(folder, set, jobs, &request);
    const Task *task = request.task;
    int count = task->solvers.count, accepted = 0, filed = 0;
    for (const Marks *marks = all; marks < all + count; marks++) {
        bool is_sound = keeps_promise(marks) && marks_verdict(marks) != VERDICT_CE;
        filed += is_promised_right(marks->solver);
        accepted += is_promised_right(marks->solver) && is_sound;
        if (is_sound)
            continue;
        words_take(remarks, formatted("%s is left out, since a judge would find: %s",
                                      marks->solver->name, trouble_of(&request, marks)));
        remove_tree(lasting(formatted("%s/submissions/%s", folder, marks->solver->name)));
    }
    for (int i = 0; i < task->solvers.not_run.count; i++)
        words_take(remarks, formatted("Not tried: %s.", task->solvers.not_run.words[i]));
    for (int i = 0; filed && !accepted && i < remarks->count; i++)
        note("%s", remarks->words[i]);
    if (filed && !accepted)
        die("nothing is exported, since a judge would accept none of the solutions");
    if (!filed)
        words_add(remarks,
                  "It has no accepted solution, which a judge needs: name one as a SOURCE.");
}
