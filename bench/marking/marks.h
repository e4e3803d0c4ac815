/* Marking: runs each of several programs on each of a fixed list of tests, and sums up the
 * results. */
#pragma once

#include "bench/check/check.h"

/* The result of one solver on one test. */
typedef struct {
    Evidence evidence;
    bool was_run;   /* if this is false, the evidence means nothing */
    double seconds; /* CPU time */
} Mark;

static inline Verdict mark_verdict(const Mark *mark) {
    return decide(mark->evidence, POLICY_JUDGE).verdict;
}

/* Whether the solver ran and was rejected. One that does not compile has failed no test. */
static inline bool mark_is_failure(const Mark *mark) {
    return mark_verdict(mark) != VERDICT_AC && mark_verdict(mark) != VERDICT_CE;
}

/* Whether the run ended normally, but there is no answer to compare its output with. */
static inline bool mark_is_unchecked(const Mark *mark) {
    return exited_well(mark->evidence.end) && !is_answered(mark->evidence.answer);
}

/* The results of one solver on all the tests. They last until joust ends. */
typedef struct {
    Solver *solver;
    Mark *marks; /* one for each test; all are CE if the solver does not compile */
    int count;
} Marks;

Mark mark_of(const Outcome *outcome);

/* The solver must have been built. */
Mark mark_on_test(const CheckRequest *request, Solver *solver, const Example *test);

/* Returns an array with one Marks for each solver. With `is_brief`, once a solver times out on a
 * test, it skips the remaining tests of that group. */
Marks *mark_on_tests(const CheckRequest *request, Solver *const *solvers, int count,
                     const Example *tests, int test_count, bool is_brief);

/* The two halves of mark_on_tests. Between them, a caller may set the marks that it knows already,
 * and those runs are then left out. */
Marks *marks_prepare(const CheckRequest *request, Solver *const *solvers, int count,
                     const Example *tests, int test_count);
void marks_fill_in(const CheckRequest *request, Marks *all, int count, const Example *tests,
                   bool is_brief);

int marks_passed(const Marks *marks);
int marks_first_failed(const Marks *marks);  /* the test's index, or -1 */
Verdict marks_verdict(const Marks *marks);   /* the verdict on the first failed test, or AC */
unsigned marks_verdicts(const Marks *marks); /* every verdict, as the bits 1 << Verdict */
double marks_slowest(const Marks *marks);

/* Whether two tests are in the same group, which means that their labels name the same folder.
 * Tests without a label are all in one group. */
bool share_a_group(const Example *a, const Example *b);

/* Whether the solver's verdicts are those that its package promises. A solver that does not compile
 * on this machine counts as keeping its promise. */
bool keeps_promise(const Marks *marks);

/* The index of the test that best shows how the solver did. That is the first test that breaks its
 * promise, or else the first that it fails as promised, or else the first that it fails at all. -1
 * if it fails no test. */
int marks_telling_test(const Marks *marks);
