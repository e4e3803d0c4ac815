#include "bench/marking/marks.h"

#include "bench/search/attempt.h"
#include "bench/system/messages.h"
#include "bench/system/workers.h"

/* Shared by the workers. */
typedef struct {
    const CheckRequest *request;
    const Example *tests;
    Marks *all;
    int runs;
    bool is_brief;
    atomic_int next;
} Marking;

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
        if (mark->was_run || (marking->is_brief && marks_verdicts(marks) & 1U << VERDICT_TLE))
            continue;
        Outcome outcome;
        Attempt attempt = {request->limits.seconds, request->limits.seconds,
                           .answer = test->answer};
        attempt_input(request, &(Findings){.solver = marks->solver, .task = request->task},
                      test->input, attempt, &outcome);
        *mark = (Mark){outcome.verdict, true,
                       outcome.verdict == VERDICT_AC && outcome.voucher == ANSWER_NONE,
                       outcome.ending.cpu_seconds};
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

Marks *mark_on_tests(const CheckRequest *request, Solver *const *solvers, int count,
                     const Example *tests, int test_count, bool is_brief) {
    Marks *all = lasting(allocate_zeroed((size_t)count + 1, sizeof *all));
    for (int i = 0; i < count; i++) {
        Program *program = solvers[i]->program;
        all[i] = (Marks){solvers[i], allocate_shared(((size_t)test_count + 1) * sizeof(Mark)),
                         test_count};
        bool compiles = !program || program_build(program);
        for (int test = 0; !compiles && test < test_count; test++)
            all[i].marks[test] = (Mark){VERDICT_CE, .was_run = true};
        if (program && compiles && test_count && request->task->judge.allows_own_files)
            program_find_own_files(program, tests[0].input, request->limits);
        if (program)
            program_rest(program);
    }
    Marking *marking = allocate_shared(sizeof *marking);
    *marking = (Marking){request, tests, all, count * test_count, .is_brief = is_brief};
    if (marking->runs > 0)
        workers_run(&(Job){work, died, tick, .context = marking},
                    MIN(request->jobs, marking->runs));
    progress_clear();
    return all;
}

int marks_passed(const Marks *marks) {
    int passed = 0;
    for (int i = 0; i < marks->count; i++)
        passed += marks->marks[i].was_run && marks->marks[i].verdict == VERDICT_AC;
    return passed;
}

int marks_first_failed(const Marks *marks) {
    for (int i = 0; i < marks->count; i++)
        if (marks->marks[i].verdict != VERDICT_AC)
            return i;
    return -1;
}

Verdict marks_verdict(const Marks *marks) {
    int first = marks_first_failed(marks);
    return first < 0 ? VERDICT_AC : marks->marks[first].verdict;
}

unsigned marks_verdicts(const Marks *marks) {
    unsigned set = 0;
    for (int i = 0; i < marks->count; i++)
        set |= (unsigned)marks->marks[i].was_run << marks->marks[i].verdict;
    return set;
}

double marks_slowest(const Marks *marks) {
    double slowest = 0;
    for (int i = 0; i < marks->count; i++)
        slowest = MAX(slowest, marks->marks[i].seconds);
    return slowest;
}
