/* Which cause is named, for counts and times whose truth is known, and the slow instructions. */
#include "bench/summary/causes.h"
#include "bench/system/files.h"
#include "bench/system/launcher.h"
#include "bench/system/scratch.h"
#include "bench/timing/slow_instructions.h"
#include "tests/unit/testing.h"

/* The times are in milliseconds, and the counts in millions. Each miss uses 4 bytes of 64. */
static Cost cost(double time, double in_system, double instructions, double misses,
                 double mispredictions, double calls) {
    return (Cost){time / 1e3, in_system / 1e3,
                  .work = {.counts = {instructions * 1e6, misses * 1e6, mispredictions * 1e6,
                                      calls * 1e6, misses * 60e6}}};
}

TEST(each_cause_is_named_where_it_accounts_for_the_difference) {
    Cost usual = cost(10, 0, 100, 1, 0.5, 0.0001);
    assert_int_equal(cause_of(cost(30, 0, 300, 3, 1.5, 0.0001), usual), CAUSE_INSTRUCTIONS);
    assert_int_equal(cause_of(cost(70, 0, 100, 12, 0.5, 0.0001), usual), CAUSE_CACHE);
    assert_int_equal(cause_of(cost(45, 0, 80, 1, 10, 0.0001), usual), CAUSE_BRANCHES);
    assert_int_equal(cause_of(cost(60, 40, 140, 1, 0.7, 0.2), usual), CAUSE_SYSTEM);
    Cost follows_a_list = cost(400, 0, 100, 6, 0.5, 0.0001);
    follows_a_list.work.counts[EVENT_UNUSED_FAR_BYTES] = 5e6 * 56;
    assert_int_equal(cause_of(follows_a_list, usual), CAUSE_CACHE);
}

TEST(no_cause_is_named_where_the_counts_do_not_settle_it) {
    Cost usual = cost(10, 0, 100, 1, 0.5, 0.0001);
    Cost divides = cost(40, 0, 110, 1, 0.5, 0.0001), has_both = cost(90, 0, 100, 9, 9, 0.0001);
    Cost gets_memory = cost(50, 35, 105, 6, 0.5, 0.0001), few_misses = cost(400, 0, 100, 3, 0.5, 0);
    assert_int_equal(cause_of(divides, usual), CAUSE_NONE);
    assert_int_equal(cause_of(has_both, usual), CAUSE_NONE);
    assert_int_equal(cause_of(gets_memory, usual), CAUSE_NONE);
    assert_int_equal(cause_of(few_misses, usual), CAUSE_NONE);
    Cost divides_too = cost(28, 0, 240, 1, 0.5, 0.0001);
    divides_too.work.slow_instructions = 3e6;
    assert_int_equal(cause_of(divides_too, usual), CAUSE_NONE);
    Cost scans_in_order = cost(70, 0, 100, 12, 0.5, 0.0001);
    scans_in_order.work.counts[EVENT_UNUSED_BYTES] = usual.work.counts[EVENT_UNUSED_BYTES];
    assert_int_equal(cause_of(scans_in_order, usual), CAUSE_NONE);
    Cost sleeps = cost(25, 0, 220, 1, 0.5, 0.0001);
    sleeps.waiting_share = 0.6;
    assert_int_equal(cause_of(sleeps, usual), CAUSE_NONE);
}

static int slow_instructions_of(const char *function) {
    char *source = lasting(formatted("%s/a.c", scratch_folder())),
         *object = lasting(formatted("%s/a.o", scratch_folder()));
    file_write(source, function);
    assert_non_null(
        lasting(output_of(&(Words){(char *[]){"cc", "-O2", "-c", source, "-o", object, NULL}, 6})));
    Record each[16];
    for (size_t at = 0; at < COUNT_OF(each); at++)
        each[at] = (Record){.address = (int64_t)at, .callee = NO_CALL, .steps = {1000}};
    Records records = {each, COUNT_OF(each), .objects = {&object, 1}, .totals = {16000}};
    return (int)count_slow_instructions(&records, object) / 1000;
}

TEST(slow_instructions_are_found_among_those_that_ran) {
    assert_int_equal(slow_instructions_of("double f(double a, double b) { return a / b + a; }"), 1);
    assert_int_equal(slow_instructions_of("void f(_Atomic int *a) { *a = 1; }"), 1);
    assert_int_equal(slow_instructions_of("void f(int *a) { *a = 1; }"), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_cause_is_named_where_it_accounts_for_the_difference),
        cmocka_unit_test(no_cause_is_named_where_the_counts_do_not_settle_it),
        cmocka_unit_test(slow_instructions_are_found_among_those_that_ran),
    };
    return cmocka_run_group_tests_name("causes", tests, NULL, NULL);
}
