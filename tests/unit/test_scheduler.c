/* The scheduler, on a clock that the test moves. */
#include "bench/system/scheduler.h"
#include "tests/unit/testing.h"

static double time_now;

static double own_clock(void) {
    return time_now;
}

enum { CHEAP, COSTLY, SOURCES };

typedef struct {
    uint64_t turns[SOURCES], finished[SOURCES], cheap_before_costly, order;
    double seconds[SOURCES], last_start, first_costly;
} Tally;

typedef struct {
    double costs[SOURCES];
    uint64_t most_turns;     /* after which it is wound down; 0 for no end */
    uint64_t refused;        /* so many of the costly strategy's first turns are empty */
    bool is_narrow, repeats; /* of the costly strategy */
} Script;

static Tally run(Schedule schedule, Script script) {
    const Quota quotas[] = {{3, 0.001, ENDLESS_TURNS, .required = 1},
                            {1, 0.2, ENDLESS_TURNS, 2, .is_narrow = script.is_narrow}};
    time_now = 0;
    schedule.clock = own_clock;
    schedule.jobs = MAX(schedule.jobs, 1);
    Scheduler *scheduler = scheduler_create(quotas, SOURCES, schedule);
    Tally tally = {0};
    for (Turn turn; scheduler_next(scheduler, &turn);) {
        bool is_costly = turn.strategy == COSTLY,
             is_empty = is_costly && turn.number < script.refused;
        double cost = script.costs[turn.strategy], taken = MIN(cost, turn.patience);
        if (!turn.is_second_try)
            assert_int_equal(turn.number, tally.turns[turn.strategy]++);
        tally.cheap_before_costly += tally.turns[COSTLY] == 0;
        tally.first_costly = tally.turns[COSTLY] ? tally.first_costly : time_now;
        tally.order = tally.order * 31 + (uint64_t)turn.strategy;
        tally.seconds[turn.strategy] += taken;
        tally.finished[turn.strategy] += taken == cost && !is_empty;
        tally.last_start = time_now;
        time_now += taken;
        TurnResult result = is_empty                      ? TURN_EMPTY
                            : taken < cost                ? TURN_UNFINISHED
                            : is_costly && script.repeats ? TURN_REPEATED
                                                          : TURN_DONE;
        scheduler_finish(scheduler, turn, taken, (TurnEnd){.result = result});
        if (turn.serial + 1 == script.most_turns)
            scheduler_wind_down(scheduler);
    }
    return tally;
}

TEST(time_is_shared_as_the_quotas_say_and_cheap_turns_come_first) {
    Tally tally = run((Schedule){.seconds = 100}, (Script){.costs = {0.001, 0.1}});
    assert_in_range((uint64_t)tally.seconds[CHEAP], 74, 76);
    assert_true(tally.cheap_before_costly > 500);
}

TEST(a_required_turn_comes_early_however_costly) {
    Tally tally = run((Schedule){.seconds = 1, .jobs = 2}, (Script){.costs = {0.001, 9}});
    assert_true(tally.first_costly < 0.11);
    assert_int_equal(tally.finished[COSTLY], 1);
}

TEST(with_one_worker_a_slow_turn_waits_for_the_second_half_and_is_finished_then) {
    Tally tally =
        run((Schedule){.seconds = 5, .required_seconds = 1}, (Script){.costs = {0.001, 9}});
    assert_true(tally.last_start < 5);
    assert_int_equal(tally.finished[COSTLY], 1);
    assert_true(tally.finished[CHEAP] > 1000);
}

TEST(a_strategy_whose_first_turn_was_too_slow_wastes_no_more_turns_in_the_first_half) {
    Tally tally =
        run((Schedule){.seconds = 10, .required_seconds = 1}, (Script){.costs = {0.001, 9}});
    assert_int_equal(tally.turns[COSTLY], 1);
    assert_int_equal(tally.finished[COSTLY], 1);
}

TEST(required_turns_are_taken_however_short_the_time) {
    Script script = {.costs = {0.001, 0.1}};
    Tally tally = run((Schedule){.seconds = 1e-9, .required_seconds = 3}, script);
    assert_int_equal(tally.finished[CHEAP], 1);
    assert_int_equal(tally.finished[COSTLY], 2);
    tally = run((Schedule){.seconds = 1e-9}, (Script){.costs = {7, 7}});
    assert_int_equal(tally.finished[CHEAP], 1);
    assert_int_equal(tally.finished[COSTLY], 1);
}

TEST(a_required_turn_with_no_work_is_made_up_for) {
    Tally tally = run((Schedule){.seconds = 1e-9}, (Script){{0.001, 0.1}, .refused = 5});
    assert_int_equal(tally.turns[COSTLY], 6);
    assert_int_equal(tally.finished[COSTLY], 1);
}

TEST(a_strategy_that_repeats_or_is_narrow_and_slow_gets_a_small_part) {
    Schedule schedule = {.seconds = 100, .jobs = 2};
    assert_true(run(schedule, (Script){{0.001, 0.01}, .repeats = true}).seconds[COSTLY] < 4);
    assert_true(run(schedule, (Script){{0.001, 0.2}, .is_narrow = true}).seconds[COSTLY] < 4);
}

TEST(a_narrow_strategy_keeps_its_share_where_every_turn_is_slow) {
    Tally tally =
        run((Schedule){.seconds = 100, .jobs = 2}, (Script){{0.3, 0.3}, .is_narrow = true});
    assert_in_range((uint64_t)tally.seconds[COSTLY], 23, 27);
}

TEST(counted_turns_come_in_one_order_whatever_they_cost) {
    Tally fast = run((Schedule){.is_counted = true}, (Script){{0.001, 0.001}, .most_turns = 5000});
    Tally slow = run((Schedule){.is_counted = true}, (Script){{7, 0.1}, .most_turns = 5000});
    assert_int_equal(fast.order, slow.order);
    assert_int_equal(fast.turns[CHEAP] + fast.turns[COSTLY], 5000);
    assert_true(fast.turns[COSTLY] > 0);
}

TEST(a_short_count_still_ends_with_the_first_required_turns) {
    Tally tally = run((Schedule){.is_counted = true}, (Script){{0.001, 0.1}, .most_turns = 3});
    assert_int_equal(tally.finished[COSTLY], 1);
}

TEST(time_that_went_on_a_build_is_given_back) {
    time_now = 0;
    Scheduler *scheduler =
        scheduler_create(&(Quota){1, 0.001, .turns = ENDLESS_TURNS}, 1,
                         (Schedule){.seconds = 2, .clock = own_clock, .jobs = 2});
    Turn turn;
    time_now = 3;
    assert_false(scheduler_next(scheduler, &turn));
    scheduler_give_back(scheduler, 3);
    assert_true(scheduler_next(scheduler, &turn));
    time_now = 3.6;
    assert_false(scheduler_next(scheduler, &turn));
}

TEST(a_required_turn_goes_before_the_second_try_of_a_turn_that_is_not_required) {
    const Quota quotas[] = {{1, 0.001, .turns = 1}, {1, 5, .turns = 1, .required = 1}};
    time_now = 0;
    Scheduler *scheduler =
        scheduler_create(quotas, SOURCES, (Schedule){.seconds = 10, .clock = own_clock, .jobs = 1});
    Turn turn;
    assert_true(scheduler_next(scheduler, &turn) && turn.strategy == CHEAP);
    scheduler_finish(scheduler, turn, 0.1, (TurnEnd){.result = TURN_UNFINISHED});
    time_now = 6;
    assert_true(scheduler_next(scheduler, &turn) && turn.strategy == COSTLY);
    scheduler_finish(scheduler, turn, 1, (TurnEnd){.result = TURN_DONE});
    assert_true(scheduler_next(scheduler, &turn) && turn.is_second_try);
}

TEST(a_slow_start_of_the_programs_leaves_the_cheap_turns_their_head_start) {
    const Quota quotas[] = {{1, 0.001, ENDLESS_TURNS, .required = 1},
                            {1, 3, ENDLESS_TURNS, .required = 2}};
    time_now = 0;
    Scheduler *scheduler =
        scheduler_create(quotas, SOURCES, (Schedule){.seconds = 10, .clock = own_clock, .jobs = 1});
    Turn turn;
    while (scheduler_next(scheduler, &turn) && turn.strategy == CHEAP) {
        double starting = turn.number == 0 ? 2 : 0, own = turn.number == 1 ? 0.6 : 0.01;
        time_now += starting + own;
        scheduler_finish(scheduler, turn, starting + own, (TurnEnd){.overhead = starting});
    }
    assert_in_range(scheduler_taken(scheduler, CHEAP), 40, 43);
}

TEST(a_strategy_that_waits_gets_turns_only_after_the_one_before_it_has_had_all) {
    const Quota quotas[] = {{1, 1, .turns = 5},
                            {100, 0.001, ENDLESS_TURNS, .waits_for_previous = true}};
    time_now = 0;
    Scheduler *scheduler =
        scheduler_create(quotas, 2, (Schedule){.seconds = 100, .clock = own_clock, .jobs = 1});
    for (int i = 0; i < 10; i++) {
        Turn turn;
        assert_true(scheduler_next(scheduler, &turn));
        assert_int_equal(turn.strategy, i >= 5);
        scheduler_finish(scheduler, turn, quotas[turn.strategy].cost, (TurnEnd){0});
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(time_is_shared_as_the_quotas_say_and_cheap_turns_come_first),
        cmocka_unit_test(a_required_turn_comes_early_however_costly),
        cmocka_unit_test(
            with_one_worker_a_slow_turn_waits_for_the_second_half_and_is_finished_then),
        cmocka_unit_test(
            a_strategy_whose_first_turn_was_too_slow_wastes_no_more_turns_in_the_first_half),
        cmocka_unit_test(required_turns_are_taken_however_short_the_time),
        cmocka_unit_test(a_required_turn_with_no_work_is_made_up_for),
        cmocka_unit_test(a_strategy_that_repeats_or_is_narrow_and_slow_gets_a_small_part),
        cmocka_unit_test(a_narrow_strategy_keeps_its_share_where_every_turn_is_slow),
        cmocka_unit_test(counted_turns_come_in_one_order_whatever_they_cost),
        cmocka_unit_test(a_short_count_still_ends_with_the_first_required_turns),
        cmocka_unit_test(time_that_went_on_a_build_is_given_back),
        cmocka_unit_test(a_required_turn_goes_before_the_second_try_of_a_turn_that_is_not_required),
        cmocka_unit_test(a_slow_start_of_the_programs_leaves_the_cheap_turns_their_head_start),
        cmocka_unit_test(a_strategy_that_waits_gets_turns_only_after_the_one_before_it_has_had_all),
    };
    return cmocka_run_group_tests_name("scheduler", tests, NULL, NULL);
}
