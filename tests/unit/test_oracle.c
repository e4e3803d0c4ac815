/* The oracle, on a made-up task that starts no process. Its reference repeats the input, unless
 * that is "crash" or "slow". Each witness always prints its own name. */
#include "bench/problems/oracle.h"
#include "tests/unit/testing.h"

static int times_reference_ran;

static Expected answer(Task *task, const char *input, double seconds, double deadline,
                       RunPurpose purpose) {
    (void)task, (void)seconds, (void)deadline;
    times_reference_ran++;
    if (IS_ONE_OF(input, "crash", "slow"))
        return (Expected){.failure = copy_text(input), .ran_out = strcmp(input, "slow") == 0};
    return (Expected){.output = copy_text(input), .was_judged = purpose == RUN_JUDGED};
}

static Execution run(Task *task, Solver *solver, const char *input, Limits limits,
                     RunPurpose purpose) {
    (void)task, (void)input, (void)limits, (void)purpose;
    return (Execution){.end = END_WELL, .output = copy_text(solver->name)};
}

static Judgement compare(Task *task, const char *input, const char *expected, const char *got,
                         RunPurpose purpose) {
    (void)task, (void)input, (void)purpose;
    return (Judgement){.objection = describe_difference(expected, got, (Leniency){0})};
}

static Task task_with_witnesses(Solver *witnesses, int count) {
    static Solver reference = {.name = "reference", .role = ROLE_REFERENCE};
    Task task = {.grading = {.run = run, .answer = answer, .compare = compare},
                 .solvers.reference = &reference,
                 .oracle = oracle_create()};
    Solver *each[MOST_WITNESSES];
    for (int i = 0; i < count; i++)
        each[i] = &witnesses[i];
    oracle_set_witnesses(&task, each, count, (Limits){.seconds = 1});
    times_reference_ran = 0;
    return task;
}

static Question about(const char *input) {
    return (Question){.input = input, .seconds = 1, .purpose = RUN_QUICK};
}

/* `output` is NULL where there must be none. */
static void assert_ruling(Task *task, Question question, Voucher voucher, const char *output) {
    Ruling ruling = oracle_ask(task, question);
    assert_int_equal(ruling.voucher, voucher);
    assert_string_equal(ruling.output ? ruling.output : "none", output ? output : "none");
    ruling_release(&ruling);
}

TEST(the_reference_outranks_the_witnesses_and_a_file_outranks_the_reference) {
    Task task = task_with_witnesses((Solver[]){{.name = "8"}, {.name = "8"}}, 2);
    assert_ruling(&task, about("7"), ANSWER_BY_REFERENCE, "7");
    Question with_file = about("7");
    with_file.given = "9";
    assert_ruling(&task, with_file, ANSWER_BY_FILE, "9");
    assert_int_equal(times_reference_ran, 1);
}

TEST(past_the_reference_a_majority_needs_more_than_half) {
    Solver witnesses[] = {{.name = "1"}, {.name = "2"}, {.name = "2"}};
    Task task = task_with_witnesses(witnesses, 3);
    assert_ruling(&task, about("slow"), ANSWER_BY_MAJORITY, "2");
    task = task_with_witnesses(witnesses, 2);
    assert_ruling(&task, about("slow"), ANSWER_BY_MINORITY, "1");
    task = task_with_witnesses(witnesses, 0);
    assert_ruling(&task, about("slow"), ANSWER_NONE, NULL);
}

TEST(a_solution_that_has_failed_has_no_vote) {
    Solver witnesses[] = {
        {.name = "1"}, {.name = "2", .has_failed = true}, {.name = "2", .has_failed = true}};
    Task task = task_with_witnesses(witnesses, 3);
    assert_ruling(&task, about("slow"), ANSWER_BY_MAJORITY, "1");
}

TEST(a_crash_of_the_reference_is_counted_once_and_a_time_out_is_no_crash) {
    Task task = task_with_witnesses(NULL, 0);
    assert_ruling(&task, about("slow"), ANSWER_NONE, NULL);
    assert_int_equal(oracle_crashes(&task), 0);
    for (int i = 0; i < 2; i++)
        assert_ruling(&task, about("crash"), ANSWER_NONE, NULL);
    assert_int_equal(oracle_crashes(&task), 1);
    assert_string_equal(lasting(oracle_crash_input(&task)), "crash");
}

TEST(an_answer_from_an_ordinary_run_is_kept) {
    Task task = task_with_witnesses(NULL, 0);
    for (int i = 0; i < 2; i++)
        assert_string_equal(lasting(oracle_answer(&task, "41", 1)), "41");
    assert_int_equal(times_reference_ran, 1);
}

static Surprise surprise_at(const Task *task, const char *input, const char *output) {
    SpecHints constants = {.numbers = (int64_t[]){1000000000}, .number_count = 1};
    OutputTraits traits = traits_of_output(input, output, &constants);
    return oracle_surprise(task, &traits);
}

/* The reference in these tests answers an input with that input itself. */
static void learn(Task *task, const char *answer, int times) {
    for (int i = 0; i < times; i++)
        assert_ruling(task, about(answer), ANSWER_BY_REFERENCE, answer);
}

TEST(a_surprise_needs_many_answers_and_one_like_answer_ends_it) {
    Task task = task_with_witnesses(NULL, 0);
    const char *const outputs[] = {
        [SURPRISE_EMPTY] = "", [SURPRISE_NEGATIVE] = "4 -2", [SURPRISE_CONSTANT] = "7 1000000000"};
    learn(&task, "-1", 19);
    assert_int_equal(surprise_at(&task, "-5", ""), SURPRISE_NONE);
    learn(&task, "999999999", 1);
    for (Surprise each = SURPRISE_EMPTY; each <= SURPRISE_CONSTANT; each++) {
        assert_int_equal(surprise_at(&task, "-5", outputs[each]), each);
        learn(&task, outputs[each], 1);
        assert_int_equal(surprise_at(&task, "-5", outputs[each]), SURPRISE_NONE);
    }
}

TEST(a_negative_number_is_a_surprise_if_only_negative_inputs_have_given_one) {
    Task task = task_with_witnesses(NULL, 0);
    learn(&task, "-7", 1);
    learn(&task, "7", 20);
    assert_int_equal(surprise_at(&task, "3 -5", "-9"), SURPRISE_NONE);
    assert_int_equal(surprise_at(&task, "3 5", "-9"), SURPRISE_NEGATIVE);
}

TEST(only_whole_tokens_are_a_surprise) {
    Task task = task_with_witnesses(NULL, 0);
    learn(&task, "7", 20);
    const char *output = "3-7 -1 - --5 -0.00 -7x 1e-9 1000000000x 0.1000000000";
    assert_int_equal(surprise_at(&task, "5", output), SURPRISE_NONE);
    assert_int_equal(surprise_at(&task, "5", "1000000000 99999999999999999999"), SURPRISE_NONE);
    assert_int_equal(surprise_at(&task, "5", "999999999"), SURPRISE_NONE);
    assert_int_equal(surprise_at(&task, "5", "1000000001"), SURPRISE_CONSTANT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_reference_outranks_the_witnesses_and_a_file_outranks_the_reference),
        cmocka_unit_test(past_the_reference_a_majority_needs_more_than_half),
        cmocka_unit_test(a_solution_that_has_failed_has_no_vote),
        cmocka_unit_test(a_crash_of_the_reference_is_counted_once_and_a_time_out_is_no_crash),
        cmocka_unit_test(an_answer_from_an_ordinary_run_is_kept),
        cmocka_unit_test(a_surprise_needs_many_answers_and_one_like_answer_ends_it),
        cmocka_unit_test(a_negative_number_is_a_surprise_if_only_negative_inputs_have_given_one),
        cmocka_unit_test(only_whole_tokens_are_a_surprise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
