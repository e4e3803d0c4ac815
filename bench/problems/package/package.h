/* A Kattis (ICPC) problem package: a folder whose jobs are given by problem.yaml and by its layout.
 * scripts/package.py reads those, and the rest of joust sees an ordinary task. */
#pragma once

#include "bench/problems/folder/folder.h"

/* It lasts until joust ends. */
typedef struct Package {
    const char *root;  /* a zip file has been unpacked */
    Words facts;       /* the reader's lines */
    double time_limit; /* 0 unless it states one */
    double time_multiplier, safety_margin, time_resolution;
    Program *judge;            /* its output validator, or NULL */
    Words judge_flags;         /* for new inputs, and for tests with none of their own */
    const char *common_answer; /* for a new input of an interactive problem */
    const char *refusal;       /* what it needs and joust lacks, so that nothing can be judged */
    const char *why_no_new_inputs; /* or NULL */
    Words not_run;                 /* solutions, each with the reason */
    Words test_paths;
    bool has_own_flags; /* some test has */
} Package;

/* package.c. The path may be of a zip file. */
bool is_package(const char *path);
Package *package_read(const char *path);
void package_fill_task(Package *package, Task *task, BuildOptions options);
void package_load_tests(Task *task);

static inline bool is_package_judge(const Task *task, const Program *program) {
    return task->package && task->package->judge == program;
}

static inline bool is_promised_right(const Solver *solver) {
    return solver->role != ROLE_WRONG;
}

const Words *package_judge_flags(const Task *task, const char *input);
Leniency package_leniency(const Task *task, const char *input);

/* setup.c: tries the validators and the accepted solutions on the smallest tests. */
void package_try_out(Task *task);
void package_use_reference(Task *task, Solver *solver); /* which may be NULL */

/* inputs.c: its tests, and edits of them that its validators accept. */
enum { FAMILY_OF_TESTS, FAMILY_OF_EDITS };
char *package_make(Task *task, Recipe recipe, Random *random);
bool package_shrink(Task *task, char **input, TryText *try_text, void *context);
