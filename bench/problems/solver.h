/* A solver is a built-in variant or someone's program, with a role. It lasts until joust ends. */
#pragma once

#include "bench/judging/own_files.h"
#include "bench/judging/trace.h"
#include "solvers/problem.h"

typedef enum {
    ROLE_REFERENCE, /* its answers count as right */
    ROLE_EXACT,     /* held to those answers */
    ROLE_WRONG      /* a known mistake; runs only when named */
} Role;

extern const char *const role_names[];

/* What a package says of one of its solutions. The verdicts are sets, of 1 << Verdict. */
typedef struct {
    const char *name;             /* such as wrong_answer; NULL outside a package */
    unsigned required, permitted; /* on some test; on every test */
} Promise;

typedef struct {
    const char *name;
    Role role;
    const Variant *variant; /* one of these two */
    Program *program;
    Promise promise;
} Solver;

Solver *solver_of_variant(const Variant *variant, Role role);

/* Named after its file, without the ending; with more of its path if `others` have that name. */
Solver *solver_of_program(Program *program, Role role, Solver *const *others, int other_count);

/* As `joust list` shows them: an oracle is a solver that is right but too slow to time. */
const char *solver_kind(const Solver *solver);
const char *solver_summary(const Solver *solver);
