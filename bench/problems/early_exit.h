/* A brute force often begins with a line such as "if n > 2000: exit()", or prints -1 there. Its
 * output on a large input is then no answer, although it has ended well. */
#pragma once

#include "bench/problems/task.h"

#include <stdatomic.h>

enum { TINY_SAMPLES = 40 };

/* What the reference printed for one input. */
typedef struct {
    atomic_bool was_tried, has_ended_well;
    _Atomic size_t tokens;
    _Atomic uint64_t first_token_hash;
} SampleOutput;

/* The reference's outputs for a random input of the largest size, and for some tiny inputs. Each is
 * found only once, when it is first needed. This starts with every field 0, and may be shared
 * between processes. */
typedef struct {
    SampleOutput largest, tiny[TINY_SAMPLES];
} ReferenceSamples;

/* Whether the reference's answer may differ from the solver's output only because the reference
 * gave up on this input. docs/verdicts.md has the rule. This may run the reference on the samples.
 */
bool may_have_given_up(Task *task, ReferenceSamples *samples, const char *input, const char *answer,
                       const Solver *solver, const char *output);

/* The number of a line in the reference that looks like an early exit for this input, or 0. Such a
 * line has an `if` that compares something with a limit, and an exit follows closely. The input has
 * a number or a length that reaches the limit, or whose square does if the line tests a product. A
 * limit that the solver's source has too does not count, since it is probably a part of the
 * problem. */
int line_of_early_exit(const Task *task, const Solver *solver, const char *input);
