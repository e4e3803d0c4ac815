/* A solver is a built-in variant or someone's program, with a role. It lasts until joust ends. */
#pragma once

#include "bench/judging/own_files.h"
#include "bench/judging/sanitizers.h"
#include "bench/judging/trace.h"
#include "solvers/problem.h"

typedef enum {
    ROLE_REFERENCE, /* its answers count as right */
    ROLE_EXACT,     /* held to those answers */
    ROLE_WRONG      /* a known mistake; runs only when named */
} Role;

extern const char *const role_names[];

/* The verdicts are sets, of 1 << Verdict. */
typedef struct {
    unsigned required, permitted; /* on some of the tests; on all of them */
    const char *tests;            /* for each of the package's, '1' if it is among them */
} Demand;

/* What a package says of one of its solutions. */
typedef struct {
    const char *name; /* such as wrong_answer; NULL outside a package */
    Demand *demands;
    int demand_count;
    bool sets_time_limit;
} Promise;

typedef struct {
    const char *name;
    Role role;
    const Variant *variant; /* one of these two */
    Program *program;
    Promise promise;
    bool has_failed; /* it has given an answer that was proved wrong */
} Solver;

Solver *solver_of_variant(const Variant *variant, Role role);

/* Named after its file, without the ending; with more of its path if `others` have that name. */
Solver *solver_of_program(Program *program, Role role, Solver *const *others, int other_count);

static inline bool is_promised_right(const Solver *solver) {
    return solver->role != ROLE_WRONG;
}

bool is_promised_too_slow(const Solver *solver);

/* As `joust list` shows them: an oracle is a solver that is right but too slow to time. */
const char *solver_kind(const Solver *solver);
const char *solver_summary(const Solver *solver);

/* The part of a task that lists its solvers. */
typedef struct {
    Solver **each;
    int count;
    Solver *reference;         /* or NULL */
    Solver *fastest;           /* of the variants; NULL where there are only programs */
    Program *second_reference; /* as trusted as the first; or NULL */
    Words not_run;             /* solutions that joust cannot run, each with the reason */
} TaskSolvers;

/* It may be NULL. The one before becomes an ordinary solution. */
void use_as_reference(TaskSolvers *solvers, Solver *solver);
