/* Comparing outputs, and writing text that others wrote. */
#include "bench/judging/outputs.h"
#include "bench/output/json.h"
#include "bench/output/terminal.h"
#include "tests/unit/testing.h"

static bool same(const char *expected, const char *got, Leniency leniency) {
    return compare_outputs(expected, got, leniency).same;
}

TEST(outputs_are_compared_by_tokens) {
    assert_true(same("1 2\n3\n", " 1\t2 \r\n\n3", (Leniency){0}));
    assert_false(same("1 2", "12", (Leniency){0}));
    assert_false(same("1 2", "1 2 3", (Leniency){0}));
    assert_false(same("1.0", "1.00", (Leniency){0}));
    assert_false(same("YES", "Yes", (Leniency){0}));
    assert_true(same("YES", "Yes", (Leniency){.ignore_case = true}));
    assert_int_equal(compare_outputs("1 2 3", "1 2 4", (Leniency){0}).tokens_matched, 2);
}

TEST(a_tolerance_is_absolute_or_relative_and_only_for_numbers) {
    Leniency close = {.absolute = 1e-6, .relative = 1e-6};
    assert_true(same("0 1000000000", "-0.0000005 1.0000005e9", close));
    assert_false(same("1", "1.00001", close));
    assert_false(same("1", "nan", close));
    assert_false(same("1e308", "inf", close));
    assert_false(same("0", "zero", close));
    assert_false(same("1", "1x", close));
}

TEST(json_is_valid_whatever_a_program_printed) {
    Buffer text;
    Json *json = &(Json){.out = buffer_open(&text)};
    json_array(json, NULL);
    json_text(json, NULL, "\"\\\x01\xff\xc3\xa9");
    json_number(json, NULL, (double)INFINITY);
    json_close(json);
    assert_string_equal(buffer_close(&text), "[\"\\\"\\\\\\u0001\\ufffd\xc3\xa9\", null]\n");
    free(text.bytes);
}

TEST(a_name_stays_text_in_a_spreadsheet) {
    Buffer text;
    print_csv_field(buffer_open(&text), "=A1,\"x\"");
    assert_string_equal(buffer_close(&text), "\"'=A1,\"\"x\"\"\"");
    free(text.bytes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(outputs_are_compared_by_tokens),
        cmocka_unit_test(a_tolerance_is_absolute_or_relative_and_only_for_numbers),
        cmocka_unit_test(json_is_valid_whatever_a_program_printed),
        cmocka_unit_test(a_name_stays_text_in_a_spreadsheet),
    };
    return cmocka_run_group_tests_name("outputs", tests, NULL, NULL);
}
