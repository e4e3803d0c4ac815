/* Running a folder's generators and validators. If one of them crashes or hangs, the solution is
 * never blamed: joust exits with a message that names the failed program. */
#pragma once

#include "bench/problems/task.h"

/* Returns what the generator prints. Returns NULL if the deadline came first, or if the generator
 * fails and `may_fail` is set. */
char *run_generator(Task *task, Program *generator, const Words *arguments, int64_t size,
                    bool may_fail, double deadline);

/* These run one validator, or all of the task's validators. They return NULL if the input is valid,
 * and otherwise the objection. `is_described` says that the description has already accepted the
 * input. */
char *run_validator(Task *task, const Validator *validator, const char *input, bool is_described,
                    double deadline);
char *run_validators(Task *task, const char *input, bool is_described, double deadline);

/* Returns the input if every validator accepts it. Otherwise frees the input and returns NULL. The
 * input may be NULL. */
char *if_valid(Task *task, char *input, bool is_described, double deadline);
