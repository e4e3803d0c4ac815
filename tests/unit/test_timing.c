/* The timer and what is said of its samples, on made-up times whose truth is known. */
#include "bench/printing/benchmark.h"
#include "bench/problems/kinds.h"
#include "solvers/duel/duel.h"
#include "tests/unit/testing.h"

#include <unistd.h>

static void assert_near(double value, double expected) {
    assert_true(fabs(value / expected - 1) < 1e-4);
}

/* From the binomial tables. */
TEST(an_interval_lies_between_the_right_order_statistics) {
    static const int known[][3] = {{6, 1, 6}, {10, 2, 9}, {21, 6, 16}, {100, 40, 61}};
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        double values[100];
        for (int j = 0; j < known[i][0]; j++)
            values[j] = known[i][0] - j;
        Estimate found = estimate_median(values, known[i][0]);
        assert_near(found.low, known[i][1]);
        assert_near(found.high, known[i][2]);
    }
    assert_near(estimate_median((double[]){1, 2, 4}, 3).high, 11.1915);
    assert_true(isinf(estimate_median((double[]){1}, 1).high));
}

/* Of 2,000 rows that are looked at after each of up to 200 values, how many are ever called slower
 * or faster. The values are 1 + change, with noise of 3%. */
static int rows_called_changed(double change, bool allows_for_looks) {
    Random random = {7};
    int called = 0;
    for (int row = 0; row < 2000; row++) {
        double values[200];
        bool is_called = false;
        for (int count = 1; count <= (change > 0 ? 25 : 200) && !is_called; count++) {
            values[count - 1] =
                1 + change + 1e-7 * (double)random_between(&random, -520000, 520000);
            Estimate ratio = allows_for_looks
                                 ? estimate_median_so_far(values, count, USUAL_ERROR_RATE)
                                 : estimate_median(values, count);
            is_called = count > 5 && change_of(ratio, 0) != CHANGE_UNCLEAR;
        }
        called += is_called;
    }
    return called;
}

TEST(an_interval_that_is_looked_at_again_and_again_keeps_its_error_rate) {
    assert_in_range(rows_called_changed(0, true), 20, 100);
    assert_true(rows_called_changed(0, false) > 400);
    assert_true(rows_called_changed(0.05, true) > 1900);
}

TEST(a_change_is_clear_only_if_the_whole_interval_is_past_the_threshold) {
    assert_int_equal(change_of((Estimate){1.05, 1.03, 1.07}, 0.02), CHANGE_SLOWER);
    assert_int_equal(change_of((Estimate){1.05, 1.01, 1.07}, 0.02), CHANGE_UNCLEAR);
    assert_int_equal(change_of((Estimate){0.95, 0.93, 0.97}, 0.02), CHANGE_FASTER);
}

TEST(no_digit_is_printed_that_the_interval_does_not_support) {
    assert_string_equal(supported_ratio((Estimate){27.53, 20, 38}).text, "30");
    assert_string_equal(supported_ratio((Estimate){27.53, 26, 29}).text, "28");
    assert_string_equal(supported_time((Estimate){2.753e-3, 2.74e-3, 2.77e-3}).text, "2.75 ms");
}

TEST(rounding_does_not_take_a_figure_out_of_its_interval) {
    assert_string_equal(supported_ratio((Estimate){1.42, 1.1, 2.2}).text, "1.4");
    assert_string_equal(supported_ratio((Estimate){1.42, 0.9, 2.2}).text, "1");
    assert_string_equal(supported_time((Estimate){0.026, 0.015, 0.027}).text, "26 ms");
}

TEST(a_lower_bound_is_rounded_down) {
    assert_string_equal(brief_bound_of_time(0.5199).text, "510 ms");
    assert_string_equal(brief_bound_of_time(0.3).text, "300 ms");
    assert_string_equal(brief_bound_of_ratio(166.7).text, "160");
}

typedef struct {
    Subject subject;
    double seconds;
} MadeUp;

/* Every third round is three times as slow, for all alike. */
static double run_made_up(Subject *subject, int batch, int round) {
    return ((MadeUp *)subject)->seconds * batch * (round % 3 ? 1 : 3);
}

static Subject samples_of(double seconds, int wanted) {
    MadeUp timed = {{.run = run_made_up, .shortest_sample = 1e-3, .wanted = wanted}, seconds};
    for (int round = 0; round < 21; round++)
        timer_round((Subject *[]){&timed.subject}, 1, round, 21, &(Random){1});
    lasting(timed.subject.samples);
    return timed.subject;
}

TEST(pairing_takes_out_what_slows_both_alike) {
    Subject often = samples_of(1e-6, 0), seldom = samples_of(1.05e-6, 7);
    assert_int_equal(seldom.count, 7);
    assert_true(often.samples[0].batch * often.samples[0].seconds >= 1e-3);
    Estimate ratio = estimate_ratio(&seldom, &often);
    assert_near(ratio.low, 1.05);
    assert_near(ratio.high, 1.05);
}

static char *summary_with(double naive_seconds, double bitset_seconds) {
    Task *task = open_built_in_problem(generator_of(&duel_problem), NULL);
    Entry entries[] = {
        {.subject = samples_of(naive_seconds, 0), .solver = task_solver(task, "naive")},
        {.subject = samples_of(bitset_seconds, 0), .solver = task_solver(task, "bitset")}};
    Point point = {.kind = {task, 0, 500, .settings = ""}, .entries = entries, .entry_count = 2};
    Benchmark benchmark = {
        .request = {&task, 1, .baseline = "bitset"}, .points = &point, .point_count = 1};
    FILE *caught = tmpfile();
    int usual = (fflush(stdout), dup(STDOUT_FILENO));
    dup2(fileno(caught), STDOUT_FILENO);
    print_summary(&benchmark);
    fflush(stdout);
    dup2(usual, STDOUT_FILENO);
    close(usual);
    char *text = lasting(allocate_zeroed(4096, 1));
    assert_true(pread(fileno(caught), text, 4095, 0) > 0);
    fclose(caught);
    return text;
}

TEST(the_summary_says_which_is_faster) {
    const char *ahead = summary_with(1.09e-3, 1e-3), *behind = summary_with(1e-3, 4e-3);
    assert_non_null(strstr(ahead, "bitset against naive: faster (faster on 1 inputs, slower on 0"));
    assert_non_null(strstr(ahead, "bitset is 9.0% faster than naive (9.0% to 9.0%)"));
    assert_non_null(
        strstr(behind, "bitset against naive: slower (faster on 0 inputs, slower on 1"));
    assert_non_null(strstr(behind, "bitset is 4.00 times as slow as naive"));
    assert_non_null(strstr(summary_with(1.01e-3, 1e-3), "unclear on uniform 500"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_interval_lies_between_the_right_order_statistics),
        cmocka_unit_test(an_interval_that_is_looked_at_again_and_again_keeps_its_error_rate),
        cmocka_unit_test(a_change_is_clear_only_if_the_whole_interval_is_past_the_threshold),
        cmocka_unit_test(no_digit_is_printed_that_the_interval_does_not_support),
        cmocka_unit_test(rounding_does_not_take_a_figure_out_of_its_interval),
        cmocka_unit_test(a_lower_bound_is_rounded_down),
        cmocka_unit_test(pairing_takes_out_what_slows_both_alike),
        cmocka_unit_test(the_summary_says_which_is_faster),
    };
    return cmocka_run_group_tests_name("timing", tests, NULL, NULL);
}
