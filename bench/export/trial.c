/* The package is read back as any other is, so with none of the user's options. */
#include "bench/export/export.h"
#include "bench/output/terminal.h"
#include "bench/problems/package/package.h"
#include "bench/search/attempt.h"
#include "bench/system/messages.h"
#include "bench/system/scratch.h"

#include <string.h>

/* One line on how it fails. */
static char *trouble_of(const CheckRequest *request, const Marks *marks) {
    int first = marks_telling_test(marks);
    if (first < 0)
        return copy_text("it passes every test");
    Outcome outcome = {.evidence.end = END_NOT_COMPILED};
    const Example *test = &request->task->inputs.examples[first];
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
    return text.bytes;
}

static void require_valid_tests(Task *task, int validators) {
    if (task->inputs.validator_count < validators)
        die("nothing is exported, since %s", task->inputs.why_no_new);
    for (int i = 0; i < task->inputs.example_count; i++) {
        const Example *test = &task->inputs.examples[i];
        char *objection = task->inputs.objection(task, test->input, strlen(test->input));
        if (objection)
            die("nothing is exported, since %s would not be valid there: %s", test->name,
                objection);
    }
}

void export_try(const char *folder, int jobs, Words *remarks) {
    Task *task = task_of_package(folder, (FolderOptions){0});
    CheckRequest request = {task, POLICY_JUDGE, .limits = task->limits, .jobs = jobs};
    int validators = task->inputs.validator_count, count = task->solvers.count, accepted = 0,
        filed = 0;
    task_prepare(task);
    require_valid_tests(task, validators);
    const Marks *all = mark_on_tests(&request, task->solvers.each, count, task->inputs.examples,
                                     task->inputs.example_count, true);
    for (const Marks *marks = all; marks < all + count; marks++) {
        bool is_sound = keeps_promise(marks) && marks_verdict(marks) != VERDICT_CE;
        filed += is_promised_right(marks->solver);
        accepted += is_promised_right(marks->solver) && is_sound;
        if (is_sound)
            continue;
        words_take(remarks,
                   formatted("%s is left out, since a judge would find: %s", marks->solver->name,
                             (char *)lasting(trouble_of(&request, marks))));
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
