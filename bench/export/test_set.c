#include "bench/export/test_set.h"

#include "bench/export/cutting.h"
#include "bench/export/head_start.h"
#include "bench/output/terminal.h"
#include "bench/problems/strategies.h"
#include "bench/system/messages.h"

#include <inttypes.h>
#include <limits.h>
#include <string.h>

enum { ANSWER_SECONDS = 2 };

typedef struct {
    TestSet *set;
    const CheckRequest *request;
    int most_tests; /* the user's limit */
    /* The most tests to collect. This may be above the limit, and the set is then cut down once the
     * solutions have been run on it. */
    int room;
    int skipped;
} Collecting;

/* Adds the test unless it is a duplicate or the set is full. Takes ownership of the test's
 * strings. Returns false only if no answer can be found for the input. */
static bool add_test(Collecting *collecting, Test test, int64_t size) {
    TestSet *set = collecting->set;
    Task *task = set->task;
    bool wanted = test.input;
    for (int i = 0; wanted && i < set->test_count; i++)
        wanted = strcmp(set->tests[i].input, test.input) != 0 ||
                 (test.judge_flags && test.judge_flags != set->tests[i].judge_flags);
    collecting->skipped += wanted && set->test_count >= collecting->room;
    wanted &= set->test_count < collecting->room;
    progress(MIN((double)set->test_count / collecting->most_tests, 1), "%s", test.name);
    /* A counterexample may be one of the examples, which come later. */
    const Example *same = wanted ? task_example(task, test.input) : NULL;
    if (same && !test.answer) {
        test.answer = same->answer ? copy_text(same->answer) : NULL;
        test.judge_flags = same->judge_flags;
    }
    if (wanted && !test.answer) {
        Measure measure = task->measures.measure(task, test.input, size);
        Ruling ruling = oracle_ask_for_test(task, (Question){test.input, ANSWER_SECONDS, RUN_JUDGED,
                                                             .measure = size ? &measure : NULL});
        test.answer =
            answer_can_blame(ruling.voucher, POLICY_JUDGE) ? copy_text(ruling.output) : NULL;
        test.answered_by = ruling.witness;
        ruling_release(&ruling);
    }
    if (wanted && test.answer) {
        if (*test.answer && test.answer[strlen(test.answer) - 1] != '\n') {
            char *unended = test.answer; /* which the judges' tools refuse */
            test.answer = formatted("%s\n", unended);
            free(unended);
        }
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
    for (int i = 0; i < task->examples.count; i++) {
        const Example *example = &task->examples.each[i];
        if (example->is_sample == samples)
            add_test(
                collecting,
                (Test){task->formats ? copy_text(example->name) : formatted("example-%d", i + 1),
                       samples, copy_text(example->input),
                       example->answer ? copy_text(example->answer) : NULL,
                       .judge_flags = example->judge_flags},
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

static Recipe recipe_of_largest(const Task *task, int family, uint64_t seed) {
    return (Recipe){family, task->inputs.largest_size, .seed = seed, .may_vary = true};
}

/* Adds the family's largest input. If no solver can answer it, smaller sizes are tried. */
static void add_largest(Collecting *collecting, int family) {
    Task *task = collecting->set->task;
    const char *name = task->inputs.families[family].name;
    Recipe recipe = recipe_of_largest(task, family, collecting->request->seed);
    while (!add_test(collecting,
                     (Test){recipe.size == task->inputs.largest_size
                                ? formatted("largest-%s", name)
                                : formatted("%s-size-%" PRId64, name, recipe.size),
                            .input = task->inputs.make(task, recipe)},
                     recipe.size) &&
           recipe.size > task->inputs.least_size)
        recipe.size = MAX(recipe.size / 4, task->inputs.least_size);
    if (recipe.size < task->inputs.largest_size)
        words_take(&collecting->set->left_out,
                   formatted("%s at its largest: nothing can give the answer past size %" PRId64,
                             name, recipe.size));
}

/* Adds the strategy's first few inputs that are new, while the set has room. */
static void add_from_strategy(Collecting *collecting, const Strategy *strategy) {
    enum { MOST_TRIES = 300 };
    TestSet *set = collecting->set;
    int before = set->test_count;
    uint64_t tries = strategy->traits & STRATEGY_SMALLEST ? MIN(strategy->quota.turns, MOST_TRIES)
                                                          : (uint64_t)strategy->test_count;
    for (uint64_t number = 0;
         number < tries && set->test_count < before + strategy->test_count &&
         (set->test_count < collecting->room || number < (uint64_t)strategy->test_count);
         number++) {
        char *input = strategy->make(
            strategy, &(Drawing){set->task, collecting->request->seed, .number = number});
        add_test(collecting,
                 (Test){formatted("%s-%d", strategy->test_name, set->test_count - before + 1),
                        .input = input},
                 strategy->size);
    }
}

static void add_from_strategies(Collecting *collecting, const char *test_names) {
    Strategies strategies = strategies_of(collecting->set->task);
    for (char *name; (name = list_next(&test_names));)
        for (const Strategy *strategy = strategies.each;
             strategy < strategies.each + strategies.count; strategy++)
            if (strategy->test_name && strcmp(strategy->test_name, name) == 0)
                add_from_strategy(collecting, strategy);
}

static void add_rare_answers(Collecting *collecting) {
    const TestSet *set = collecting->set;
    for (int i = 0; i < set->checked_count; i++) {
        const Words *inputs = &set->checked[i]->rare_inputs;
        if (!was_accepted(set->checked[i]) || inputs->count == 0)
            continue;
        for (int j = 0; j < inputs->count; j++)
            add_test(
                collecting,
                (Test){formatted("rare-answer-%d", j + 1), .input = copy_text(inputs->words[j])},
                0);
        return;
    }
}

static bool has_own_sample(const Task *task) {
    for (int i = 0; i < task->examples.count; i++)
        if (task->examples.each[i].is_sample)
            return true;
    return false;
}

/* If the statement has no sample, the shortest test becomes one. The largest inputs could fill the
 * set, so one small input is added before them. */
static void add_small_for_sample(Collecting *collecting) {
    Task *task = collecting->set->task;
    const Strategy *small = strategy_with(strategies_of(task), STRATEGY_SMALL);
    if (has_own_sample(task) || !small || collecting->most_tests == 1)
        return;
    char *input = small->make(small, &(Drawing){task, collecting->request->seed, .number = 0});
    add_test(collecting, (Test){copy_text("small"), .input = input}, small->size);
}

/* Whether a solution is marked wrong, and its check found no input that fails it. Any of the tests
 * may still be one, such as a largest input that the check had no time for. */
static bool lacks_a_counterexample(const TestSet *set) {
    for (int i = 0; i < set->checked_count; i++)
        if (set->checked[i]->solver->role == ROLE_WRONG && was_accepted(set->checked[i]))
            return true;
    return false;
}

/* Adds the most valuable tests first, in case there is no room for all. */
static void collect(Collecting *collecting) {
    TestSet *set = collecting->set;
    Task *task = set->task;
    collecting->room = INT_MAX;
    add_counterexamples(collecting);
    add_examples(collecting, true);
    if (!lacks_a_counterexample(set))
        collecting->room = collecting->most_tests;
    add_small_for_sample(collecting);
    for (int family = 0; family < task->inputs.family_count; family++)
        add_largest(collecting, family);
    add_from_strategies(collecting, "extreme");
    add_examples(collecting, false);
    add_from_strategies(collecting, "smallest,fullest,mixed-sizes,small-random");
    add_rare_answers(collecting);
}

/* Marks each test that equals one of the statement's samples, as a counterexample may. Judges
 * want a sample, so if there is none and the set has several tests, the shortest test becomes
 * one. */
static void mark_samples(TestSet *set) {
    const Task *task = set->task;
    Test *shortest = set->tests;
    bool has_sample = false;
    for (Test *test = set->tests; test && test < set->tests + set->test_count; test++) {
        for (int i = 0; i < task->examples.count; i++)
            test->is_sample |= task->examples.each[i].is_sample &&
                               !strcmp(task->examples.each[i].input, test->input);
        has_sample |= test->is_sample;
        shortest = strlen(test->input) < strlen(shortest->input) ? test : shortest;
    }
    if (has_sample || !shortest)
        return;
    shortest->is_sample = set->test_count > 1;
    if (!shortest->is_sample)
        words_add(&set->left_out, "a sample, which a judge wants; the set has only one test");
    else if (has_own_sample(task))
        words_take(&set->left_out,
                   formatted("the statement's samples, so %s is published as the sample; a larger "
                             "--tests would keep them",
                             shortest->name));
}

/* The input for the reference's head start, or NULL if it gets none. With one job, the user has
 * asked for one run at a time. */
static char *input_for_head_start(const CheckRequest *request) {
    Task *task = request->task;
    const Solver *reference = task->solvers.reference;
    if (request->jobs == 1 || !reference || !reference->program || task->inputs.family_count == 0 ||
        !program_build(reference->program))
        return NULL;
    return task->inputs.make(task, recipe_of_largest(task, 0, request->seed));
}

static Example *as_examples(const TestSet *set) {
    Example *tests = NULL;
    for (int count = 0; count < set->test_count;)
        APPEND(tests, count,
               (Example){.input = set->tests[count].input,
                         .answer = set->tests[count].answer,
                         .is_sample = set->tests[count].is_sample});
    return tests;
}

static void run_tests(TestSet *set, const CheckRequest *request, HeadStart *head_start) {
    Solver **solvers = NULL;
    Example *tests = as_examples(set);
    for (int i = 0; i < set->checked_count; i++)
        APPEND(solvers, set->marked_count, set->checked[i]->solver);
    if (set->task->solvers.reference && set->task->solvers.reference->program)
        APPEND(solvers, set->marked_count, set->task->solvers.reference);
    set->marks = marks_prepare(request, solvers, set->marked_count, tests, set->test_count);
    head_start_finish(head_start, tests, &set->marks[set->checked_count]);
    marks_fill_in(request, set->marks, set->marked_count, tests, true);
    free(solvers);
    free(tests);
}

static void remove_other_tests(TestSet *set, const bool *is_kept) {
    int kept = 0;
    for (int test = 0; test < set->test_count; test++) {
        if (!is_kept[test]) {
            free(set->tests[test].name);
            free(set->tests[test].input);
            free(set->tests[test].answer);
            continue;
        }
        for (int i = 0; i < set->marked_count; i++)
            set->marks[i].marks[kept] = set->marks[i].marks[test];
        set->tests[kept++] = set->tests[test];
    }
    set->test_count = kept;
    for (int i = 0; i < set->marked_count; i++)
        set->marks[i].count = kept;
}

/* Returns how many tests were removed. */
static int cut_down(TestSet *set, int most_tests) {
    int surplus = set->test_count - most_tests;
    if (surplus <= 0)
        return 0;
    const Example *tests = lasting(as_examples(set));
    bool *is_kept =
        choose_tests(set->marks, set->checked_count, tests, set->test_count, most_tests);
    for (int i = 0; i < set->checked_count; i++)
        if (escapes(&set->marks[i], is_kept))
            words_take(&set->left_out,
                       formatted("the only tests that %s fails; a larger --tests would keep one",
                                 set->marks[i].solver->name));
    remove_other_tests(set, is_kept);
    free(is_kept);
    return surplus;
}

static void keep_to_the_limit(const Collecting *collecting) {
    TestSet *set = collecting->set;
    int cut = cut_down(set, collecting->most_tests), missing = cut + collecting->skipped;
    /* A solution skips the tests after one that it times out on, and that one may now be gone. */
    if (cut)
        marks_fill_in(collecting->request, set->marks, set->marked_count, lasting(as_examples(set)),
                      true);
    if (missing)
        words_take(&set->left_out, formatted("%d more test%s, past the limit of %d", missing,
                                             plural((uint64_t)missing), collecting->most_tests));
}

TestSet *test_set_make(CheckRequest request, Solver *const *solvers, int count, int most_tests) {
    TestSet *set = lasting(allocate_zeroed(1, sizeof *set));
    task_prepare(request.task);
    HeadStart head_start = head_start_begin(&request, input_for_head_start(&request));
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
                task_format(findings->task) != task_format(request.task) &&
                !request.format_is_given)
                request.task = findings->task;
            if (request.task->formats && !request.format_is_given &&
                findings->format_state != FORMAT_KNOWN) {
                free(findings->input); /* it may be in any format */
                findings->input = NULL;
            }
            request.format_is_given |= findings->format_state == FORMAT_KNOWN;
        }
    }
    set->task = request.task;
    for (int i = 0; i < set->checked_count; i++)
        set->checked[i]->task = set->task;
    Solver **accepted = NULL;
    int accepted_count = 0;
    for (int i = 0; i < set->checked_count; i++)
        if (was_accepted(set->checked[i]) && set->checked[i]->solver->role != ROLE_WRONG)
            APPEND(accepted, accepted_count, set->checked[i]->solver);
    oracle_set_witnesses(set->task, accepted, accepted_count, request.limits);
    free(accepted);
    Collecting collecting = {.set = set, .request = &request, .most_tests = most_tests};
    collect(&collecting);
    run_tests(set, &request, &head_start);
    keep_to_the_limit(&collecting);
    mark_samples(set);
    return set;
}
