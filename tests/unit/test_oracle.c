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

TEST(an_expectation_needs_many_answers_and_one_answer_disproves_it) {
    Task task = task_with_witnesses(NULL, 0);
    assert_false(oracle_expects(&task, ANSWER_NOT_EMPTY));
    for (int i = 0; i < 20; i++)
        assert_ruling(&task, about("-1"), ANSWER_BY_REFERENCE, "-1");
    assert_true(oracle_expects(&task, ANSWER_NOT_EMPTY));
    assert_ruling(&task, about(""), ANSWER_BY_REFERENCE, "");
    assert_false(oracle_expects(&task, ANSWER_NOT_EMPTY));
    assert_true(oracle_expects(&task, ANSWER_NOT_NEGATIVE));
    assert_ruling(&task, about("4 -2"), ANSWER_BY_REFERENCE, "4 -2");
    assert_false(oracle_expects(&task, ANSWER_NOT_NEGATIVE));
}

TEST(only_a_whole_token_below_minus_one_is_a_negative_number) {
    assert_int_equal(expectation_broken_by("3-7 -1 - --5 -0.00 -7x 1e-9"), ANSWER_NONE);
    assert_int_equal(expectation_broken_by("-1\n-2147483648\n"), ANSWER_NOT_NEGATIVE);
    assert_int_equal(expectation_broken_by(" \n"), ANSWER_NOT_EMPTY);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_reference_outranks_the_witnesses_and_a_file_outranks_the_reference),
        cmocka_unit_test(past_the_reference_a_majority_needs_more_than_half),
        cmocka_unit_test(a_solution_that_has_failed_has_no_vote),
        cmocka_unit_test(a_crash_of_the_reference_is_counted_once_and_a_time_out_is_no_crash),
        cmocka_unit_test(an_answer_from_an_ordinary_run_is_kept),
        cmocka_unit_test(an_expectation_needs_many_answers_and_one_answer_disproves_it),
        cmocka_unit_test(only_a_whole_token_below_minus_one_is_a_negative_number),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
