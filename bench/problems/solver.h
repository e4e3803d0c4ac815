/* A solver is a built-in variant or someone's program, with a role. It lasts until joust ends. */
#pragma once

#include "bench/judging/own_files.h"
#include "bench/judging/sanitizers.h"
#include "bench/judging/trace.h"
#include "solvers/problem.h"

typedef enum {
    ROLE_REFERENCE, /* its answers count as right */
    ROLE_EXACT,     /* its outputs must agree with the reference's answers */
    ROLE_WRONG      /* it has a known mistake, and runs only if the user names it */
} Role;

extern const char *const role_names[];

/* A package's rule about the verdicts that one solution must get on a group of tests. A set of
 * verdicts is a bit mask, in which each verdict is the bit 1 << Verdict. */
typedef struct {
    unsigned required;  /* at least one of the tests must get a verdict from this set */
    unsigned permitted; /* every one of the tests must get a verdict from this set */
    /* One character for each test of the package: '1' if the rule covers that test, and '0' if
     * not. */
    const char *tests;
} Demand;

/* How a package says that one of its solutions will behave. */
typedef struct {
    const char *name; /* such as wrong_answer; NULL outside a package */
    Demand *demands;
    int demand_count;
    bool sets_time_limit; /* the solution's times count when the time limit is chosen */
} Promise;

typedef struct {
    const char *name;
    Role role;
    const Variant *variant; /* exactly one of `variant` and `program` is set */
    Program *program;
    Promise promise;
    bool has_failed; /* it has given an answer that was proved wrong */
} Solver;

Solver *solver_of_variant(const Variant *variant, Role role);

/* The solver is named after the program's file, without the ending. If one of `others` has that
 * name already, the whole file name is used, then the path, and then the path with a number. */
Solver *solver_of_program(Program *program, Role role, Solver *const *others, int other_count);

static inline bool is_promised_right(const Solver *solver) {
    return solver->role != ROLE_WRONG;
}

/* Whether the solver's package says that it must exceed the time limit, and that the limit must be
 * chosen with this in mind. */
bool is_promised_too_slow(const Solver *solver);

/* The solver's kind and summary, as `joust list` shows them. The kind "oracle" means a solver that
 * is right, but too slow to be timed. */
const char *solver_kind(const Solver *solver);
const char *solver_summary(const Solver *solver);

/* The part of a task that lists its solvers. */
typedef struct {
    Solver **each;
    int count;
    Solver *reference;         /* or NULL */
    Solver *fastest;           /* the fastest variant; NULL if all solvers are programs */
    Program *second_reference; /* another trusted solution, to confirm answers; or NULL */
    Words not_run;             /* solutions that joust cannot run, each with the reason */
} TaskSolvers;

/* Makes this solver the reference, or leaves no reference if `solver` is NULL. The previous
 * reference becomes an ordinary solution. */
void use_as_reference(TaskSolvers *solvers, Solver *solver);
