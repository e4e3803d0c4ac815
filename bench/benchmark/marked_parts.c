/* A program with the comments joust:start and joust:stop gets a second row on each input, for the
 * part between them. */
#include "bench/benchmark/benchmark.h"
#include "bench/judging/marked_copy.h"
#include "bench/system/messages.h"

/* Adds the entry for the marked part. Returns false if the run ended without reaching the marks.
 * The marked copy may run out of time where the program did not. That is no error, and no entry is
 * added. */
static bool add_marked_entry(Point *point, const Entry *whole, Solver *marked) {
    Entry entry = {.part = PART_MARKED,
                   .process = whole_process(point->kind.task, marked, point->input, point->expected,
                                            whole->process.limits),
                   .solver = whole->solver,
                   .once = whole->once};
    double seconds = entry.subject.run(&entry.subject, 1, 0);
    Evidence evidence = entry.process.evidence;
    whole_process_release(&entry.process);
    if (seconds < 0 && !has_run_out(evidence.end))
        die("with calls in place of joust:start and joust:stop, %s fails on %s: %s. Each must "
            "stand "
            "where a statement may, and not as the body of an if or a loop",
            program_name(marked->program), input_name(&point->kind),
            decision_meaning(decide(evidence, POLICY_TRIAL)));
    if (seconds > 0)
        APPEND(point->entries, point->entry_count, entry);
    return seconds != 0;
}

static void add_marked_entries(Benchmark *benchmark, const Solver *solver) {
    Solver *marked = NULL;
    const Point *last = NULL;
    bool was_reached = false;
    EACH_POINT (point, benchmark) {
        const Entry *whole = entry_at(point, solver, false);
        if (!whole || whole->stopped || whole->once == 0 || point->is_startup)
            continue;
        marked = marked ? marked : marked_solver(solver);
        if (!marked)
            return;
        was_reached |= add_marked_entry(point, whole, marked);
        last = point;
    }
    if (last && !was_reached)
        refuse_unreached_marks(marked->program, input_name(&last->kind));
}

void add_marked_parts(Benchmark *benchmark) {
    const TaskSolvers *solvers = &benchmark->request.tasks[0]->solvers;
    for (int i = 0; i < solvers->count; i++)
        add_marked_entries(benchmark, solvers->each[i]);
}
