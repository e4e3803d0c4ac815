/* Every program on every one of some fixed tests. */
#pragma once

#include "bench/check/check.h"

typedef struct {
    Evidence evidence;
    bool was_run;   /* if not, the evidence says nothing */
    double seconds; /* of CPU time */
} Mark;

static inline Verdict mark_verdict(const Mark *mark) {
    return decide(mark->evidence, POLICY_JUDGE).verdict;
}

/* Whether it ended well, and there is no answer to hold it to. */
static inline bool mark_is_unchecked(const Mark *mark) {
    return exited_well(mark->evidence.end) && !is_answered(mark->evidence.answer);
}

/* It lasts until joust ends. */
typedef struct {
    Solver *solver;
    Mark *marks; /* one for each test; all CE if it does not compile */
    int count;
} Marks;

/* The solver must have been built. */
Mark mark_on_test(const CheckRequest *request, Solver *solver, const Example *test);

/* One for each solver. With `is_brief`, a time-out ends a solver's runs in that group of tests. */
Marks *mark_on_tests(const CheckRequest *request, Solver *const *solvers, int count,
                     const Example *tests, int test_count, bool is_brief);

int marks_passed(const Marks *marks);
int marks_first_failed(const Marks *marks);  /* or -1 */
Verdict marks_verdict(const Marks *marks);   /* on that test, or AC */
unsigned marks_verdicts(const Marks *marks); /* all that it got, as a set */
double marks_slowest(const Marks *marks);

/* Whether two tests of a package lie in the same folder. Others are all in one group. */
bool share_a_group(const Example *a, const Example *b);

/* On the tests, by its package's promise. One that does not compile here has broken none. */
bool keeps_promise(const Marks *marks);

/* The first test that breaks its promise, or else the first that it fails as promised; or -1. */
int marks_telling_test(const Marks *marks);
