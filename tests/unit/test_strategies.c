/* Each kind of input that mistakes need comes early among those of a folder's strategies. */
#include "bench/problems/folder/folder.h"
#include "bench/problems/reach.h"
#include "bench/problems/strategies.h"
#include "bench/search/corpus.h"
#include "bench/system/files.h"
#include "bench/system/scratch.h"
#include "solvers/common/hash.h"
#include "tests/unit/testing.h"

#include <math.h>

/* About as many as a Python program gets by default. */
enum { INPUTS = 3000, MOST_VALUES = 64 };

typedef struct {
    int count;
    int64_t v[MOST_VALUES];
    char words[2][128];
} Values;

static Values values_of(const char *input) {
    Values values = {0};
    sscanf(input, "%127s %127s", values.words[0], values.words[1]);
    for (char *end; values.count < MOST_VALUES; input = end, values.count++) {
        values.v[values.count] = strtoll(input, &end, 10);
        if (end == input)
            break;
    }
    return values;
}

static double stopped_clock(void) {
    return 0;
}

static void assert_sent(const char *description, bool (*holds)(const Values *)) {
    char *path = formatted("%s/input.spec", scratch_folder());
    file_write(path, description);
    Task *task = task_of_folder(scratch_folder(), (FolderOptions){0});
    Strategies strategies = strategies_of(task);
    Quota quotas[64];
    for (int i = 0; i < strategies.count; i++) {
        quotas[i] = strategies.each[i].quota;
        quotas[i].turns *=
            strategies.each[i].size <= 50 && !(strategies.each[i].traits & STRATEGY_CLIMBS);
    }
    for (uint64_t seed = 1; seed <= 5; seed++) {
        Scheduler *scheduler =
            scheduler_create(quotas, strategies.count, (Schedule){1, 1, true, stopped_clock, 1});
        bool is_found = false;
        for (Turn turn; !is_found && scheduler_next(scheduler, &turn) && turn.serial < INPUTS;) {
            const Strategy *strategy = &strategies.each[turn.strategy];
            char *input = strategy->make(strategy, &(Drawing){task, seed, .number = turn.number});
            Values values = values_of(input ? input : "");
            is_found = input && holds(&values);
            free(input);
        }
        if (!is_found)
            fail_msg("seed %d: no such input of\n%s", (int)seed, description);
    }
    free(path);
}

/* A test that some input of the description meets the condition on its values, v[0] and on. */
#define SENDS(name, description, ...)                                                              \
    static bool name##_holds(const Values *values) {                                               \
        const int64_t *v __attribute__((unused)) = values->v;                                      \
        return __VA_ARGS__;                                                                        \
    }                                                                                              \
    TEST(name) {                                                                                   \
        assert_sent(description, name##_holds);                                                    \
    }

static int occurrences(const Values *values, int64_t value) {
    int count = 0;
    for (int i = 1; i < values->count; i++)
        count += values->v[i] == value;
    return count;
}

static bool has_bare_majority(const Values *values) {
    int most = 0, single = 0;
    for (int i = 1; i < values->count; i++) {
        most = MAX(most, occurrences(values, values->v[i]));
        single += occurrences(values, values->v[i]) == 1;
    }
    return single > 3 && most == values->v[0] / 2 + 1;
}

static bool is_rotation(const char *first, const char *second) {
    char twice[256];
    snprintf(twice, sizeof twice, "%s%s", first, first);
    return strlen(first) > 7 && strlen(first) == strlen(second) && strcmp(first, second) != 0 &&
           strstr(twice, second) && strspn(first, (char[]){first[0], first[1], 0}) < 5;
}

static bool is_cube(int64_t value) {
    int64_t root = llround(cbrt((double)value));
    return root * root * root == value;
}

SENDS(a_small_k_that_is_no_count, "n in 1..1e5, k in 1..1e9\na[n] in 1..1e9",
      v[1] == 3 && v[0] > 3 && v[0] < 9)
SENDS(one_below_a_large_cube, "x in 1..1e18",
      v[0] > 1000000000000 && v[0] % 2 == 0 && is_cube(v[0] + 1))
SENDS(a_factorial, "x in 1..1e18", v[0] == 1307674368000)
SENDS(a_number_to_its_own_power, "x in 1..1e18", v[0] == 437893890380859375)
SENDS(a_product_of_the_first_primes, "x in 1..1e18", v[0] == 200560490130)
SENDS(one_past_exact_doubles, "x in 1..1e18", v[0] == (INT64_C(1) << 53) + 1)
SENDS(a_sum, "a b c in 1..1e9", v[0] + v[1] == v[2] && MIN(v[0], v[1]) > 1000000 && v[0] != v[1])
SENDS(a_large_product_of_three_arrays, "x in 1..1e18\nrepeat 3:\n    a[1] in 2..1e9",
      v[0] % v[1] == 0 && v[0] / v[1] == v[2] * v[3] && v[1] * v[2] > INT64_C(1) << 53)
SENDS(a_product, "a b c in 1..1e9", v[0] * v[1] == v[2] && MIN(v[0], v[1]) > 30 && v[0] != v[1])
SENDS(a_bare_majority, "n in 1..1e5\na[n] in 1..1e9", v[0] > 8 && has_bare_majority(values))
SENDS(a_rotation, "s[1..99] of \"a-z\"\nt[1..99] of \"a-z\"",
      is_rotation(values->words[0], values->words[1]))
SENDS(collinear_points, "repeat 3: x y in -1e9..1e9",
      llabs(v[2] - v[0]) > 999 && llabs(v[4] - v[0]) > 999 && llabs(v[4] - v[2]) > 999 &&
          v[3] != v[1] && v[0] != v[1] &&
          (v[2] - v[0]) * (v[5] - v[1]) == (v[3] - v[1]) * (v[4] - v[0]))
static bool is_whole_distance(int64_t dx, int64_t dy, int64_t distance) {
    return MIN(llabs(dx), llabs(dy)) > 9999 && dx * dx + dy * dy == distance * distance;
}

static bool has_point_on_circle(const Values *values) {
    bool has_one = false;
    for (int i = 2; i + 1 < values->count; i += 2)
        has_one |= is_whole_distance(values->v[i], values->v[i + 1], values->v[1]);
    return has_one;
}

SENDS(a_far_point_on_a_circle, "n in 1..1e5, r in 1e8..1e9\nrepeat n: x y in -1e9..1e9",
      has_point_on_circle(values))
SENDS(two_points_at_a_given_distance, "x y u v in 1..1e9\nr in 1e8..1e9",
      is_whole_distance(v[0] - v[2], v[1] - v[3], v[4]))
SENDS(rising_ranges_that_are_no_points, "n in 1..1e5\nrepeat n: l r in 1..1e9 sorted",
      v[0] > 4 && v[1] < v[3] && v[3] < v[5] && v[5] < v[7] && v[7] < v[9] && v[1] < v[2] &&
          v[3] < v[4])

static int times_picked(Corpus *corpus, const char *wanted) {
    Random random = {1};
    int times = 0;
    for (int i = 0; i < 100; i++) {
        char *input = corpus_pick(corpus, &random);
        times += strcmp(input, wanted) == 0;
        free(input);
    }
    return times;
}

TEST(the_corpus_keeps_what_reaches_new_code) {
    static unsigned char counts[TRACE_SLOTS];
    Corpus *corpus = corpus_create();
    counts[7] = 2;
    corpus_note_trace(corpus, "first", counts);
    counts[7] = 3;
    corpus_note_trace(corpus, "much the same", counts);
    counts[9] = 1;
    corpus_note_trace(corpus, "new", counts);
    assert_int_equal(times_picked(corpus, "much the same"), 0);
    assert_in_range(times_picked(corpus, "new"), 30, 70);
}

TEST(the_corpus_favours_the_rare_answer) {
    SpecHints hints = {.words = (char *[]){"Yes", "Nay"}, .word_count = 2};
    Corpus *corpus = corpus_create();
    for (int i = 0; i < 1000; i++)
        corpus_note_answer(corpus, "usual", "Nay\n", &hints);
    corpus_note_answer(corpus, "rare", "Yes\n", &hints);
    assert_true(times_picked(corpus, "rare") > 70);
}

TEST(a_new_input_of_a_long_used_corpus_gets_nearly_half_of_the_picks) {
    Corpus *corpus = corpus_create();
    for (int i = 0; i < 20; i++)
        corpus_add(corpus, "old");
    for (int i = 0; i < 20; i++)
        times_picked(corpus, "old");
    corpus_add(corpus, "new");
    assert_true(times_picked(corpus, "new") > 35);
}

TEST(a_quick_answer_undoes_a_time_out_that_ruled_it_out) {
    Reach reach;
    reach_open(&reach);
    const Measure small = {.scales = {4, 4}}, slow = {.scales = {40, 4}},
                  larger = {.scales = {50, 4}};
    assert_true(reach_note_answer(&reach, &small, 0.001));
    reach_note_time_out(&reach, &slow, 1);
    assert_true(reach_includes(&reach, &small, 1));
    assert_false(reach_note_answer(&reach, &larger, 0.9));
    assert_false(reach_includes(&reach, &slow, 1));
    assert_true(reach_note_answer(&reach, &larger, 0.001));
    assert_true(reach_includes(&reach, &slow, 1));
}

/* ---- The largest inputs, and the ends of ranges */

/* The sum of a[i] - b[i] over the rounds of `a b`, with 0 for a difference that is negative. */
static int64_t total_excess(const char *input) {
    char *at;
    int64_t total = 0;
    for (int64_t rounds = strtoll(input, &at, 10); rounds > 0; rounds--) {
        int64_t first = strtoll(at, &at, 10), second = strtoll(at, &at, 10);
        total += MAX(first - second, 0);
    }
    return total;
}

static Task *task_with_odd_pairs(void) {
    file_write(lasting(formatted("%s/input.spec", scratch_folder())),
               "n in 1..100\nrepeat n:\n    a b in 0..1e9\n    require (a + b) % 2 == 1\n");
    return task_of_folder(scratch_folder(), (FolderOptions){0});
}

TEST(one_of_the_largest_inputs_has_each_value_at_its_own_place) {
    file_write(lasting(formatted("%s/input.spec", scratch_folder())), "n in 1..5\na[n] in 1..n");
    Task *task = task_of_folder(scratch_folder(), (FolderOptions){0});
    Recipe recipe = {ANY_FAMILY, 5, .seed = 1, .mixture = MIXTURE_CONSECUTIVE};
    assert_string_equal(lasting(task->inputs.make(task, recipe)), "5\n1 2 3 4 5\n");
}

TEST(a_large_input_can_have_tiny_values_at_positions_all_over_the_range) {
    file_write(lasting(formatted("%s/input.spec", scratch_folder())),
               "n in 5000..5000\na[n] in 1..1\nplace in 1..n, value in 1..1e9");
    Task *task = task_of_folder(scratch_folder(), (FolderOptions){0});
    int found = 0;
    for (uint64_t number = 0; number < 100; number++) {
        Recipe recipe = {ANY_FAMILY, 5000, .seed = 1, .number = number, .mixture = MIXTURE_SMALL};
        char *last_line = strchr(strchr(lasting(task->inputs.make(task, recipe)), '\n') + 1, '\n');
        long place = strtol(last_line, &last_line, 10), value = strtol(last_line, NULL, 10);
        found += place > 200 && place < 4800 && value <= 100;
    }
    assert_in_range(found, 30, 100);
}

TEST(each_kind_of_largest_input_comes_once_and_the_flood_of_a_dict_early) {
    file_write(lasting(formatted("%s/input.spec", scratch_folder())), "n in 1..99\na[n] in 1..1e9");
    Task *task = task_of_folder(scratch_folder(), (FolderOptions){0});
    Strategies strategies = strategies_of(task);
    const Strategy *largest = strategy_with(strategies, STRATEGY_LARGEST);
    KeySet kinds = {0};
    for (uint64_t number = 0; number < largest->quota.turns; number++) {
        Drawing drawing = {.task = task, .seed = 1, .number = number};
        free(largest->make(largest, &drawing));
        Recipe recipe = drawing.recipe;
        assert_true(
            key_add(&kinds, (uint64_t)(recipe.family + 2) * MIXTURE_KINDS + recipe.mixture));
        if (number == 1)
            assert_string_equal(task->inputs.families[recipe.family].name, "highest");
        assert_true(recipe.mixture != MIXTURE_DICT_KEYS || number < 5);
    }
    assert_int_equal(kinds.count, task->inputs.family_count + MIXTURE_KINDS - MIXTURE_NEAR_TOP);
    key_set_clear(&kinds);
}

TEST(ratios_that_only_rounding_makes_equal) {
    file_write(lasting(formatted("%s/input.spec", scratch_folder())), "a b c d in 1..1e9");
    Task *task = task_of_folder(scratch_folder(), (FolderOptions){0});
    int found = 0;
    for (uint64_t number = 0; number < 3000; number++) {
        Recipe recipe = {.family = ANY_FAMILY,
                         .size = task->inputs.largest_size,
                         .seed = 1,
                         .number = number,
                         .mixture = MIXTURE_OWN_ENDS};
        Values values = values_of(lasting(task->inputs.make(task, recipe)));
        const int64_t *v = values.v;
        found += v[0] * v[3] != v[1] * v[2] &&
                 (double)v[0] / (double)v[1] == (double)v[2] / (double)v[3];
    }
    assert_true(found > 8);
}

TEST(an_end_that_a_condition_refuses_gives_way_to_its_neighbour) {
    Task *task = task_with_odd_pairs();
    int64_t greatest = 0;
    for (uint64_t number = 0; number < 40; number++) {
        char *input = task->inputs.make(task, (Recipe){ANY_FAMILY, 100, .seed = 1, .number = number,
                                                       .mixture = MIXTURE_OWN_ENDS});
        greatest = MAX(greatest, total_excess(input));
        free(input);
    }
    assert_true(greatest > INT64_C(95000000000));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_small_k_that_is_no_count),
        cmocka_unit_test(one_below_a_large_cube),
        cmocka_unit_test(a_factorial),
        cmocka_unit_test(a_number_to_its_own_power),
        cmocka_unit_test(a_product_of_the_first_primes),
        cmocka_unit_test(one_past_exact_doubles),
        cmocka_unit_test(a_sum),
        cmocka_unit_test(a_product),
        cmocka_unit_test(ratios_that_only_rounding_makes_equal),
        cmocka_unit_test(a_large_product_of_three_arrays),
        cmocka_unit_test(a_bare_majority),
        cmocka_unit_test(a_rotation),
        cmocka_unit_test(collinear_points),
        cmocka_unit_test(a_far_point_on_a_circle),
        cmocka_unit_test(two_points_at_a_given_distance),
        cmocka_unit_test(rising_ranges_that_are_no_points),
        cmocka_unit_test(the_corpus_keeps_what_reaches_new_code),
        cmocka_unit_test(the_corpus_favours_the_rare_answer),
        cmocka_unit_test(a_new_input_of_a_long_used_corpus_gets_nearly_half_of_the_picks),
        cmocka_unit_test(a_quick_answer_undoes_a_time_out_that_ruled_it_out),
        cmocka_unit_test(one_of_the_largest_inputs_has_each_value_at_its_own_place),
        cmocka_unit_test(a_large_input_can_have_tiny_values_at_positions_all_over_the_range),
        cmocka_unit_test(each_kind_of_largest_input_comes_once_and_the_flood_of_a_dict_early),
        cmocka_unit_test(an_end_that_a_condition_refuses_gives_way_to_its_neighbour),
    };
    return cmocka_run_group_tests_name("sources", tests, NULL, NULL);
}
