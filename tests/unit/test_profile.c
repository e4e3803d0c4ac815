/* Reading what callgrind wrote, from made-up files. */
#include "bench/system/files.h"
#include "bench/system/scratch.h"
#include "bench/timing/profile.h"
#include "tests/unit/testing.h"

/* One instruction runs once. A loop of three runs n times, and its last calls a function of one
 * instruction that runs n * n times in all. */
static char *profile_file(int n, bool is_whole) {
    char *path = formatted("%s/callgrind-%d", scratch_folder(), n);
    file_write(path, lasting(formatted("events: Ir\nob=/program\n"
                                       "fn=main\n0x10 1\n0x20 %d\n0x24 %d\n0x28 %d\n"
                                       "cfn=inner\ncalls=%d 0x40\n0x28 %d\n"
                                       "fn=inner\n0x40 %d\n%s",
                                       n, n, n, n, n * n, n * n, is_whole ? "totals: 0\n" : "")));
    return path;
}

static bool read_three(Profile *profile, bool is_last_whole) {
    Words paths = {0};
    words_take(&paths, profile_file(10, true));
    words_take(&paths, profile_file(20, true));
    words_take(&paths, profile_file(40, is_last_whole));
    bool was_read = profile_read(profile, &paths, (OwnCode){0});
    words_clear(&paths);
    return was_read;
}

TEST(the_steps_inside_a_call_are_counted_once) {
    Profile profile;
    assert_true(read_three(&profile, true));
    assert_int_equal(profile.steps[0], 1 + 3 * 10 + 10 * 10);
    assert_int_equal(profile.steps[1], 1 + 3 * 20 + 20 * 20);
    profile_release(&profile);
}

TEST(instructions_that_run_equally_often_are_one_block_and_a_constant_one_is_dropped) {
    Profile profile;
    assert_true(read_three(&profile, true));
    assert_int_equal(profile.block_count, 2);
    for (int i = 0; i < profile.block_count; i++) {
        const CountedBlock *block = &profile.blocks[i];
        bool is_loop = block->visits[0] == 10;
        assert_int_equal(block->instructions, is_loop ? 3 : 1);
        assert_int_equal(block->visits[1], is_loop ? 20 : 20 * 20);
    }
    profile_release(&profile);
}

TEST(a_file_that_was_cut_short_gives_no_profile) {
    Profile profile;
    assert_false(read_three(&profile, false));
    profile_release(&profile);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_steps_inside_a_call_are_counted_once),
        cmocka_unit_test(
            instructions_that_run_equally_often_are_one_block_and_a_constant_one_is_dropped),
        cmocka_unit_test(a_file_that_was_cut_short_gives_no_profile),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
