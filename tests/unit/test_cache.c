/* The cache of builds, with made-up builds and no compiler. */
#include "bench/judging/cache.h"
#include "bench/judging/cache_limit.h"
#include "bench/system/files.h"
#include "bench/system/scratch.h"
#include "tests/unit/testing.h"

#include <time.h>
#include <utime.h>

static const HeaderFolders no_folders;

static char *path_in(const char *folder, const char *name) {
    return lasting(formatted("%s/%s", folder, name));
}

static char *header(void) {
    return path_in(scratch_folder(), "own.h");
}

static void make_old(const char *path, time_t seconds) {
    utime(path, &(struct utimbuf){.actime = time(NULL), .modtime = time(NULL) - seconds});
}

/* Stores a build that has read the one header, and gives the folder where it is now. */
static char *store(uint64_t key, const char *program) {
    setenv("XDG_CACHE_HOME", scratch_folder(), 1);
    char *folder = lasting(cache_new_folder());
    file_write(path_in(folder, "program"), program);
    file_write(path_in(folder, "headers.d"), lasting(formatted("program: %s\n", header())));
    return lasting(cache_store(key, folder, &no_folders, 0));
}

/* The program that is kept under this key, or "none". */
static const char *found(uint64_t key) {
    char *folder = cache_find(key, &no_folders);
    return folder ? lasting(file_read(path_in(lasting(folder), "program"), SIZE_MAX, NULL))
                  : "none";
}

TEST(a_build_is_found_by_its_key_alone) {
    file_write(header(), "#define A 1\n");
    store(1, "first");
    assert_string_equal(found(1), "first");
    assert_string_equal(found(2), "none");
}

TEST(a_build_goes_with_the_content_of_its_headers) {
    file_write(header(), "#define A 1\n");
    store(3, "with one");
    file_write(header(), "#define A 2\n");
    assert_string_equal(found(3), "none");
    store(3, "with two");
    assert_string_equal(found(3), "with two");
    file_write(header(), "#define A 1\n");
    assert_string_equal(found(3), "with one");
}

TEST(a_damaged_build_is_not_used_and_is_replaced) {
    file_write(header(), "");
    file_write(path_in(store(4, "whole"), "program"), "who");
    assert_string_equal(found(4), "none");
    store(4, "whole");
    assert_string_equal(found(4), "whole");
}

TEST(only_an_entry_that_was_unused_for_a_month_is_removed) {
    const time_t day = (time_t)24 * 60 * 60;
    char *root = path_in(scratch_folder(), "trimmed");
    char *old = path_in(root, "00000000000000aa"), *recent = path_in(root, "00000000000000bb");
    char *foreign = path_in(root, "notes.txt");
    folder_make(old);
    folder_make(recent);
    file_write(foreign, "");
    make_old(old, 31 * day);
    make_old(recent, 29 * day);
    make_old(foreign, 99 * day);
    cache_trim(root);
    assert_false(file_exists(old));
    assert_true(file_exists(recent) && file_exists(foreign));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_build_is_found_by_its_key_alone),
        cmocka_unit_test(a_build_goes_with_the_content_of_its_headers),
        cmocka_unit_test(a_damaged_build_is_not_used_and_is_replaced),
        cmocka_unit_test(only_an_entry_that_was_unused_for_a_month_is_removed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
