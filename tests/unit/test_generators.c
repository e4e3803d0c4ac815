/* What every problem's generator promises, whichever problems there are. */
#include "generators/shrink.h"
#include "tests/unit/testing.h"

TEST(the_random_source_is_splitmix64) {
    Random random = {0};
    assert_int_equal(random_next(&random), UINT64_C(0xe220a8397b1dcdaf));
    assert_int_equal(random_next(&random), UINT64_C(0x6e789e6aa1b965f4));
}

static int by_text(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* test_stress.py checks how many there are. */
TEST(no_small_case_comes_twice) {
    EACH_GENERATOR (generator) {
        const Problem *problem = generator->problem;
        size_t total = small_cases_total(generator->small_cases);
        char **texts = allocate_zeroed(total, sizeof *texts);
        for (size_t i = 0; i < total; i++) {
            void *instance = small_case_at(generator->small_cases, i);
            texts[i] = text_of(problem, problem->formats, instance);
            problem->destroy(instance);
        }
        qsort(texts, total, sizeof *texts, by_text);
        for (size_t i = 0; i < total; i++) {
            assert_true(i + 1 == total || strcmp(texts[i], texts[i + 1]) != 0);
            free(texts[i]);
        }
        free(texts);
    }
}

TEST(a_judge_would_send_its_own_examples) {
    EACH_GENERATOR (generator) {
        for (const Format *format = generator->problem->formats; format->name; format++) {
            const Judge *judge = generator_judge(generator, format);
            for (const char *const *example = judge->examples; *example; example++) {
                Batch batch = {.problem = generator->problem};
                assert_true(batch_parse(&batch, format, *example, strlen(*example)));
                for (size_t i = 0; i < batch.count; i++)
                    assert_true(judge->sends(batch.instances[i]));
                batch_clear(&batch);
            }
        }
    }
}

static void assert_readable(const Problem *problem, void *instance) {
    char *text = text_of(problem, problem->formats, instance);
    problem->destroy(parse_one(problem, problem->formats->name, text));
    free(text);
}

static Trial always_fails(const Batch *batch, void *trials) {
    assert_in_range(++*(int *)trials, 1, 5000);
    for (size_t i = 0; i < batch->count; i++)
        assert_readable(batch->problem, batch->instances[i]);
    return TRIAL_FAILS;
}

TEST(shrinking_keeps_inputs_sound_and_ends_at_the_smallest) {
    Random random = {1};
    EACH_GENERATOR (generator) {
        const Problem *problem = generator->problem;
        void *first = small_case_at(generator->small_cases, 0);
        char *smallest = text_of(problem, problem->formats, first);
        for (const Family *family = generator->families; family->name; family++) {
            Batch batch = {.problem = problem};
            for (int i = 0; i < (problem->formats->counted ? 3 : 1); i++)
                batch_add(&batch, family_make(family, shape_of_size(17), &random));
            assert_true(shrink_batch(generator, &batch, always_fails, &(int){0}));
            char *shrunk = batch_text(&batch, problem->formats);
            assert_string_equal(shrunk, smallest);
            free(shrunk);
            batch_clear(&batch);
        }
        free(smallest);
        problem->destroy(first);
    }
}

static void assert_edits_are_sound(const Generator *generator, void *instance, Random *random) {
    const Edits *edits = generator->edits;
    size_t steps = edits->shrink_steps(instance);
    for (size_t step = 0; step < steps + 20; step++) {
        void *edited =
            step < steps ? edits->shrink(instance, step) : edits->mutate(instance, random);
        if (edited) {
            assert_readable(generator->problem, edited);
            generator->problem->destroy(edited);
        }
    }
}

TEST(every_edit_gives_a_sound_input) {
    Random random = {2};
    EACH_GENERATOR (generator) {
        for (const Family *family = generator->families; family->name; family++) {
            for (int size = 1; size <= 8; size++) {
                void *instance = family_make(family, shape_of_size(size), &random);
                assert_edits_are_sound(generator, instance, &random);
                generator->problem->destroy(instance);
            }
        }
    }
}

/* Programs that read by lines rely on it. In usaco a line may have any number of knights. */
TEST(every_format_is_written_in_its_judges_layout) {
    static const char *const samples[][2] = {{"nyoj", "1\n3\n0 1 0\n0 0 1\n1 0 0\n"},
                                             {"poi", "3\n110\n011\n101\n"},
                                             {"spoj", "1\n3\n110\n011\n101\n"},
                                             {"usaco", "8 8\nD 4\nA 3 A 8\n"},
                                             {"ioi", "D4A3A8H1H8\n"},
                                             {"anarc", "1\n6 1 3\n35 25\n3 23 5 16 20 33\n"},
                                             {"hackerrank", "1\n2\n32 62\n42 68\n1\n95 13\n"},
                                             {"boj", "2 1\n32 62\n42 68\n95 13\n"},
                                             {"leetcode", "[[-1,-1],[-1,3]]\n"}};
    size_t compared = 0;
    EACH_GENERATOR (generator) {
        for (size_t i = 0; i < COUNT_OF(samples); i++) {
            const Format *format = problem_format(generator->problem, samples[i][0]);
            if (!format)
                continue;
            void *instance = parse_one(generator->problem, format->name, samples[i][1]);
            char *written = text_of(generator->problem, format, instance);
            assert_string_equal(written, samples[i][1]);
            free(written);
            generator->problem->destroy(instance);
            compared++;
        }
    }
    assert_int_equal(compared, COUNT_OF(samples));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_format_is_written_in_its_judges_layout),
        cmocka_unit_test(the_random_source_is_splitmix64),
        cmocka_unit_test(no_small_case_comes_twice),
        cmocka_unit_test(a_judge_would_send_its_own_examples),
        cmocka_unit_test(shrinking_keeps_inputs_sound_and_ends_at_the_smallest),
        cmocka_unit_test(every_edit_gives_a_sound_input),
    };
    return cmocka_run_group_tests_name("generators", tests, NULL, NULL);
}
