/* Seeded properties of the readers: generate, write, respace at random, read back. */
#include "solvers/duel/fast_read.h"
#include "tests/unit/testing.h"

static const char *pick(Random *random, const char *const *choices, size_t count) {
    return choices[random_below(random, (int)count)];
}

#define PICK(random, ...)                                                                          \
    pick(random, (const char *const[]){__VA_ARGS__}, COUNT_OF(((const char *const[]){__VA_ARGS__})))

/* Changes one separator in `rarity`, so that some rows still suit the vector reader. */
static char *respace(const char *clean, Random *random) {
    int rarity = (int)random_magnitude(random, 1, 500);
    const char *line_end = PICK(random, "\n", "\r\n", "\r", " \n", "\n\n", "\n\t", " ");
    const char *space = PICK(random, " ", " ", ",", "\t", ";", "  ");
    Buffer text;
    FILE *out = buffer_open(&text);
    fputs(PICK(random, "", "\xef\xbb\xbf"), out);
    fputs(PICK(random, "", "Sample Input\n", "\r\nInput:\r\n\r\n"), out);
    for (const char *at = clean; at[1]; at++) {
        if (*at == '\n')
            fputs(line_end, out);
        else if (*at == ' ' && random_one_in(random, rarity))
            fputs(PICK(random, "\t", "   ", ", ", " ;", "\xc2\xa0"), out);
        else if (*at == ' ')
            fputs(space, out);
        else
            fputc(is_letter(*at) && random_one_in(random, 2) ? *at | 0x20 : *at, out);
    }
    fputs(PICK(random, "", "\n", "\r\n\x1a", "\n\n \n"), out);
    return buffer_close(&text);
}

/* Through a file, so that values fall across the ends of blocks. */
static char *read_back(const Problem *problem, const Format *format, const char *bytes) {
    FILE *file = tmpfile();
    fputs(bytes, file);
    rewind(file);
    Text text;
    CaseReader reader;
    Batch batch = {.problem = problem};
    text_open_descriptor(&text, fileno(file), "test");
    cases_begin(&reader, problem, format, &text);
    batch_read(&batch, &reader);
    assert_string_equal(text.error, "");
    char *clean = batch_text(&batch, format);
    batch_clear(&batch);
    text_close(&text);
    fclose(file);
    return clean;
}

static void assert_survives_respacing(const Generator *generator, const Format *format,
                                      Random *random) {
    Batch batch = {.problem = generator->problem};
    for (int64_t left = format->counted ? random_magnitude(random, 1, 12) : 1; left > 0; left--) {
        int64_t size = format->only_size ? format->only_size : random_magnitude(random, 1, 300);
        batch_add(&batch, family_make(generator->families, shape_of_size(size), random));
    }
    char *clean = batch_text(&batch, format), *typed = respace(clean, random);
    AT_EACH_ISA (isa) {
        char *again = read_back(generator->problem, format, typed);
        assert_true(strcmp(again, clean) == 0);
        free(again);
    }
    free(clean);
    free(typed);
    batch_clear(&batch);
}

TEST(respacing_changes_nothing) {
    Random random = {1};
    EACH_GENERATOR (generator)
        for (const Format *format = generator->problem->formats; format->name; format++)
            for (int round = 0; round < 150; round++)
                assert_survives_respacing(generator, format, &random);
}

static char *random_row(int n, const char *separator, const char *ending, Random *random) {
    Buffer text;
    FILE *out = buffer_open(&text);
    for (int i = 0; i < n; i++)
        fprintf(out, "%d%s", random_below(random, 2), i + 1 < n ? separator : ending);
    return buffer_close(&text);
}

static bool vector_reader_takes(const char *row, int n) {
    uint64_t fast[STRIP_WORDS] = {0}, general[STRIP_WORDS] = {0};
    Text first, second;
    text_open_memory(&first, row, strlen(row), "");
    text_open_memory(&second, row, strlen(row), "");
    if (!ISA_PICK(duel_read_even_row)(&first, n, fast))
        return false;
    assert_true(duel_read_any_row(&second, n, 0, general));
    assert_memory_equal(fast, general, sizeof fast);
    assert_ptr_equal(first.at, second.at);
    return true;
}

TEST(common_rows_stay_on_the_vector_reader) {
    static const char *const endings[] = {"\n", "\r\n", " \n", " \r\n", ""};
    Random random = {2};
    for (int n = 33; n <= 200; n++) {
        for (size_t i = 0; i < 2 * COUNT_OF(endings); i++) {
            char *row = random_row(n, i % 2 ? " " : "", endings[i / 2], &random);
            AT_EACH_ISA (isa)
                assert_true(vector_reader_takes(row, n));
            free(row);
        }
    }
}

TEST(the_vector_reader_sees_a_stray_byte_anywhere) {
    Random random = {3};
    for (int spaced = 0; spaced < 2; spaced++) {
        char *row = random_row(100, spaced ? " " : "", "", &random);
        for (char *at = row; *at; at++) {
            char kept = *at;
            for (int byte = 1; byte < 256; byte++) {
                *at = (char)byte;
                bool harmless = kept == ' ' ? byte == ' ' : byte == '0' || byte == '1';
                AT_EACH_ISA (isa)
                    assert_int_equal(vector_reader_takes(row, 100), harmless);
            }
            *at = kept;
        }
        free(row);
    }
}

TEST(a_contradictory_pair_is_seen_anywhere) {
    static const int sizes[] = {2, 63, 64, 65, 257, 513, 600};
    Random random = {4};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        Duel *duel =
            family_make(generator_of(&duel_problem)->families, shape_of_size(sizes[i]), &random);
        for (int a = 0; a < duel->n; a++) {
            int b = (a + 1 + random_below(&random, duel->n - 1)) % duel->n;
            for (int flips = 1; flips <= 2; flips++) {
                bit_put(duel_row(duel, a), (size_t)b, !duel_beats(duel, a, b));
                AT_EACH_ISA (isa)
                    assert_int_equal(ISA_PICK(duel_pairs_agree)(duel), flips == 2);
            }
        }
        duel_destroy(duel);
    }
}

static int64_t number_in(const char *bytes) {
    Text text;
    int64_t number;
    text_open_memory(&text, bytes, strlen(bytes), "");
    return text_number(&text, "a number", 0, INT64_MAX, &number) ? number : -1;
}

TEST(numbers_of_every_length_are_read_and_never_wrap) {
    for (int64_t number = 7; number < INT64_MAX / 10; number = number * 10 + number % 9) {
        char *digits = formatted("%lld ", (long long)number);
        assert_int_equal(number_in(digits), number);
        free(digits);
    }
    assert_int_equal(number_in("9223372036854775807"), INT64_MAX);
    assert_int_equal(number_in("000000000000000000000000000012"), 12);
    assert_int_equal(number_in("9223372036854775808"), -1);
    assert_int_equal(number_in("18446744073709551617"), -1);
    assert_int_equal(number_in("3.5"), -1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(respacing_changes_nothing),
        cmocka_unit_test(common_rows_stay_on_the_vector_reader),
        cmocka_unit_test(the_vector_reader_sees_a_stray_byte_anywhere),
        cmocka_unit_test(a_contradictory_pair_is_seen_anywhere),
        cmocka_unit_test(numbers_of_every_length_are_read_and_never_wrap),
    };
    return cmocka_run_group_tests_name("reading", tests, NULL, NULL);
}
