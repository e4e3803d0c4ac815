#include "bench/export/cutting.h"

static bool fails(const Marks *marks, int test) {
    Verdict verdict = mark_verdict(&marks->marks[test]);
    return verdict != VERDICT_AC && verdict != VERDICT_CE;
}

/* Whether the solution fails a test of the set, and none of those that are kept so far. */
static bool escapes(const Marks *marks, const bool *is_kept) {
    bool fails_any = false;
    for (int test = 0; test < marks->count; test++) {
        if (is_kept[test] && fails(marks, test))
            return false;
        fails_any |= fails(marks, test);
    }
    return fails_any;
}

/* The test that fails the most solutions that still escape. Of equals, it is the earliest one that
 * is not kept yet. */
static int most_useful_test(const TestSet *set, const bool *is_kept) {
    int best = -1, most_caught = -1;
    for (int test = 0; test < set->test_count; test++) {
        int caught = 0;
        for (int i = 0; i < set->checked_count; i++)
            caught += fails(&set->marks[i], test) && escapes(&set->marks[i], is_kept);
        if (!is_kept[test] && caught > most_caught) {
            best = test;
            most_caught = caught;
        }
    }
    return best;
}

static void remove_other_tests(TestSet *set, const bool *is_kept) {
    int kept = 0;
    for (int test = 0; test < set->test_count; test++) {
        if (!is_kept[test]) {
            free(set->tests[test].name);
            free(set->tests[test].input);
            free(set->tests[test].answer);
            continue;
        }
        for (int i = 0; i < set->marked_count; i++)
            set->marks[i].marks[kept] = set->marks[i].marks[test];
        set->tests[kept++] = set->tests[test];
    }
    set->test_count = kept;
    for (int i = 0; i < set->marked_count; i++)
        set->marks[i].count = kept;
}

int cut_down(TestSet *set, int most_tests) {
    int surplus = set->test_count - most_tests;
    if (surplus <= 0)
        return 0;
    bool *is_kept = allocate_zeroed((size_t)set->test_count, sizeof *is_kept);
    for (int kept = 0; kept < most_tests; kept++)
        is_kept[most_useful_test(set, is_kept)] = true;
    for (int i = 0; i < set->checked_count; i++)
        if (escapes(&set->marks[i], is_kept))
            words_take(&set->left_out,
                       formatted("every test that %s fails; a larger --tests would keep one",
                                 set->marks[i].solver->name));
    remove_other_tests(set, is_kept);
    free(is_kept);
    return surplus;
}
