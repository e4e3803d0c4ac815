/* Finds undefined behaviour in a C, C++ or Rust program, even where its output is right. */
#pragma once

#include "bench/search/findings.h"

/* Runs the solver's build for `purpose`, under the time limit for traced runs. */
Execution run_traced(const CheckRequest *request, const Findings *findings, const char *input,
                     RunPurpose purpose, double deadline);

/* Returns the gravest flaw that a traced run shows, and frees the run's output. `plain` is the
 * outcome of an untraced run on the same input, or NULL. If that run's output is known to be
 * right, the places that overflowed are marked as harmless. */
Flaw flaw_in_run(const CheckRequest *request, const Findings *findings, const char *input,
                 Execution run, const Outcome *plain);

/* Like flaw_in_run, but makes a run of its own, which is slower and finds the flaw's line. */
Flaw explain_flaw(const CheckRequest *request, const Findings *findings, const char *input,
                  const Outcome *plain);

/* Whether a flaw of this kind is more than a warning, on an input whose answer nobody can check. */
bool flaw_can_reject(FlawKind kind, Policy policy);

/* Whether an overflow at the same place has been seen to leave the answer right, as in a hash. */
bool is_harmless(const Findings *findings, const Flaw *overflow);
