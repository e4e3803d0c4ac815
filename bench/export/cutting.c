#include "bench/export/cutting.h"

bool escapes(const Marks *marks, const bool *is_kept) {
    bool fails_any = false;
    for (int test = 0; test < marks->count; test++) {
        if (is_kept[test] && mark_is_failure(&marks->marks[test]))
            return false;
        fails_any |= mark_is_failure(&marks->marks[test]);
    }
    return fails_any;
}

/* Of the tests that are not kept yet, the one that fails the most solutions that still escape. Of
 * equals, it is a sample, or else the earliest. */
static int most_useful_test(const Marks *solutions, int solution_count, const Example *tests,
                            int test_count, const bool *is_kept) {
    int best = -1, most_caught = -1;
    for (int test = 0; test < test_count; test++) {
        int caught = 0;
        for (int i = 0; i < solution_count; i++)
            caught += mark_is_failure(&solutions[i].marks[test]) && escapes(&solutions[i], is_kept);
        if (!is_kept[test] &&
            (caught > most_caught ||
             (caught == most_caught && tests[test].is_sample && !tests[best].is_sample))) {
            best = test;
            most_caught = caught;
        }
    }
    return best;
}

bool *choose_tests(const Marks *solutions, int solution_count, const Example *tests, int test_count,
                   int most_kept) {
    bool *is_kept = allocate_zeroed((size_t)test_count, sizeof *is_kept);
    for (int kept = 0; kept < most_kept; kept++)
        is_kept[most_useful_test(solutions, solution_count, tests, test_count, is_kept)] = true;
    return is_kept;
}
