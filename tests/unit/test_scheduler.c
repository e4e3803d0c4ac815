/* The scheduler, on a clock that the test moves. */
#include "bench/system/scheduler.h"
#include "tests/unit/testing.h"

static double time_now;

static double own_clock(void) {
    return time_now;
}

enum { CHEAP, COSTLY, SOURCES };

typedef struct {
    uint64_t turns[SOURCES], cheap_before_costly, order;
    double seconds[SOURCES], last_start;
} Tally;

static Tally run(Schedule schedule, const double costs[SOURCES], uint64_t most_turns) {
    const Quota quotas[] = {{3, 0.001, ENDLESS_TURNS, 1}, {1, 0.2, ENDLESS_TURNS, 2}};
    time_now = 0;
    schedule.clock = own_clock;
    Scheduler *scheduler = scheduler_create(quotas, SOURCES, schedule);
    Tally tally = {0};
    for (Turn turn; scheduler_next(scheduler, &turn);) {
        assert_int_equal(turn.number, tally.turns[turn.source]++);
        tally.cheap_before_costly += tally.turns[COSTLY] == 0;
        tally.order = tally.order * 31 + (uint64_t)turn.source;
        tally.seconds[turn.source] += costs[turn.source];
        tally.last_start = time_now;
        time_now += costs[turn.source];
        scheduler_finish(scheduler, turn, costs[turn.source]);
        if (turn.serial + 1 == most_turns)
            assert_true(scheduler_stop(scheduler, turn));
    }
    return tally;
}

TEST(time_is_shared_as_the_quotas_say_and_cheap_turns_come_first) {
    Tally tally = run((Schedule){.seconds = 100}, (double[]){0.001, 0.5}, 0);
    assert_in_range((uint64_t)tally.seconds[CHEAP], 74, 76);
    assert_true(tally.cheap_before_costly > 500);
}

TEST(no_turn_begins_after_the_time_however_slow_they_are) {
    Tally tally = run((Schedule){.seconds = 5, .owed_seconds = 1}, (double[]){0.001, 9}, 0);
    assert_true(tally.last_start < 5);
    assert_int_equal(tally.turns[COSTLY], 1);
    assert_true(tally.turns[CHEAP] > 500);
}

TEST(owed_turns_are_taken_however_short_the_time) {
    Tally tally = run((Schedule){.seconds = 1e-9, .owed_seconds = 3}, (double[]){0.001, 0.1}, 0);
    assert_int_equal(tally.turns[CHEAP], 1);
    assert_int_equal(tally.turns[COSTLY], 2);
}

TEST(counted_turns_come_in_one_order_whatever_they_cost) {
    Tally fast = run((Schedule){.is_counted = true}, (double[]){0.001, 0.001}, 5000);
    Tally slow = run((Schedule){.is_counted = true}, (double[]){7, 0.1}, 5000);
    assert_int_equal(fast.order, slow.order);
    assert_int_equal(fast.turns[CHEAP] + fast.turns[COSTLY], 5000);
    assert_true(fast.turns[COSTLY] > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(time_is_shared_as_the_quotas_say_and_cheap_turns_come_first),
        cmocka_unit_test(no_turn_begins_after_the_time_however_slow_they_are),
        cmocka_unit_test(owed_turns_are_taken_however_short_the_time),
        cmocka_unit_test(counted_turns_come_in_one_order_whatever_they_cost),
    };
    return cmocka_run_group_tests_name("scheduler", tests, NULL, NULL);
}
