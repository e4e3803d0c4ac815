/* Running a folder's generators, validator, checker and reference. One of the first three that
 * crashes or hangs is never the solution's fault: it ends the run, by name. */
#pragma once

#include "bench/problems/task.h"

/* Builds it, and exits if it does not compile. `job` is such as "the checker". */
void support_build(Task *task, Program *program, const char *job);

/* What `gen SEED SIZE` prints; NULL if the time for the search ran out first. `call` gets its name.
 */
char *run_generator(Task *task, Program *generator, uint64_t seed, int64_t size, char **call);

/* NULL if it finds the input valid. `is_described` says that the description has accepted it. */
char *run_validator(Task *task, Program *validator, const char *input, bool is_described);

Judgement run_checker(Task *task, const char *input, const char *answer, const char *output,
                      RunPurpose purpose);

Expected run_reference(Task *task, Program *reference, const char *input, double seconds,
                       RunPurpose purpose);
