/* Every program on every one of some fixed tests. */
#pragma once

#include "bench/check/check.h"

typedef struct {
    Verdict verdict;
    bool was_run;      /* if not, the verdict says nothing */
    bool is_unchecked; /* it ended well, and there is no answer to hold it to */
    double seconds;    /* of CPU time */
} Mark;

/* It lasts until joust ends. */
typedef struct {
    Solver *solver;
    Mark *marks; /* one for each test; all CE if it does not compile */
    int count;
} Marks;

/* One for each solver. With `is_brief`, a solver's first time-out ends its runs. */
Marks *mark_on_tests(const CheckRequest *request, Solver *const *solvers, int count,
                     const Example *tests, int test_count, bool is_brief);

int marks_passed(const Marks *marks);
int marks_first_failed(const Marks *marks);  /* or -1 */
Verdict marks_verdict(const Marks *marks);   /* on that test, or AC */
unsigned marks_verdicts(const Marks *marks); /* all that it got, as a set */
double marks_slowest(const Marks *marks);
