#include "bench/marking/marks.h"

#include "bench/search/attempt.h"
#include "bench/system/files.h"
#include "bench/system/messages.h"
#include "bench/system/workers.h"

#include <string.h>

/* The state that the worker processes share. Each run is one solver on one test, and `next` is the
 * number of the next run to take. */
typedef struct {
    const CheckRequest *request;
    const Example *tests;
    Marks *all;
    int runs;
    bool is_brief;
    atomic_int next;
} Marking;

bool share_a_group(const Example *a, const Example *b) {
    size_t length = a->label ? (size_t)(path_name(a->label) - a->label) : 0;
    return !a->label ||
           (path_name(b->label) == b->label + length && !strncmp(a->label, b->label, length));
}

static bool has_timed_out(const Marking *marking, const Marks *marks, const Example *test) {
    for (int i = 0; i < test - marking->tests; i++)
        if (mark_verdict(&marks->marks[i]) == VERDICT_TLE &&
            share_a_group(&marking->tests[i], test))
            return true;
    return false;
}

Mark mark_of(const Outcome *outcome) {
    return (Mark){
        .evidence = outcome->evidence, .was_run = true, .seconds = outcome->ending.cpu_seconds};
}

Mark mark_on_test(const CheckRequest *request, Solver *solver, const Example *test) {
    Outcome outcome;
    Attempt attempt = {.seconds = request->limits.seconds,
                       .answer_seconds = request->limits.seconds,
                       .answer = test->answer};
    attempt_input(request, &(Findings){.solver = solver, .task = request->task}, test->input,
                  attempt, &outcome);
    return mark_of(&outcome);
}

static void work(void *context, int worker) {
    Marking *marking = context;
    const CheckRequest *request = marking->request;
    Program *last = NULL;
    launcher_use_as_worker(worker);
    for (int run; (run = marking->next++) < marking->runs && !worker_abandoned();) {
        Marks *marks = &marking->all[run / marking->all->count];
        const Example *test = &marking->tests[run % marks->count];
        Mark *mark = &marks->marks[run % marks->count];
        if (last && last != marks->solver->program)
            program_rest(last);
        last = marks->solver->program;
        if (mark->was_run || (marking->is_brief && has_timed_out(marking, marks, test)))
            continue;
        worker_begin_piece();
        *mark = mark_on_test(request, marks->solver, test);
        worker_end_piece();
    }
}

static void died(void *context, int worker, int status) {
    (void)context, (void)worker;
    give_up_after_worker(status, "the tests");
}

static void tick(void *context) {
    Marking *marking = context;
    int run = MIN(marking->next, marking->runs) - 1;
    progress((double)run / marking->runs, "%s: running the tests",
             marking->all[MAX(run, 0) / marking->all->count].solver->name);
}

Marks *marks_prepare(const CheckRequest *request, Solver *const *solvers, int count,
                     const Example *tests, int test_count) {
    Marks *all = lasting(allocate_zeroed((size_t)count + 1, sizeof *all));
    for (int i = 0; i < count; i++) {
        Program *program = solvers[i]->program;
        all[i] = (Marks){.solver = solvers[i],
                         .marks = allocate_shared(((size_t)test_count + 1) * sizeof(Mark)),
                         .count = test_count};
        bool compiles = !program || program_build(program);
        for (int test = 0; !compiles && test < test_count; test++)
            all[i].marks[test] = (Mark){.evidence.end = END_NOT_COMPILED, .was_run = true};
        if (program && compiles && test_count && request->task->grading.allows_own_files)
            program_find_own_files(program, tests[0].input, request->limits);
        if (program)
            program_rest(program);
    }
    return all;
}

void marks_fill_in(const CheckRequest *request, Marks *all, int count, const Example *tests,
                   bool is_brief) {
    Marking *marking = allocate_shared(sizeof *marking);
    *marking = (Marking){.request = request,
                         .tests = tests,
                         .all = all,
                         .runs = count * all->count,
                         .is_brief = is_brief};
    if (marking->runs > 0)
        workers_run(&(Job){.work = work, .died = died, .tick = tick, .context = marking},
                    MIN(request->jobs, marking->runs));
    progress_clear();
}

Marks *mark_on_tests(const CheckRequest *request, Solver *const *solvers, int count,
                     const Example *tests, int test_count, bool is_brief) {
    Marks *all = marks_prepare(request, solvers, count, tests, test_count);
    marks_fill_in(request, all, count, tests, is_brief);
    return all;
}

int marks_passed(const Marks *marks) {
    int passed = 0;
    for (int i = 0; i < marks->count; i++)
        passed += marks->marks[i].was_run && mark_verdict(&marks->marks[i]) == VERDICT_AC;
    return passed;
}

int marks_first_failed(const Marks *marks) {
    for (int i = 0; i < marks->count; i++)
        if (mark_verdict(&marks->marks[i]) != VERDICT_AC)
            return i;
    return -1;
}

Verdict marks_verdict(const Marks *marks) {
    int first = marks_first_failed(marks);
    return first < 0 ? VERDICT_AC : mark_verdict(&marks->marks[first]);
}

unsigned marks_verdicts(const Marks *marks) {
    unsigned set = 0;
    for (int i = 0; i < marks->count; i++)
        set |= (unsigned)marks->marks[i].was_run << mark_verdict(&marks->marks[i]);
    return set;
}

double marks_slowest(const Marks *marks) {
    double slowest = 0;
    for (int i = 0; i < marks->count; i++)
        slowest = MAX(slowest, marks->marks[i].seconds);
    return slowest;
}

/* The first of the demand's tests on which the solver got one of these verdicts, or -1. */
static int first_with(const Marks *marks, const Demand *demand, unsigned verdicts) {
    /* The examples under tests/ come after the package's own tests, and every demand covers
     * them. */
    size_t known = strlen(demand->tests);
    for (int i = 0; i < marks->count; i++)
        if (((size_t)i >= known || demand->tests[i] == '1') && marks->marks[i].was_run &&
            verdicts & 1U << mark_verdict(&marks->marks[i]))
            return i;
    return -1;
}

bool keeps_promise(const Marks *marks) {
    const Promise *promise = &marks->solver->promise;
    bool keeps = true;
    for (const Demand *each = promise->demands; each < promise->demands + promise->demand_count;
         each++)
        keeps &= first_with(marks, each, ~each->permitted) < 0 &&
                 (first_with(marks, each, each->required) >= 0 || first_with(marks, each, ~0U) < 0);
    return keeps || marks_verdict(marks) == VERDICT_CE;
}

int marks_telling_test(const Marks *marks) {
    const Promise *promise = &marks->solver->promise;
    int found = -1;
    for (int i = 0; found < 0 && i < promise->demand_count; i++)
        found = first_with(marks, &promise->demands[i], ~promise->demands[i].permitted);
    for (int i = 0; found < 0 && i < promise->demand_count; i++)
        found = first_with(marks, &promise->demands[i],
                           promise->demands[i].required & ~(1U << VERDICT_AC));
    return found < 0 ? marks_first_failed(marks) : found;
}
