#include "bench/timing/subjects.h"

#include "bench/judging/marked_copy.h"
#include "bench/problems/oracle.h"
#include "bench/system/clock.h"
#include "solvers/common/hash.h"

#define SHORTEST_SAMPLE 1e-3

Answer in_process_solve(const InProcess *timed, const void *instance) {
    if (timed->is_stage)
        return (Answer){.value = (int64_t)(timed->variant->step(instance) >> 1)};
    return timed->variant->solve(instance);
}

/* The round decides which instance comes first, so that two subjects' samples of the same round
 * begin with the same instances. */
static double time_solves(const InProcess *timed, int batch, int round) {
    double start = seconds_on(CLOCK_THREAD_CPUTIME_ID);
    for (int i = 0, at = round % timed->instance_count; i < batch; i++) {
        free(in_process_solve(timed, timed->instances[at]).members);
        at = at + 1 == timed->instance_count ? 0 : at + 1;
    }
    return seconds_on(CLOCK_THREAD_CPUTIME_ID) - start;
}

static double time_and_compare_solves(InProcess *timed, int batch, int round) {
    double taken = 0;
    for (int i = 0; i < batch && taken >= 0; i++) {
        timed->last_instance = (round + i) % timed->instance_count;
        const void *instance = timed->instances[timed->last_instance];
        double start = seconds_on(CLOCK_THREAD_CPUTIME_ID);
        Answer own = in_process_solve(timed, instance);
        taken += seconds_on(CLOCK_THREAD_CPUTIME_ID) - start;
        Answer right = timed->reference->solve(instance);
        taken = answers_equal(&right, &own) ? taken : -1;
        free(own.members);
        free(right.members);
    }
    return taken;
}

static double run_in_process(Subject *subject, int batch, int round) {
    InProcess *timed = (InProcess *)subject;
    Isa usual = isa_active();
    isa_select(timed->isa);
    double taken = (timed->reference ? time_and_compare_solves(timed, batch, round)
                                     : time_solves(timed, batch, round));
    isa_select(usual);
    return taken;
}

InProcess in_process(const Variant *variant, void *const *instances, int count) {
    return (InProcess){.subject = {.run = run_in_process, .shortest_sample = SHORTEST_SAMPLE},
                       .variant = variant,
                       .isa = variant->vectorised ? isa_active() : ISA_PORTABLE,
                       .instances = instances,
                       .instance_count = count};
}

static void examine_reference(WholeProcess *timed) {
    if (!timed->task->solvers.reference)
        return;
    /* Running the reference would overwrite this text, so it is copied first. */
    timed->last.ending.errors = lasting(copy_text(timed->last.ending.errors));
    char *flaw = oracle_flaw_in_reference(timed->task, timed->input, timed->expected);
    if (flaw) {
        timed->evidence.answer = ANSWER_BY_UNSOUND_REFERENCE;
        timed->reference_flaw = lasting(flaw);
    }
}

static double run_whole_process(Subject *subject, int batch, int round) {
    (void)batch, (void)round;
    WholeProcess *timed = (WholeProcess *)subject;
    Task *task = timed->task;
    Execution *last = &timed->last;
    free(last->output);
    *last = task->grading.run(task, timed->solver, timed->input, timed->limits, RUN_JUDGED);
    timed->peak_bytes = MAX(timed->peak_bytes, last->ending.peak_bytes);
    timed->cpu_seconds += last->ending.cpu_seconds;
    timed->wall_seconds += last->ending.seconds;
    timed->system_seconds += last->ending.system_seconds;
    uint64_t hash = hash_text(0, last->output);
    Evidence *evidence = &timed->evidence;
    *evidence = evidence_of_run(task, timed->input, last->end);
    evidence->answer = timed->expected ? timed->voucher : ANSWER_NONE;
    if (last->end == END_WELL && timed->expected && hash != timed->accepted) {
        char *wrong = oracle_judge(task, timed->input, timed->expected, last->output, RUN_JUDGED);
        evidence->output_differs = wrong;
        timed->accepted = wrong ? 0 : hash;
        free(wrong);
    }
    const Example *test = task_example(task, timed->input);
    if (evidence->output_differs && evidence->answer == ANSWER_BY_REFERENCE &&
        !(test && test->answer))
        examine_reference(timed);
    if (decide(*evidence, POLICY_TRIAL).verdict != VERDICT_AC)
        return -1;
    if (timed->is_timed_by_cpu)
        return last->ending.cpu_seconds;
    const Program *program = timed->solver->program;
    return program && program->marked_beside ? marked_seconds(program) : last->ending.seconds;
}

WholeProcess whole_process(Task *task, Solver *solver, const char *input, const char *expected,
                           Limits limits) {
    return (WholeProcess){.subject = {.run = run_whole_process},
                          .task = task,
                          .solver = solver,
                          .input = input,
                          .expected = expected,
                          .voucher = ANSWER_BY_REFERENCE,
                          .limits = limits};
}

Solver *marked_solver(const Solver *solver) {
    Solver copy = *solver;
    copy.program = solver->program ? marked_copy(solver->program) : NULL;
    return copy.program ? lasting(duplicate(&copy, 1, sizeof copy)) : NULL;
}

void whole_process_release(WholeProcess *timed) {
    subject_release(&timed->subject);
    free(timed->last.output);
    timed->last.output = NULL;
}
