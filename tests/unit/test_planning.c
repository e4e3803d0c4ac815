/* Which inputs `bench` and `compare` plan to time. Nothing is timed here. */
#include "bench/benchmark/inputs.h"
#include "bench/problems/kinds.h"
#include "bench/system/files.h"
#include "bench/system/scratch.h"
#include "tests/unit/testing.h"

#include <inttypes.h>

static Task *folder_with(const char *description) {
    file_write(lasting(formatted("%s/input.spec", scratch_folder())), description);
    return open_problem_on_disk(scratch_folder(), (FolderOptions){0});
}

/* The sizes of one family's inputs, each with any settings, as in "10 30 100(q=5)". */
static const char *sizes_of(InputList list, const char *family) {
    Words sizes = {0};
    for (int i = 0; i < list.count; i++) {
        const InputKind *kind = &list.each[i].kind;
        if (strcmp(family_of(kind), family) != 0)
            continue;
        words_take(&sizes, *kind->settings
                               ? formatted("%" PRId64 "(%s)", kind->size, kind->settings)
                               : formatted("%" PRId64, kind->size));
    }
    char *joined = lasting(words_joined(&sizes, " "));
    words_clear(&sizes);
    return joined;
}

TEST(a_folders_first_family_is_swept_and_the_others_have_only_the_largest_size) {
    Task *task = folder_with("n in 1..1000\na[n] in 1..1e9");
    InputList list = plan_inputs(&(InputChoice){.is_for_processes = true}, task);
    assert_string_equal(sizes_of(list, "uniform"), "2 5 10 20 50 100 200 500 1000");
    assert_string_equal(sizes_of(list, "sorted"), "1000");
}

TEST(a_named_family_is_swept_and_no_other_is_timed) {
    Task *task = folder_with("n in 1..1000\na[n] in 1..1e9");
    InputList list =
        plan_inputs(&(InputChoice){.families = "sorted", .is_for_processes = true}, task);
    assert_string_equal(sizes_of(list, "sorted"), "2 5 10 20 50 100 200 500 1000");
    assert_string_equal(sizes_of(list, "uniform"), "");
}

TEST(named_sizes_are_sorted_and_one_that_no_input_has_is_left_out) {
    Task *task = folder_with("n in 1..1000\na[n] in 1..1e9");
    InputChoice choice = {.families = "uniform", .sizes = "70,5000,7,70", .is_for_processes = true};
    assert_string_equal(sizes_of(plan_inputs(&choice, task), "uniform"), "7 70");
}

TEST(a_list_of_values_sweeps_that_setting_at_the_largest_size) {
    Task *task = folder_with("n q in 1..1000\na[n] in 1..9\nb[q] in 1..9");
    InputChoice choice = {.settings = "q=5,50", .is_for_processes = true};
    assert_string_equal(sizes_of(plan_inputs(&choice, task), "uniform"), "1000(q=5) 1000(q=50)");
}

TEST(every_built_in_plan_has_its_headlines_input_exactly_once) {
    EACH_GENERATOR (generator) {
        Task *task = open_built_in_problem(generator, NULL);
        const Headline *headline = &generator->plan->headline;
        InputKind wanted = {.task = task,
                            .family = task_family(task, headline->family),
                            .size = headline->size,
                            .settings = headline->settings ? headline->settings : ""};
        InputList list = plan_inputs(&(InputChoice){0}, task);
        int times = 0;
        for (int i = 0; i < list.count; i++)
            times += is_same_input(&list.each[i].kind, &wanted);
        assert_int_equal(times, 1);
    }
}

TEST(an_item_of_a_list_may_have_any_length) {
    char *name = lasting(formatted("%0300d", 7)), *other = lasting(formatted("%0300d", 8));
    const char *list = lasting(formatted("a,%s,b", name));
    assert_true(list_has(list, name) && !list_has(list, other) && !list_has(list, ""));
    list_next(&list);
    assert_string_equal(list_next(&list), name);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_folders_first_family_is_swept_and_the_others_have_only_the_largest_size),
        cmocka_unit_test(a_named_family_is_swept_and_no_other_is_timed),
        cmocka_unit_test(named_sizes_are_sorted_and_one_that_no_input_has_is_left_out),
        cmocka_unit_test(a_list_of_values_sweeps_that_setting_at_the_largest_size),
        cmocka_unit_test(every_built_in_plan_has_its_headlines_input_exactly_once),
        cmocka_unit_test(an_item_of_a_list_may_have_any_length),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
