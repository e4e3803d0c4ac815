/* The two ways in which a solver is timed. */
#pragma once

#include "bench/problems/task.h"
#include "bench/timing/timer.h"
#include "solvers/common/isa.h"

/* A variant, or its stage alone, in this process: solving only, by CPU time. It goes round several
 * instances, since a branch predictor would learn a single one by heart. */
typedef struct {
    Subject subject;
    const Variant *variant;
    Isa isa;
    bool is_stage;
    void *const *instances;
    int instance_count;
    /* If this is set, each answer is compared with that variant's, while the clock stands still.
     * The subject fails if they differ. */
    const Variant *reference;
    int last_instance; /* of those that were compared */
} InProcess;

InProcess in_process(const Variant *variant, void *const *instances, int count);

/* Solves one instance, or does the stage alone, in which case the answer's value is the checksum.
 */
Answer in_process_solve(const InProcess *timed, const void *instance);

/* Any solver, as a whole process, by the wall clock. Every run's output is judged. A marked
 * copy's time is that between its marks, which is 0 if the run reaches none. */
typedef struct {
    Subject subject;
    Task *task;
    Solver *solver;
    const char *input, *expected; /* with no expected output, only the limits are applied */
    Voucher voucher; /* for the expected output; the reference, unless the caller sets another */
    Limits limits;

    int64_t peak_bytes;
    double cpu_seconds, system_seconds, wall_seconds; /* over all its runs */
    uint64_t accepted;          /* the hash of the last output that was right */
    Execution last;             /* its output is kept until the next run */
    Evidence evidence;          /* of that run */
    const char *reference_flaw; /* what the sanitizers found in the reference there, or NULL */
} WholeProcess;

WholeProcess whole_process(Task *task, Solver *solver, const char *input, const char *expected,
                           Limits limits);
void whole_process_release(WholeProcess *timed);

/* The solver with a marked copy for its program, or NULL if it has no marks. */
Solver *marked_solver(const Solver *solver);
