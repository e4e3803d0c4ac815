/* The bisection that looks for a place where the output changes. */
#include "bench/problems/folder/folder.h"
#include "bench/search/thresholds.h"
#include "bench/system/files.h"
#include "bench/system/scratch.h"
#include "tests/unit/testing.h"

typedef uint64_t Output(int64_t x);

typedef struct {
    int64_t values[200];
    int count;
} Tried;

/* Makes one whole bisection for an input of one number, and returns the values that it tried. */
static Tried bisect(const char *description, int64_t first, Output *output, uint64_t seed) {
    file_write(lasting(formatted("%s/input.spec", scratch_folder())), description);
    Task *task = task_of_folder(scratch_folder(), (FolderOptions){0});
    Bisection *bisection = bisection_create();
    Random random = random_stream(seed, 0);
    Tried tried = {0};
    char *input = formatted("%lld\n", (long long)first);
    bisection_begin(bisection, task, input, &random);
    for (; input; input = bisection_next(bisection, task, NO_DEADLINE)) {
        assert_true(tried.count < (int)COUNT_OF(tried.values));
        tried.values[tried.count] = strtoll(input, NULL, 10);
        bisection_note(bisection, output(tried.values[tried.count++]));
        free(input);
    }
    return tried;
}

static bool has_tried(const Tried *tried, int64_t value) {
    for (int i = 0; i < tried->count; i++)
        if (tried->values[i] == value)
            return true;
    return false;
}

static const int64_t threshold = -123456789123456789;

static uint64_t is_above(int64_t x) {
    return x > threshold;
}

static uint64_t itself(int64_t x) {
    return (uint64_t)x;
}

static uint64_t constant(int64_t x) {
    (void)x;
    return 7;
}

TEST(both_sides_of_a_threshold_are_tried_whichever_way_it_lies) {
    for (uint64_t seed = 1; seed <= 8; seed++) {
        int64_t first = seed % 2 ? 9000000000000000000 : -500000000000000000;
        Tried tried = bisect("x in -9e18..9e18", first, is_above, seed);
        assert_true(has_tried(&tried, threshold) && has_tried(&tried, threshold + 1));
        assert_true(tried.count <= 70);
    }
}

TEST(a_number_with_no_threshold_costs_few_inputs) {
    assert_int_equal(bisect("x in 1..1e18", 5000, itself, 1).count, 2);
    assert_int_equal(bisect("x in 1..1e18", 5000, constant, 1).count, 5);
    assert_int_equal(bisect("x in 1..99", 50, constant, 1).count, 1);
}

TEST(the_last_value_that_a_condition_allows_is_tried) {
    for (uint64_t seed = 1; seed <= 4; seed++) {
        Tried tried = bisect("x in 1..1e9\nrequire x * x <= 1e15", 5000, constant, seed);
        assert_true(has_tried(&tried, 31622776) && !has_tried(&tried, 31622777));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_sides_of_a_threshold_are_tried_whichever_way_it_lies),
        cmocka_unit_test(a_number_with_no_threshold_costs_few_inputs),
        cmocka_unit_test(the_last_value_that_a_condition_allows_is_tried),
    };
    return cmocka_run_group_tests_name("thresholds", tests, NULL, NULL);
}
