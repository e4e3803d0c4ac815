/* Which cause is named, for counts and times whose truth is known. */
#include "bench/summary/causes.h"
#include "tests/unit/testing.h"

/* The times are in milliseconds, and the counts in millions. */
static Cost cost(double time, double in_system, double instructions, double misses,
                 double mispredictions, double calls) {
    return (Cost){time / 1e3, in_system / 1e3,
                  .work = {{instructions * 1e6, misses * 1e6, mispredictions * 1e6, calls * 1e6}}};
}

TEST(each_cause_is_named_where_it_accounts_for_the_difference) {
    Cost usual = cost(10, 0, 100, 1, 0.5, 0.0001);
    assert_int_equal(cause_of(cost(30, 0, 300, 3, 1.5, 0.0001), usual), CAUSE_INSTRUCTIONS);
    assert_int_equal(cause_of(cost(70, 0, 100, 12, 0.5, 0.0001), usual), CAUSE_CACHE);
    assert_int_equal(cause_of(cost(45, 0, 80, 1, 10, 0.0001), usual), CAUSE_BRANCHES);
    assert_int_equal(cause_of(cost(60, 40, 140, 1, 0.7, 0.2), usual), CAUSE_SYSTEM);
}

TEST(no_cause_is_named_where_the_counts_do_not_settle_it) {
    Cost usual = cost(10, 0, 100, 1, 0.5, 0.0001);
    Cost divides = cost(40, 0, 110, 1, 0.5, 0.0001), has_both = cost(90, 0, 100, 9, 9, 0.0001);
    Cost gets_memory = cost(50, 35, 105, 6, 0.5, 0.0001), few_misses = cost(400, 0, 100, 3, 0.5, 0);
    assert_int_equal(cause_of(divides, usual), CAUSE_NONE);
    assert_int_equal(cause_of(has_both, usual), CAUSE_NONE);
    assert_int_equal(cause_of(gets_memory, usual), CAUSE_NONE);
    assert_int_equal(cause_of(few_misses, usual), CAUSE_NONE);
    Cost sleeps = cost(25, 0, 220, 1, 0.5, 0.0001);
    sleeps.waiting_share = 0.6;
    assert_int_equal(cause_of(sleeps, usual), CAUSE_NONE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_cause_is_named_where_it_accounts_for_the_difference),
        cmocka_unit_test(no_cause_is_named_where_the_counts_do_not_settle_it),
    };
    return cmocka_run_group_tests_name("causes", tests, NULL, NULL);
}
