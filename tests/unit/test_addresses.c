/* Which C and C++ sources take the address of an element. */
#include "bench/judging/addresses.h"
#include "tests/unit/testing.h"

TEST(an_address_is_found_however_it_is_written) {
    static const char *const sources[] = {"sort(&a[0], &a[n]);",
                                          "f(&(*p)[n]);",
                                          "f(&g.back()[n]);",
                                          "f(x, &G::v[n]);",
                                          "f(&::v[n]);",
                                          "f(x, &\n  a[n]);",
                                          "p = &(q->a[n]);",
                                          "f(std::addressof(a[n]));",
                                          "return &a[n];",
                                          "int &at(int i) { return a[i]; } sort(p, &at(n));",
                                          "int &last = a[n]; sort(p, &last);",
                                          "#define END &a[n]",
                                          "# define END(a) &a[n]",
                                          "f((char *)&a[n]);",
                                          "if (scanf(\"%d\", &n)) sort(a.data(), &a[n]);",
                                          "n = 1'000; f(&a [n]);"};
    for (size_t i = 0; i < COUNT_OF(sources); i++)
        if (!takes_address_of_element(sources[i]))
            fail_msg("%s", sources[i]);
}

TEST(what_only_looks_like_one_is_passed_over) {
    static const char *const sources[] = {"x & a[n];",
                                          "x && a[n];",
                                          "f(x) & a[n];",
                                          "b[0] & (a[n]);",
                                          "x &= a[n];",
                                          "// f(&a[n]);",
                                          "int &at(int i) { return a[i]; } x = y & at(n);",
                                          "int &last = a[n]; f(&other);",
                                          "/* f(&a[n]); */",
                                          "puts(\"(&a[n])\");",
                                          "scanf(\"%d %d\", &a[i], &b[f(i)].x);",
                                          "[",
                                          "]]]["};
    for (size_t i = 0; i < COUNT_OF(sources); i++)
        if (takes_address_of_element(sources[i]))
            fail_msg("%s", sources[i]);
}

TEST(a_line_takes_an_address_if_its_statement_or_a_macro_does) {
    const char *source = "a[n] = 1;\nsort(&a[0],\n     p);\nsort(p,\n     &a[n]);\nb[n] = 1;";
    for (int line = 1; line <= 6; line++)
        assert_int_equal(line_may_take_address(source, line), line != 1 && line != 6);
    assert_true(line_may_take_address("#define END(a) \\\r\n  &a[n]\n;\nf(END(a));", 4));
    const char *macros = "#define END &a[n]\n#define ALL a, END\n;\nf(ALL);\nf(a[n]);";
    assert_true(line_may_take_address(macros, 4));
    assert_false(line_may_take_address(macros, 5));
    assert_false(line_may_take_address("#define N 5\nf(&a[n]);\nf(a[N]);", 3));
}

TEST(an_access_is_told_from_an_address_on_the_same_line) {
    const char *source = "int t[2][7];\nf(&t[k][0], t[k][0], t[k]);\n";
    assert_true(only_forms_address(source, 2, 4, 2));
    assert_true(only_forms_address(source, 2, 7, 2));
    assert_false(only_forms_address(source, 2, 13, 2));
    assert_false(only_forms_address(source, 2, 16, 2));
    assert_true(only_forms_address(source, 2, 25, 2));
    assert_false(only_forms_address(source, 9, 1, 2));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_address_is_found_however_it_is_written),
        cmocka_unit_test(what_only_looks_like_one_is_passed_over),
        cmocka_unit_test(a_line_takes_an_address_if_its_statement_or_a_macro_does),
        cmocka_unit_test(an_access_is_told_from_an_address_on_the_same_line),
    };
    return cmocka_run_group_tests_name("addresses", tests, NULL, NULL);
}
