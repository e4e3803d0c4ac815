/* Climbs towards extreme inputs, and the enlarging of what a climb has found. */
#include "bench/problems/folder/folder.h"
#include "bench/problems/strategies.h"
#include "bench/search/extreme_answers.h"
#include "bench/system/files.h"
#include "bench/system/scratch.h"
#include "tests/unit/testing.h"

TEST(a_summit_keeps_a_higher_input_and_an_equal_one_that_is_not_much_longer) {
    static Summit summit;
    summit_open(&summit);
    assert_null(summit_input(&summit));
    summit_offer(&summit, "first", -5);
    summit_offer(&summit, "lower", -6);
    summit_offer(&summit, "equal but much longer", -5);
    assert_string_equal(summit.input, "first");
    summit_offer(&summit, "equal", -5);
    assert_string_equal(summit.input, "equal");
    summit_offer(&summit, "higher and much longer", -4);
    assert_string_equal(summit.input, "higher and much longer");
}

static Task *task_of(const char *description) {
    file_write(lasting(formatted("%s/input.spec", scratch_folder())), description);
    return task_of_folder(scratch_folder(), (FolderOptions){0});
}

typedef int64_t Solve(const char *input);

/* Gives each of the task's climbing strategies `turns` turns, as a search would. Returns the
 * greatest answer among the inputs that they made. */
static int64_t greatest_answer(Task *task, Solve *solve, const char *first, uint64_t seed,
                               uint64_t turns) {
    enum { TURNS_FOR_ONE_LARGE_INPUT = 25 };
    Strategies strategies = strategies_of(task);
    ExtremeAnswers *extremes = extreme_answers_create();
    extreme_answers_note(extremes, first, &(Measure){.cases = 1, .size = 1},
                         lasting(formatted("%lld", (long long)solve(first))));
    int64_t greatest = 0;
    for (uint64_t number = 0; number < turns; number++)
        for (const Strategy *each = strategies.each; each < strategies.each + strategies.count;
             each++) {
            bool is_large = each->size == task->inputs.largest_size;
            if (!(each->traits & STRATEGY_CLIMBS) ||
                (is_large && number % TURNS_FOR_ONE_LARGE_INPUT != 0))
                continue;
            char *parent =
                extreme_answers_pick(extremes, each->traits & STRATEGY_SMALL_PARENT, number);
            char *input = each->make(each, &(Drawing){task, seed, number, .parent = parent});
            free(parent);
            if (!input)
                continue;
            int64_t answer = solve(input);
            Measure measure = task->measures.measure(task, input, 0);
            extreme_answers_note(extremes, input, &measure,
                                 lasting(formatted("%lld", (long long)answer)));
            greatest = MAX(greatest, answer);
            free(input);
        }
    return greatest;
}

/* The sum of a - b over the rounds of `a b`, with 0 for a difference that is negative. */
static int64_t total_excess(const char *input) {
    char *at;
    int64_t total = 0;
    for (int64_t rounds = strtoll(input, &at, 10); rounds > 0; rounds--) {
        int64_t first = strtoll(at, &at, 10), second = strtoll(at, &at, 10);
        total += MAX(first - second, 0);
    }
    return total;
}

TEST(a_climb_comes_near_the_greatest_answer) {
    Task *task =
        task_of("n in 1..100\nrepeat n:\n    a b in 0..1e9\n    require (a + b) % 2 == 1\n");
    for (uint64_t seed = 1; seed <= 5; seed++)
        assert_true(greatest_answer(task, total_excess, "1\n1 2\n", seed, 500) >
                    INT64_C(95000000000));
}

/* The number of pairs of values that are both 777. No family has many of them. */
static int64_t pairs_of_one_value(const char *input) {
    char *at;
    int64_t count = 0;
    for (int64_t left = strtoll(input, &at, 10); left > 0; left--)
        count += strtoll(at, &at, 10) == 777;
    return count * (count - 1) / 2;
}

TEST(what_a_climb_finds_at_a_small_size_gives_an_overflow_at_the_largest) {
    Task *task = task_of("n in 1..1e5\na[n] in 1..1e9\n");
    for (uint64_t seed = 1; seed <= 3; seed++)
        assert_true(greatest_answer(task, pairs_of_one_value, "2\n777 777\n", seed, 300) >
                    INT32_MAX);
}

static char *enlarged(Task *task, const char *input, int64_t size, uint64_t seed) {
    return lasting(task->edits.enlarge(task, input, size, &(Random){seed}, NO_DEADLINE));
}

TEST(an_enlarged_permutation_repeats_its_pattern) {
    Task *task = task_of("n in 1..9\np[n] in 1..n distinct\n");
    assert_string_equal(enlarged(task, "3\n3 1 2\n", 9, 1), "9\n3 1 2 6 4 5 9 7 8\n");
    assert_string_equal(enlarged(task, "5\n3 5 1 2 4\n", 8, 1), "8\n3 5 1 2 4 7 8 6\n");
}

TEST(only_one_count_is_enlarged_if_they_share_a_limit) {
    Task *task = task_of("h w in 1..500\nrequire h * w <= 500\ng[h][w] of \".#\"\n");
    int tall = 0, wide = 0;
    for (uint64_t seed = 1; seed <= 20; seed++) {
        const char *input = enlarged(task, "1 1\n#\n", 500, seed);
        tall += strncmp(input, "500 1\n", 6) == 0;
        wide += strncmp(input, "1 500\n", 6) == 0;
    }
    assert_int_equal(tall + wide, 20);
    assert_true(tall > 0 && wide > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_summit_keeps_a_higher_input_and_an_equal_one_that_is_not_much_longer),
        cmocka_unit_test(a_climb_comes_near_the_greatest_answer),
        cmocka_unit_test(what_a_climb_finds_at_a_small_size_gives_an_overflow_at_the_largest),
        cmocka_unit_test(an_enlarged_permutation_repeats_its_pattern),
        cmocka_unit_test(only_one_count_is_enlarged_if_they_share_a_limit),
    };
    return cmocka_run_group_tests_name("climb", tests, NULL, NULL);
}
