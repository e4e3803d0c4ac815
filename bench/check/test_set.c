#include "bench/check/test_set.h"

#include "bench/check/steps.h"
#include "bench/problems/folder.h"
#include "bench/system/messages.h"

#include <inttypes.h>
#include <limits.h>
#include <string.h>

enum { SMALLEST_FILES = 3, SMALL_FILES = 3, EXTREME_TRIES = 2, ANSWER_SECONDS = 2 };

typedef struct {
    TestSet *set;
    const CheckRequest *request;
    int most_tests, skipped;
    int64_t unanswered_from; /* a size at which the reference has given up */
} Collecting;

/* Past the reference's reach: the output of the accepted solutions, if they all agree. */
static char *agreed_answer(const Collecting *collecting, const char *input, const Solver **by) {
    Task *task = collecting->set->task;
    char *answer = NULL;
    for (int i = 0; i < collecting->set->checked_count; i++) {
        const Findings *findings = collecting->set->checked[i];
        if (!was_accepted(findings) || findings->solver->role == ROLE_WRONG || findings->warning)
            continue;
        Execution run =
            task_run(task, findings->solver, input, collecting->request->limits, RUN_JUDGED);
        char *wrong = answer && run.verdict == VERDICT_AC
                          ? task->methods.judge(task, input, answer, run.output, RUN_JUDGED)
                          : NULL;
        if (!answer && run.verdict == VERDICT_AC) {
            answer = run.output;
            *by = findings->solver;
            continue;
        }
        free(run.output);
        if (wrong) {
            free(wrong);
            free(answer);
            return NULL;
        }
    }
    return answer;
}

/* Takes the name and the input over. False if the input can be given no answer. */
static bool add_test(Collecting *collecting, Test test, int64_t size) {
    TestSet *set = collecting->set;
    Task *task = set->task;
    bool wanted = test.input;
    for (int i = 0; wanted && i < set->test_count; i++)
        wanted = strcmp(set->tests[i].input, test.input) != 0;
    collecting->skipped += wanted && set->test_count == collecting->most_tests;
    wanted &= set->test_count < collecting->most_tests;
    progress((double)set->test_count / collecting->most_tests, "%s", test.name);
    if (wanted && !test.answer && size < collecting->unanswered_from) {
        Expected expected = task->methods.answer(task, test.input, ANSWER_SECONDS, RUN_JUDGED);
        test.answer = expected.output;
        collecting->unanswered_from = test.answer || !size ? collecting->unanswered_from : size;
        free(expected.failure);
    }
    if (wanted && !test.answer)
        test.answer = agreed_answer(collecting, test.input, &test.answered_by);
    if (wanted && test.answer) {
        for (char *at = test.name; *at; at++) /* as the judges' tools want file names */
            *at = (char)(is_letter(*at) || is_digit(*at) || *at == '-' ? *at : '_');
        APPEND(set->tests, set->test_count, test);
        return true;
    }
    free(test.name);
    free(test.input);
    free(test.answer);
    return !wanted;
}

static void add_examples(Collecting *collecting, bool samples) {
    const Task *task = collecting->set->task;
    for (int i = 0; i < task->example_count; i++) {
        const Example *example = &task->examples[i];
        if (example->is_sample == samples)
            add_test(
                collecting,
                (Test){task->folder ? formatted("example-%d", i + 1) : copy_text(example->name),
                       samples, copy_text(example->input),
                       example->answer ? copy_text(example->answer) : NULL, NULL, NULL},
                0);
    }
}

static void add_counterexamples(Collecting *collecting) {
    TestSet *set = collecting->set;
    for (int i = 0; i < set->checked_count; i++) {
        const Findings *findings = set->checked[i];
        const char *name = findings->solver->name;
        if (findings->input &&
            !add_test(collecting,
                      (Test){formatted("fails-%s", name), .input = copy_text(findings->input)}, 0))
            words_take(&set->left_out,
                       formatted("the input that %s fails on: nothing can give its answer", name));
    }
}

/* Where nothing can answer the largest, the size comes down until something can. */
static void add_largest(Collecting *collecting, int family) {
    Task *task = collecting->set->task;
    const char *name = task->families[family].name;
    Recipe recipe = {family, task->largest_size, .seed = collecting->request->seed};
    while (!add_test(collecting,
                     (Test){recipe.size == task->largest_size
                                ? formatted("largest-%s", name)
                                : formatted("%s-size-%" PRId64, name, recipe.size),
                            .input = task->methods.make(task, recipe)},
                     recipe.size) &&
           recipe.size > task->least_size)
        recipe.size = MAX(MIN(recipe.size, collecting->unanswered_from) / 4, task->least_size);
    if (recipe.size < task->largest_size)
        words_take(&collecting->set->left_out,
                   formatted("%s at its largest: nothing can give the answer past size %" PRId64,
                             name, recipe.size));
}

static void add_from_stream(Collecting *collecting, const char *name, Stream stream,
                            uint64_t number, int64_t size) {
    char *input = stream_input(collecting->set->task, collecting->request->seed, stream, number,
                               size, INT_MAX);
    add_test(collecting, (Test){formatted("%s-%" PRIu64, name, number + 1), .input = input}, size);
}

/* In the order in which they are worth having, in case there is no room for all. */
static void collect(Collecting *collecting) {
    TestSet *set = collecting->set;
    Task *task = set->task;
    add_counterexamples(collecting);
    add_examples(collecting, true);
    for (int family = 0; family < task->family_count; family++)
        add_largest(collecting, family);
    for (int i = 0; i < EXTREME_TRIES * task->extreme_count; i++)
        add_from_stream(collecting, "extreme", STREAM_EXTREME, (uint64_t)i, task->largest_size);
    add_examples(collecting, false);
    for (uint64_t number = 0, files = task->methods.small_files(task),
                  before = (uint64_t)set->test_count;
         number < files && (uint64_t)set->test_count < before + SMALLEST_FILES &&
         set->test_count < collecting->most_tests;
         number++)
        add_test(collecting,
                 (Test){formatted("smallest-%d", set->test_count - (int)before + 1),
                        .input = task->methods.small_file(task, number)},
                 0);

    if (task->generator) {
        add_from_stream(collecting, "fullest", STREAM_LARGEST, 0, task->largest_size);
        add_from_stream(collecting, "mixed-sizes", STREAM_GROWING, 0, task->largest_size);
    }
    for (uint64_t number = 0; task->family_count && number < SMALL_FILES; number++)
        add_from_stream(collecting, "small-random", STREAM_SMALL, number, task->small_size);
    if (collecting->skipped)
        words_take(&set->left_out, formatted("%d more tests, past the limit of %d",
                                             collecting->skipped, collecting->most_tests));
}

/* A counterexample may be the statement's sample. With no statement, a small test stands for it. */
static void mark_samples(TestSet *set) {
    const Task *task = set->task;
    for (Test *test = set->tests; test && test < set->tests + set->test_count; test++) {
        for (int i = 0; i < task->example_count; i++)
            test->is_sample |=
                task->examples[i].is_sample && !strcmp(task->examples[i].input, test->input);
        test->is_sample |= task->example_count == 0 && strcmp(test->name, "small-random-1") == 0;
    }
}

/* One that has run out of time is not waited for again. */
static void run_tests(TestSet *set, const CheckRequest *request) {
    bool *timed_out = allocate_zeroed((size_t)set->checked_count, sizeof *timed_out);
    for (Test *test = set->tests; test && test < set->tests + set->test_count; test++) {
        test->verdicts = allocate_zeroed((size_t)set->checked_count, sizeof(Verdict));
        progress((double)(test - set->tests) / set->test_count, "running %s", test->name);
        for (int i = 0; i < set->checked_count; i++) {
            Outcome outcome;
            if (set->checked[i]->outcome.verdict == VERDICT_CE || timed_out[i])
                continue;
            attempt_input(request, set->checked[i], test->input,
                          (Attempt){request->limits.seconds, .answer = test->answer}, &outcome);
            test->verdicts[i] = outcome.verdict;
            timed_out[i] = outcome.verdict == VERDICT_TLE;
        }
    }
    free(timed_out);
    progress_clear();
}

TestSet *test_set_make(CheckRequest request, Solver *const *solvers, int count, int most_tests) {
    TestSet *set = lasting(allocate_zeroed(1, sizeof *set));
    folder_try_out(request.task);
    request.seconds /= MAX(count, 1);
    /* Without --format, the first program that speaks one decides it. */
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < count; i++) {
            bool is_named = solvers[i]->program && solvers[i]->program->options.is_named;
            if (is_named != (pass == 0))
                continue;
            Findings *findings = check_solver(&request, solvers[i]);
            APPEND(set->checked, set->checked_count, findings);
            if (findings->format_state == FORMAT_KNOWN &&
                findings->task->format != request.task->format && !request.format_is_given)
                request.task = findings->task;
            if (!request.format_is_given && findings->format_state != FORMAT_KNOWN) {
                free(findings->input); /* it may be in any format */
                findings->input = NULL;
            }
            request.format_is_given |= findings->format_state == FORMAT_KNOWN;
        }
    }
    set->task = request.task;
    for (int i = 0; i < set->checked_count; i++)
        set->checked[i]->task = set->task;
    collect(&(Collecting){set, &request, most_tests, 0, INT64_MAX});
    mark_samples(set);
    run_tests(set, &request);
    return set;
}
