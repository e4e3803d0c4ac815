/* The two ways in which a solver is timed. */
#pragma once

#include "bench/problems/task.h"
#include "bench/timing/timer.h"
#include "solvers/common/isa.h"

/* Times a variant, or only its stage, in joust's own process. Only the solving is timed, in CPU
 * time. The solves cycle through several instances, since the CPU's branch predictor would memorise
 * a single one. */
typedef struct {
    Subject subject;
    const Variant *variant;
    Isa isa;
    bool is_stage;
    void *const *instances;
    int instance_count;
    /* If this is set, each answer is compared with this variant's, outside the timed part. The
     * subject fails if they differ. */
    const Variant *reference;
    int last_instance; /* the index of the instance whose answer was compared last */
} InProcess;

InProcess in_process(const Variant *variant, void *const *instances, int count);

/* Solves one instance. If only the stage is timed, the answer's value is the stage's checksum. */
Answer in_process_solve(const InProcess *timed, const void *instance);

/* Times any solver as a whole process, by the wall clock. Every run's output is judged. For a
 * marked copy of a program, the time is that between joust:start and joust:stop, or 0 if the run
 * does not reach them. */
typedef struct {
    Subject subject;
    Task *task;
    Solver *solver;
    const char *input, *expected; /* with no expected output, only the limits are applied */
    /* Who vouches for the expected output. It is the reference, unless the caller sets another. */
    Voucher voucher;
    Limits limits;
    /* A sample is the run's CPU time instead, which leaves out any wait for a core. */
    bool is_timed_by_cpu;

    int64_t peak_bytes;
    double cpu_seconds, system_seconds, wall_seconds; /* over all its runs */
    uint64_t accepted; /* the hash of the last output that was right */
    Execution last;    /* the last run, whose output is kept until the next one */
    Evidence evidence; /* what the last run showed */
    const char
        *reference_flaw; /* what the sanitizers found in the reference on this input, or NULL */
} WholeProcess;

WholeProcess whole_process(Task *task, Solver *solver, const char *input, const char *expected,
                           Limits limits);
void whole_process_release(WholeProcess *timed);

/* A copy of the solver that runs the marked copy of its program. NULL if the solver has no
 * marks. */
Solver *marked_solver(const Solver *solver);
