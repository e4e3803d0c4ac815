/* Running a folder's generators and validators. A generator or a validator that
 * crashes or hangs is never the solution's fault: it ends the run, by name. */
#pragma once

#include "bench/problems/task.h"

/* What it prints; NULL if the deadline came first, or if it fails and may. */
char *run_generator(Task *task, Program *generator, const Words *arguments, int64_t size,
                    bool may_fail, double deadline);

/* NULL if it finds the input valid. `is_described` says that the description has accepted it. */
char *run_validator(Task *task, const Validator *validator, const char *input, bool is_described,
                    double deadline);
char *run_validators(Task *task, const char *input, bool is_described, double deadline);

/* Takes the input over, and gives it back if every validator accepts it. NULL stays NULL. */
char *if_valid(Task *task, char *input, bool is_described, double deadline);
