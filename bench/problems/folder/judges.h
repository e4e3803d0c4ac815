/* The programs that judge: a checker and an interactor, in testlib's convention or in a package's.
 * One that crashes or hangs is never the solution's fault. */
#pragma once

#include "bench/problems/task.h"

Judgement run_checker(Task *task, const char *input, const char *answer, const char *output,
                      RunPurpose purpose);

/* A dialogue with the interactor, and then any checker on what that wrote. */
Execution run_with_interactor(Task *task, Program *program, const char *input, Limits limits,
                              RunPurpose purpose);

/* The output is what the interactor wrote, which is the answer that a checker needs. */
Execution run_reference_in_dialogue(Task *task, Program *reference, const char *input,
                                    Limits limits);
