/* Running a folder's generators, validators and reference. A generator or a validator that
 * crashes or hangs is never the solution's fault: it ends the run, by name. */
#pragma once

#include "bench/problems/task.h"

/* Builds it, and exits if it does not compile. `job` is such as "the checker". */
void support_build(Task *task, Program *program, const char *job);

/* What it prints; NULL if the time for the search ran out first, or if it fails and may. */
char *run_generator(Task *task, Program *generator, const Words *arguments, int64_t size,
                    bool may_fail);

typedef struct {
    Program *program;
    Words arguments;
    bool is_of_package; /* only exit status 42 accepts */
} Validator;

/* NULL if it finds the input valid. `is_described` says that the description has accepted it. */
char *run_validator(Task *task, const Validator *validator, const char *input, bool is_described);

Expected run_reference(Task *task, Program *reference, const char *input, double seconds,
                       RunPurpose purpose);
