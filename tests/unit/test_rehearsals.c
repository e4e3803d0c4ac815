/* How the rehearsals decide the order of the largest inputs. The tests supply the times. */
#include "bench/problems/folder/folder.h"
#include "bench/search/search.h"
#include "bench/system/files.h"
#include "bench/system/scratch.h"
#include "tests/unit/testing.h"

enum { KINDS = 7 };

/* Rehearsals in which no kind stands out. */
static Rehearsals *alike(void) {
    Rehearsals *rehearsals = rehearsals_create(KINDS);
    for (uint64_t kind = 0; kind < KINDS; kind++)
        rehearsals_note(rehearsals, kind, 0.010 + 0.002 * (double)kind, kind % 2 ? "90" : "400");
    return rehearsals;
}

static const char *order_of(Rehearsals *rehearsals) {
    static char order[KINDS + 1];
    for (uint64_t turn = 0; turn < KINDS; turn++)
        order[turn] = (char)('0' + rehearsals_kind_for(rehearsals, turn));
    return order;
}

TEST(the_usual_order_is_kept_if_no_kind_stands_out) {
    assert_string_equal(order_of(rehearsals_create(KINDS)), "0123456");
    assert_string_equal(order_of(alike()), "0123456");
}

TEST(the_slow_kinds_come_first_and_then_the_one_with_the_largest_answer) {
    Rehearsals *rehearsals = alike();
    rehearsals_note(rehearsals, 2, 0.01, "Yes 7 -120000000");
    rehearsals_note(rehearsals, 3, 0.01, "90000");
    rehearsals_note(rehearsals, 4, 0.2, "90");
    rehearsals_note(rehearsals, 6, 0.4, "");
    assert_string_equal(order_of(rehearsals), "6420135");
}

TEST(a_few_milliseconds_stand_out_in_a_fast_program) {
    Rehearsals *rehearsals = rehearsals_create(KINDS);
    for (uint64_t kind = 0; kind < KINDS; kind++)
        rehearsals_note(rehearsals, kind, kind == 2 ? 0.009 : 0.003, "1");
    assert_string_equal(order_of(rehearsals), "2013456");
}

TEST(a_turn_keeps_its_kind_unless_it_was_put_off) {
    Rehearsals *rehearsals = alike();
    assert_int_equal(rehearsals_kind_for(rehearsals, 0), 0);
    rehearsals_note(rehearsals, 5, 0.4, "90");
    assert_int_equal(rehearsals_kind_for(rehearsals, 0), 0);
    rehearsals_end_turn(rehearsals, 0, false);
    assert_string_equal(order_of(rehearsals), "5012346");
}

TEST(a_kind_that_was_stopped_after_another_had_finished_is_sent_again) {
    Rehearsals *rehearsals = alike();
    rehearsals_end_turn(rehearsals, rehearsals_kind_for(rehearsals, 0), true);
    assert_int_equal(rehearsals_kind_for(rehearsals, 1), 1);
    rehearsals_note(rehearsals, 5, 0.4, "90");
    rehearsals_end_turn(rehearsals, 1, false);
    assert_string_equal(order_of(rehearsals), "0152346");
}

static Task *task_of(const char *description) {
    file_write(lasting(formatted("%s/input.spec", scratch_folder())), description);
    return task_of_folder(scratch_folder(), (FolderOptions){0});
}

static Recipe drawn(Search *search, unsigned trait, uint64_t number) {
    Candidate made;
    free(search_draw(search, strategy_with(search->strategies, trait), number, NO_DEADLINE, &made));
    return made.recipe;
}

TEST(a_search_sends_first_at_the_largest_size_the_family_whose_rehearsal_was_slow) {
    enum { SLOW = 12 };
    Task *task = task_of("n in 1..3200\na[n] in 1..1e9");
    CheckRequest request = {.task = task, .kind = SEARCH_NARROWED, .seed = 1, .jobs = 1};
    Search *search = search_create(&request, task, NULL, strategies_of(task), 0, (Aim){0});
    for (uint64_t kind = 0; kind <= SLOW; kind++)
        rehearsals_note(search->rehearsals, kind, kind == SLOW ? 1 : 0.01, "");
    Recipe rehearsal = drawn(search, STRATEGY_REHEARSES, SLOW);
    Recipe largest = drawn(search, STRATEGY_LARGEST, 0);
    assert_int_equal(rehearsal.size, 100);
    assert_int_equal(largest.size, 3200);
    assert_string_equal(task->inputs.families[rehearsal.family].name, "sorted");
    assert_int_equal(largest.family, rehearsal.family);
    search_release(search);

    request.kind = SEARCH_COUNTED;
    search = search_create(&request, task, NULL, strategies_of(task), 0, (Aim){0});
    assert_null(strategy_with(search->strategies, STRATEGY_REHEARSES));
    assert_int_equal(drawn(search, STRATEGY_LARGEST, SLOW).family, rehearsal.family);
    search_release(search);
}

TEST(a_rehearsal_is_small_even_if_the_counts_share_a_limit) {
    Task *task = task_of("h w in 1..320000\nrequire h * w <= 320000\na[h][w] in 0..9");
    assert_int_equal(strategy_with(strategies_of(task), STRATEGY_REHEARSES)->size, 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_usual_order_is_kept_if_no_kind_stands_out),
        cmocka_unit_test(the_slow_kinds_come_first_and_then_the_one_with_the_largest_answer),
        cmocka_unit_test(a_few_milliseconds_stand_out_in_a_fast_program),
        cmocka_unit_test(a_turn_keeps_its_kind_unless_it_was_put_off),
        cmocka_unit_test(a_kind_that_was_stopped_after_another_had_finished_is_sent_again),
        cmocka_unit_test(
            a_search_sends_first_at_the_largest_size_the_family_whose_rehearsal_was_slow),
        cmocka_unit_test(a_rehearsal_is_small_even_if_the_counts_share_a_limit),
    };
    return cmocka_run_group_tests_name("rehearsals", tests, NULL, NULL);
}
